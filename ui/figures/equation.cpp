#include "ui/figures/equation.h"

#include "ui/figures/formula.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"

#include <span>

namespace miradas {
namespace {

constexpr double symbolHeight = 36;
constexpr double noteHeight = 42;
constexpr double legendHeight = 16; // Of the note, and not needed where numbers show.
constexpr double operatorSize = 27;

/// Small axes get whole cells; an axis that would be longer than `longest` is squeezed.
struct Sizing {
    double cell = 0;
    double longest = 0;

    double of(int count) const { return std::min(count * cell, longest); }
};

struct EquationLayout {
    Sizing across;
    Sizing down;
    double topLabels = 0;
    double operatorGap = 0;
    double notes = noteHeight;
    double width = 0;
};

double widthOf(const Canvas& canvas, const Piece& piece, const EquationLayout& layout) {
    if (!piece.panel) {
        return formulaWidth(piece.symbol, piece.symbol.contains("\\text") ? 18 : operatorSize) +
               2 * layout.operatorGap;
    }
    return layout.across.of(piece.panel->shownColumns()) +
           sideLabelWidth(canvas, piece.panel->sideLabels(), layout.down.of(piece.panel->shownRows()));
}

EquationLayout layOut(const Canvas& canvas, const std::vector<Piece>& pieces, QSizeF room) {
    int mostRows = 1;
    int mostColumns = 1;
    for (const Piece& piece : pieces) {
        mostRows = std::max(mostRows, piece.panel ? piece.panel->shownRows() : 1);
        mostColumns = std::max(mostColumns, piece.panel ? piece.panel->shownColumns() : 1);
    }
    EquationLayout layout;
    // Slanted labels take height from the cells, and the cells' size decides whether labels slant.
    for (int round = 0; round < 2; ++round) {
        const double height = std::max(20.0, room.height() - symbolHeight - layout.notes - layout.topLabels);
        layout.down = {std::clamp(height / mostRows, 26.0, 92.0), height};
        layout.across = {};
        layout.operatorGap = 6;
        double fixed = 0;
        for (const Piece& piece : pieces) {
            fixed += widthOf(canvas, piece, layout);
        }
        const auto total = [&](Sizing sizing) {
            double sum = fixed;
            for (const Piece& piece : pieces) {
                sum += piece.panel ? sizing.of(piece.panel->shownColumns()) : 0;
            }
            return sum;
        };
        constexpr double narrowest = 34;
        const double widest = std::clamp(layout.down.cell * 1.5, 56.0, 100.0);
        Sizing& across = layout.across;
        across = {largestThatFits(narrowest, widest,
                                  [&](double cell) { return total({cell, 1e9}) <= room.width(); }),
                  1e9};
        if (total(across) > room.width()) {
            across = {42, largestThatFits(8, 1.8 * height, [&](double longest) {
                          return total({42, longest}) <= room.width();
                      })};
        }
        layout.down.cell = std::min(layout.down.cell, across.cell * 1.1);
        const double operators = static_cast<double>(
            std::ranges::count_if(pieces, [](const Piece& piece) { return !piece.panel; }));
        const double spare = std::clamp((room.width() - total(across)) / (2 * operators + 2), 0.0, 30.0);
        layout.operatorGap += spare;
        const bool numbered = across.of(mostColumns) >= 44.0 * mostColumns &&
                              layout.down.of(mostRows) >= 18.0 * mostRows && canvas.setting.showValues &&
                              std::ranges::none_of(pieces, [](const Piece& piece) {
                                  return piece.panel && piece.panel->colors.roots > 0;
                              });
        layout.notes = numbered ? noteHeight - legendHeight : noteHeight;
        for (const Piece& piece : pieces) {
            if (piece.panel) {
                layout.topLabels =
                    std::max(layout.topLabels, topLabelHeight(canvas, piece.panel->topLabels(),
                                                              across.of(piece.panel->shownColumns())));
            }
        }
    }
    for (const Piece& piece : pieces) {
        layout.width += widthOf(canvas, piece, layout);
    }
    return layout;
}

/// A mask and dropout's factors have only 0 and one other value, so each gets a swatch instead of a scale.
void drawSwatches(Canvas& canvas, const ColorMap& colors, float other, const QRectF& room) {
    QRectF line = centred({100, room.height()}, room.center());
    for (const float value : {0.0F, other}) {
        const QRectF swatch = takeLeft(line, 14);
        value == blocked
            ? drawHatching(canvas, swatch)
            : canvas.box(swatch, 0, colors.colorize(Matrix{{value}}, canvas.theme).pixelColor(0, 0),
                         canvas.theme.border);
        canvas.text(brief(value), takeLeft(line, 36).adjusted(4, 0, 0, 0), {11, canvas.theme.muted},
                    Qt::AlignLeft);
    }
}

} // namespace

double largestThatFits(double low, double high, const std::function<bool(double)>& fits) {
    if (fits(high)) {
        return high;
    }
    for (int round = 0; round < 12; ++round) {
        const double middle = (low + high) / 2;
        (fits(middle) ? low : high) = middle;
    }
    return low;
}

double drawMatrixNote(Canvas& canvas, const MatrixPanel& panel, const PlacedMatrix& placed,
                      const QString& note, double room) {
    const QString size = shape({panel.shownRows(), panel.shownColumns()});
    const QString full = note.isEmpty() ? size : note + " · " + size;
    const QPointF under(placed.rect.center().x(), placed.rect.bottom());
    const double width =
        canvas.fittedText(textWidth(full, 11) <= room ? full : size,
                          centred({room, 18}, under + QPointF(0, 15)), {14, canvas.theme.muted});
    if ((!placed.showsNumbers || panel.colors.roots > 0) && !panel.concealed && room >= 100) {
        // A note may reach under a neighbour, but a legend that did would run into the neighbour's.
        const double span = std::min(room - 8, std::clamp(placed.rect.width(), 92.0, 170.0));
        const QRectF legend = centred({span, 14}, under + QPointF(0, 33));
        if (panel.stage.is(stages::mask) || panel.stage.is(stages::factors)) {
            drawSwatches(canvas, panel.colors,
                         panel.stage.is(stages::mask) ? blocked : static_cast<float>(panel.colors.top),
                         legend);
        } else {
            drawLegend(canvas, panel.colors, legend, 11);
        }
    }
    return width;
}

void drawEquation(Canvas& canvas, std::vector<Piece> pieces, QRectF area) {
    EquationLayout layout = layOut(canvas, pieces, area.size());
    if (layout.topLabels > 30 && pieces.back().panel && !pieces.back().panel->topLabels().empty()) {
        takeRight(area, layout.topLabels - 26); // The last slanted label leans out this far.
        layout = layOut(canvas, pieces, area.size());
    }
    if (layout.across.cell < 62 || layout.across.longest < 1e9) {
        // Short of room, rows that line up with the first matrix's are labelled once.
        const QStringList first = pieces.front().panel->sideLabels();
        for (Piece& piece : std::span(pieces).subspan(1)) {
            if (piece.panel && piece.panel->sideLabels() == first) {
                piece.panel->showRowLabels = false;
            }
        }
        layout = layOut(canvas, pieces, area.size());
    }
    double tallest = 0;
    double highest = 0; // Above the middle line, labels included.
    for (const Piece& piece : pieces) {
        if (piece.panel) {
            const double height = layout.down.of(piece.panel->shownRows());
            tallest = std::max(tallest, height);
            highest =
                std::max(highest, height / 2 + topLabelHeight(canvas, piece.panel->topLabels(),
                                                              layout.across.of(piece.panel->shownColumns())));
        }
    }
    const double top = area.center().y() - (symbolHeight + highest + tallest / 2 + layout.notes) / 2;
    const double middle = top + symbolHeight + highest;
    double x = area.center().x() - layout.width / 2;
    double notesEnd = area.left() - 30;
    for (const Piece& piece : pieces) {
        const double width = widthOf(canvas, piece, layout);
        x += width;
        if (!piece.panel) {
            drawFormula(canvas, piece.symbol, centred({width, 30}, {x - width / 2, middle}),
                        piece.symbol.contains("\\text") ? 18 : operatorSize);
            continue;
        }
        const QSizeF size(layout.across.of(piece.panel->shownColumns()),
                          layout.down.of(piece.panel->shownRows()));
        const QRectF cells = centred(size, {x - size.width() / 2, middle});
        const double room = std::min(2 * width - size.width() + 2 * layout.operatorGap + 4,
                                     2 * (area.right() + 10 - cells.center().x()));
        drawFormula(canvas, piece.symbol,
                    centred({room, symbolHeight}, {cells.center().x(), top + symbolHeight / 2 - 3}), 27);
        // A note may reach under its neighbours, but leaves the next matrix room for its shape.
        double limit = area.right() + 10;
        if (const auto rest = std::span(pieces).subspan(&piece - pieces.data() + 1); rest.size() >= 2) {
            limit = x + widthOf(canvas, rest[0], layout) + widthOf(canvas, rest[1], layout) -
                    layout.across.of(rest[1].panel->shownColumns()) / 2 - 30;
        }
        const double centre = cells.center().x();
        const double noteRoom =
            std::max(48.0, std::min({room, 2 * (centre - notesEnd - 8), 2 * (limit - centre)}));
        notesEnd = centre + drawMatrixNote(canvas, *piece.panel, drawMatrix(canvas, *piece.panel, cells),
                                           piece.note, noteRoom) /
                                2;
    }
}

std::optional<QRectF> takeAside(QRectF& area, QSizeF size, const std::vector<Piece>& pieces) {
    constexpr double gap = 22;
    int rows = 0;
    double needed = 70; // For the labels, and then for numbers in every cell.
    for (const Piece& piece : pieces) {
        rows = piece.panel
                   ? std::max(rows, piece.panel->shownRows() + (piece.panel->topLabels().empty() ? 0 : 1))
                   : rows;
        needed += piece.panel ? 36.0 * piece.panel->shownColumns() : 36;
    }
    const double spareHeight = area.height() - symbolHeight - noteHeight;
    if (area.width() < 880 && spareHeight - size.height() >= 33.0 * rows) {
        const QRectF below = takeBottom(area, size.height());
        area.adjust(0, 0, 0, 14);
        return centred({std::min(below.width(), 1.3 * size.width()), size.height()}, below.center());
    }
    const bool costsNumbers =
        needed <= area.width() && needed > area.width() - size.width() - gap && spareHeight >= 18.0 * rows;
    if (area.width() < 880 && costsNumbers) {
        return std::nullopt;
    }
    const QRectF beside = takeRight(area, size.width());
    takeRight(area, gap);
    return beside;
}

} // namespace miradas
