#include "ui/figures/reading_order.h"

#include "ui/figures/canvas.h"

#include <algorithm>
#include <numeric>

namespace miradas {
namespace {

/// Nothing for a token without letters.
std::optional<bool> runsRightToLeft(const Token& token) {
    for (const char32_t code : token.special ? QList<uint>() : QString::fromStdString(token.label).toUcs4()) {
        if (QChar::isLetter(code)) {
            return QChar::direction(code) != QChar::DirL;
        }
    }
    return std::nullopt;
}

} // namespace

bool readsRightToLeft(std::span<const Token> tokens) {
    for (const Token& token : tokens) {
        if (const std::optional<bool> direction = runsRightToLeft(token)) {
            return *direction;
        }
    }
    return false;
}

std::vector<int> leftToRight(std::span<const Token> line, bool rightToLeft) {
    std::vector<int> order(line.size());
    std::iota(order.begin(), order.end(), 0);
    // A stretch in the other direction runs from its first such token to its last, over any signs between.
    for (auto first = order.begin(); first != order.end();) {
        auto end = first + 1;
        if (runsRightToLeft(line[*first]) == !rightToLeft) {
            for (auto next = end; next != order.end() && runsRightToLeft(line[*next]) != rightToLeft;
                 ++next) {
                end = runsRightToLeft(line[*next]) ? next + 1 : end;
            }
        }
        std::reverse(first, end);
        first = end;
    }
    if (rightToLeft) {
        std::ranges::reverse(order);
    }
    return order;
}

std::vector<QRectF> flowedTokens(const Tokens& tokens, double typeSize, double width) {
    const bool rightToLeft = readsRightToLeft(tokens);
    const double gap = 0.12 * typeSize;
    std::vector<QRectF> places(tokens.size());
    double top = 0;
    int line = 0;
    for (std::size_t first = 0, end = 0; first < tokens.size(); first = end, top += 1.8 * typeSize) {
        line = std::max(line, tokens[first].line);
        const double indent = std::min(width / 2, 0.6 * typeSize * tokens[first].column);
        double taken = indent;
        for (; end < tokens.size() && tokens[end].line <= line; ++end) {
            const double own =
                std::min(width - indent,
                         textWidth(QString::fromStdString(tokens[end].label), typeSize) + 0.7 * typeSize);
            if (end > first && taken + own > width) {
                break;
            }
            places[end] = {0, top, own - gap, 1.55 * typeSize};
            taken += own;
        }
        double left = rightToLeft ? width - taken : indent;
        for (const int index : leftToRight(std::span(tokens).subspan(first, end - first), rightToLeft)) {
            places[first + index].moveLeft(left);
            left += places[first + index].width() + gap;
        }
    }
    return places;
}

} // namespace miradas
