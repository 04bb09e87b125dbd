#include "core/formats/table/cell.h"

#include "core/base/error.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace miradas {
namespace {

constexpr std::size_t longestNumber = 128;

/// In lower case, with ASCII's minus and a decimal point.
std::string plainSpelling(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '\xE2' && (text.substr(at, 3) == "−" || text.substr(at, 3) == "–")) {
            plain += '-';
            at += 2;
        } else {
            plain += c == ',' ? '.' : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        }
    }
    return plain;
}

std::optional<float> maskWordValue(std::string_view word) {
    if (word == "true" || word == "verdadero") {
        return 1;
    }
    if (word == "false" || word == "falso") {
        return 0;
    }
    return std::nullopt;
}

} // namespace

std::string_view trimmedCell(std::string_view cell) {
    for (std::size_t before = 0; before != cell.size();) {
        before = cell.size();
        for (const std::string_view space : {" ", "\t", "\u00A0"}) {
            cell.remove_prefix(cell.starts_with(space) ? space.size() : 0);
            cell.remove_suffix(cell.ends_with(space) ? space.size() : 0);
        }
    }
    return cell;
}

bool isQuotedCell(std::string_view cell) {
    return cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
}

std::string_view bareCell(std::string_view cell) {
    return isQuotedCell(cell) ? trimmedCell(cell.substr(1, cell.size() - 2)) : cell;
}

std::string plainCell(std::string_view cell) {
    return plainSpelling(bareCell(cell));
}

std::optional<float> numberIn(std::string_view cell, TableContent content) {
    const std::string_view bare = bareCell(cell);
    if (bare.size() > longestNumber || bare.starts_with(',') || bare.ends_with(',')) {
        return std::nullopt;
    }
    const std::string plain = plainSpelling(bare);
    std::string_view text = plain;
    if (text == "∞" || text == "-∞") {
        return text == "∞" ? -blocked : blocked;
    }
    if (const std::size_t bar = text.find('/'); bar != std::string_view::npos) {
        const auto above = numberIn(trimmedCell(text.substr(0, bar)), TableContent::Numbers);
        const auto below = bar == text.rfind('/')
                               ? numberIn(trimmedCell(text.substr(bar + 1)), TableContent::Numbers)
                               : std::nullopt;
        return above && below ? std::optional(*above / *below) : std::nullopt;
    }
    const bool percentage = text.ends_with('%');
    text = percentage ? trimmedCell(text.substr(0, text.size() - 1)) : text;
    text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    float value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) {
        return content == TableContent::Mask ? maskWordValue(plain) : std::nullopt;
    }
    if (std::isinf(value) && text.find_first_of("0123456789") != std::string_view::npos) {
        return std::copysign(std::numeric_limits<float>::max(), value); // Too large, which is not infinite.
    }
    return percentage ? value / 100 : value;
}

bool looksNumeric(std::string_view cell, TableContent content) {
    const std::string_view bare = bareCell(cell);
    const std::size_t dash = bare.find_first_not_of("0123456789");
    const bool isDate = (dash == 1 || dash == 2) && bare.size() == dash + 4 && bare[dash] == '-';
    return numberIn(cell, content) || isDate ||
           (bare.find_first_not_of("0123456789.,+-/") == std::string_view::npos &&
            bare.find_first_of("0123456789") != std::string_view::npos);
}

float checkedValue(double value, TableContent content, int row, int column, std::string_view cell) {
    constexpr double standsForInfinity = -1000; // Its exponential is 0, even in double precision.
    if (content == TableContent::Mask && value <= standsForInfinity) {
        return blocked;
    }
    if (std::abs(value) <= maxTableMagnitude) {
        return static_cast<float>(value);
    }
    std::array<char, 32> digits{};
    std::to_chars(digits.data(), &digits.back(), value, std::chars_format::general, 9);
    const std::string shown = cell.empty() ? digits.data() : excerptOf(cell);
    if (!std::isfinite(value)) {
        fail(TableProblem::NotFinite, row, column, shown);
    }
    fail(TableProblem::TooLarge, row, column, shown, maxTableMagnitude);
}

bool namesTotal(std::string_view label, bool ofMean) {
    static const std::set<std::string> sums{"total",       "totals", "totales", "total general",
                                            "grand total", "sum",    "suma",    "Σ"};
    static const std::set<std::string> means{"mean", "average", "media", "promedio"};
    return (ofMean ? means : sums).contains(plainCell(label.substr(0, label.find(':'))));
}

bool needsApostrophe(std::string_view label) {
    label.remove_prefix(std::min(label.find_first_not_of('\''), label.size()));
    const std::size_t first = label.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos &&
           (label.find_first_of("=+-@") == first || looksNumeric(trimmedCell(label), TableContent::Mask) ||
            namesTotal(label, false) || namesTotal(label, true));
}

std::string labelIn(std::string_view cell) {
    std::string label(isQuotedCell(cell) ? "" : cell);
    for (std::size_t at = 1; isQuotedCell(cell) && at + 1 < cell.size(); ++at) {
        label += cell[at];
        at += cell.substr(at, 2) == "\"\"" ? 1 : 0;
    }
    return label.starts_with('\'') && needsApostrophe(label) ? label.substr(1) : label;
}

bool hasAsciiLabels(const Table& table) {
    const auto isAscii = [](const std::string& label) {
        return std::ranges::all_of(label, [](unsigned char c) { return c < 0x80; });
    };
    return std::ranges::all_of(table.rowLabels, isAscii) && std::ranges::all_of(table.columnLabels, isAscii);
}

std::string excerptOf(std::string_view cell) {
    const std::string_view bare = bareCell(cell);
    std::size_t length = std::min<std::size_t>(bare.size(), 40);
    while (length > 0 && length < bare.size() && (static_cast<unsigned char>(bare[length]) & 0xC0U) == 0x80) {
        --length;
    }
    std::string excerpt(bare.substr(0, length));
    std::ranges::replace_if(excerpt, [](unsigned char c) { return c < ' '; }, ' ');
    return length < bare.size() ? excerpt + "…" : excerpt;
}

} // namespace miradas
