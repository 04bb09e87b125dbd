#include "core/formats/table/cell.h"
#include "core/formats/table/write.h"

#include <array>
#include <charconv>
#include <cmath>

namespace miradas {
namespace {

/// With a point even when whole, so that no reader takes `0,5` for one number or `0,1,2` for labels.
std::string csvNumber(float value) {
    if (std::isnan(value)) {
        return "nan"; // Its sign depends on the processor.
    }
    std::array<char, 32> buffer{};
    std::string digits(buffer.data(), std::to_chars(buffer.data(), &buffer.back(), value).ptr);
    return digits.find_first_not_of("-0123456789") == std::string::npos ? digits + ".0" : digits;
}

bool isDigits(const std::string& label) {
    return label.find_first_not_of("0123456789") == std::string::npos;
}

/// Beside an empty corner, a whole number among words needs no apostrophe to be read as a label.
std::string csvLabel(const std::string& label, bool amongWords) {
    std::string text = needsApostrophe(label) && !(amongWords && isDigits(label)) ? '\'' + label : label;
    if (!text.empty() && text == trimmedCell(text) &&
        text.find_first_of("\",;|[=` \t\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char c : text.empty() ? " " : text) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

} // namespace

std::string toCsv(const Table& table) {
    const bool hasRowLabels = !table.rowLabels.empty();
    const bool emptyCorner = hasRowLabels && !table.columnLabels.empty();
    const bool amongWords = emptyCorner && (table.rowLabels == table.columnLabels ||
                                            !std::ranges::all_of(table.rowLabels, isDigits));
    std::string csv = hasAsciiLabels(table) ? "" : "\uFEFF";
    if (table.holdsPositions) {
        csv.append(positionsTitle).append("\n");
    }
    for (std::size_t column = 0; column < table.columnLabels.size(); ++column) {
        csv += column > 0 || emptyCorner ? "," : "";
        csv += csvLabel(table.columnLabels[column], amongWords);
    }
    csv += table.columnLabels.empty() ? "" : "\n";
    for (int row = 0; row < table.values.rows(); ++row) {
        csv += hasRowLabels ? csvLabel(table.rowLabels.at(row), amongWords) : "";
        for (int column = 0; column < table.values.columns(); ++column) {
            csv += column > 0 || hasRowLabels ? "," : "";
            csv += csvNumber(table.values(row, column));
        }
        csv += '\n';
    }
    return csv;
}

} // namespace miradas
