// A sentence as a row of tokens that can be clicked.

#include "ui/figures/matrix_panel.h"
#include "ui/figures/model/model_figures.h"
#include "ui/figures/reading_order.h"

namespace miradas {
namespace {

struct ChipLine {
    int first = 0;
    int end = 0;
    double width = 0;
};

double chipWidth(const Token& token, double size) {
    return std::min(12 * size,
                    textWidth(QString::fromStdString(token.label), size, Face::Medium) + 0.85 * size);
}

/// From the last token backwards, as many as fit in so many lines.
int firstThatFits(const Tokens& tokens, int end, double size, double width, int lines) {
    double used = 0;
    for (; end > 0; --end) {
        const double next = chipWidth(tokens[end - 1], size);
        if (used + next > width && --lines == 0) {
            break;
        }
        used = used + next > width ? next : used + next;
    }
    return end;
}

} // namespace

Chip plainChip(const Theme& theme, const Token& token) {
    switch (token.writer) {
    case Token::Writer::Format: return {{}, theme.muted};
    case Token::Writer::Model: return {theme.tint(theme.accent(), 0.16), theme.accent()};
    case Token::Writer::User: break;
    }
    return {theme.tint(theme.muted, 0.12), theme.ink};
}

void drawChips(Canvas& canvas, const Tokens& tokens, int kept, QRectF area, int lines, double largestType,
               const std::function<Chip(int)>& chipOf, Qt::Alignment align) {
    constexpr double dots = 18;
    const Theme& theme = canvas.theme;
    const int count = std::ssize(tokens);
    const double width = area.width() - 2 * dots;
    double size = largestType;
    while (size > std::max(13.0, 0.7 * largestType) && firstThatFits(tokens, count, size, width, lines) > 0) {
        --size;
    }
    const int tail = firstThatFits(tokens, count, size, width, lines);
    const int first =
        tail == 0 || kept > tail
            ? tail
            : std::min(kept, firstThatFits(tokens, std::min(count, kept + 4), size, width, lines));
    std::vector<ChipLine> rows{{first, first}};
    for (int token = first; token < count; ++token) {
        const double next = chipWidth(tokens[token], size);
        if (rows.back().width + next > width && rows.back().end > rows.back().first) {
            if (std::ssize(rows) == lines) {
                break;
            }
            rows.push_back({token, token});
        }
        rows.back() = {rows.back().first, token + 1, rows.back().width + next};
    }
    const double pitch = std::min(area.height() / std::ssize(rows), 2.1 * size);
    area = centred({area.width(), pitch * std::ssize(rows)}, area.center());
    for (const ChipLine& row : rows) {
        QRectF line = takeTop(area, pitch);
        const bool cutBefore = first > 0 && row.first == first;
        const bool cutAfter = &row == &rows.back() && row.end < count;
        if (align == Qt::AlignRight) {
            line = takeRight(line, row.width + (cutBefore ? dots : 0) + (cutAfter ? dots : 0));
        }
        canvas.text(cutBefore ? "…" : "", takeLeft(line, cutBefore ? dots : 0), {size, theme.muted});
        for (const int place : leftToRight(std::span(tokens).subspan(row.first, row.end - row.first),
                                           readsRightToLeft(tokens))) {
            const int token = row.first + place;
            Chip chip = chipOf(token);
            chip.spot.rect = takeLeft(line, chipWidth(tokens[token], size));
            const QRectF rect = chip.spot.rect.adjusted(1.2, 1.5, -1.2, -1.5);
            const bool pointed = chip.spot.action && canvas.hovers(chip.spot.rect);
            canvas.box(rect, 5, chip.fill,
                       pointed               ? theme.ink
                       : chip.fill.isValid() ? QColor()
                                             : theme.border);
            canvas.text(QString::fromStdString(tokens[token].label), rect, {size, chip.ink, Face::Medium});
            if (chip.struck) {
                canvas.line({rect.left() + 2, rect.center().y()}, {rect.right() - 2, rect.center().y()},
                            chip.ink, 1.6);
            }
            if (chip.spot.action) {
                canvas.hotspot(std::move(chip.spot));
            }
        }
        canvas.text(cutAfter ? "…" : "", takeLeft(line, dots), {size, theme.muted});
    }
}

} // namespace miradas
