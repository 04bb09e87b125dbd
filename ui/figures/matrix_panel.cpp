#include "ui/figures/matrix_panel.h"

#include "ui/figures/matrix_cells.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"

#include <cmath>

namespace miradas {
namespace {

/// What covers a dense matrix whose values are kept from the class.
void drawCover(Canvas& canvas, const QRectF& rect) {
    canvas.box(rect, 4, canvas.theme.page, canvas.theme.border);
    canvas.text("?", rect,
                {std::min({48.0, rect.height() * 0.6, rect.width()}), canvas.theme.muted, Face::Bold});
}

void drawHighlights(Canvas& canvas, const MatrixPanel& panel, const PlacedMatrix& placed) {
    const double radius =
        placed.showsNumbers ? std::min(placed.cellSize().width(), placed.cellSize().height()) / 9 : 1.5;
    const auto outline = [&](const QRect& block, const QColor& colour, double thickness) {
        const QRectF rect = placed.rectOf(oriented(panel, block)) & placed.rect;
        if (!rect.isEmpty()) {
            canvas.box(centred(rect.size().expandedTo({5, 5}), rect.center()), radius, {}, colour, thickness);
        }
    };
    const bool coloured = placed.showsNumbers && !panel.colors.sequential;
    const QColor colour = coloured ? canvas.theme.of(panel.colors.role) : canvas.theme.ink;
    const double thickness = placed.showsNumbers ? 2.2 : 1.3;
    if (panel.framed) {
        outline(*panel.framed, canvas.theme.ink, thickness * 0.8);
    }
    for (const QRect& block : panel.lit) {
        outline(block, colour, thickness);
    }
    if (panel.selected) {
        outline({*panel.selected, QSize(1, 1)}, canvas.theme.card, thickness + 3);
        outline({*panel.selected, QSize(1, 1)}, colour, thickness + 1);
    }
}

/// The one column (x) and the one row (y) on screen that the selection involves, or −1.
QPoint emphasisOf(const MatrixPanel& panel) {
    QRect involved = panel.framed.value_or(QRect());
    for (const QRect& block : panel.lit) {
        involved |= block;
    }
    involved = oriented(panel, panel.selected ? QRect(*panel.selected, QSize(1, 1)) : involved);
    return {involved.width() == 1 ? involved.x() : -1, involved.height() == 1 ? involved.y() : -1};
}

std::function<QString(const Cell&)> describerOf(const MatrixPanel& panel) {
    return [panel](const Cell& cell) {
        const QString row = panel.rowLabels.value(cell.row, QObject::tr("row %1").arg(cell.row + 1));
        const QString column =
            panel.columnLabels.value(cell.column, QObject::tr("column %1").arg(cell.column + 1));
        const int storedRow = cell.row / panel.pool;
        const int storedColumn = cell.column / panel.pool;
        const double value = panel.values(storedRow, storedColumn);
        QString shown = panel.pool > 1 ? "≤ " + brief(value) : figure(value, std::max(3, decimalsFor(value)));
        if (panel.concealed && panel.concealed(cell.row, cell.column)) {
            shown = "?";
        } else if (value == blocked ||
                   (!panel.mask.empty() && panel.mask(storedRow, storedColumn) == blocked)) {
            shown = QObject::tr("blocked");
        }
        return QString(panel.columnLabels.empty() ? "%1, %2: %3" : "%1 → %2: %3").arg(row, column, shown);
    };
}

Span spanOf(const Canvas& canvas, const QString& axis) {
    const auto found = canvas.setting.zoom.find(axis);
    return found == canvas.setting.zoom.end() ? Span() : found->second;
}

} // namespace

MatrixPanel MatrixPanel::of(const SharedMatrix& values, const ColorMap& colors) {
    return {.values = values,
            .rows = values.rows(),
            .columns = values.columns(),
            .colors = colors,
            .decimals = decimalsFor(values, colors.top)};
}

QStringList MatrixPanel::sideLabels() const {
    return !showRowLabels ? QStringList() : transposed ? columnLabels : rowLabels;
}

QStringList MatrixPanel::topLabels() const {
    return !showColumnLabels ? QStringList() : transposed ? rowLabels : columnLabels;
}

PlacedMatrix drawMatrix(Canvas& canvas, const MatrixPanel& panel, const QRectF& rect) {
    PlacedMatrix placed{.stage = panel.stage,
                        .rect = rect,
                        .rows = panel.shownRows(),
                        .columns = panel.shownColumns(),
                        .transposed = panel.transposed,
                        .rowAxis = panel.transposed ? panel.columnAxis : panel.rowAxis,
                        .columnAxis = panel.transposed ? panel.rowAxis : panel.columnAxis};
    if (rect.width() < 0.05 || rect.height() < 0.05) {
        return placed;
    }
    placed.rowSpan = spanOf(canvas, placed.rowAxis);
    placed.columnSpan = spanOf(canvas, placed.columnAxis);
    const QPoint emphasis = emphasisOf(panel);
    drawSideLabels(canvas, panel.sideLabels(), placed, emphasis.y());
    drawTopLabels(canvas, panel.topLabels(), placed, emphasis.x(), panel.columnLabelsBelow);

    // During a transition the cells travel, at full strength, from where they were; everything else fades in.
    PlacedMatrix moving = placed;
    const Setting& setting = canvas.setting;
    canvas.painter.save();
    if (setting.progress < 1 && (panel.origin || setting.origins.contains(panel.stage))) {
        const QRectF from = panel.origin ? *panel.origin : setting.origins.at(panel.stage);
        moving.rect = {from.topLeft() + (rect.topLeft() - from.topLeft()) * setting.progress,
                       from.size() + (rect.size() - from.size()) * setting.progress};
        canvas.painter.setOpacity(1);
    }
    if (placed.rowSpan.length < 1 || placed.columnSpan.length < 1) {
        canvas.painter.setClipRect(moving.rect.adjusted(-1, -1, 1, 1), Qt::IntersectClip);
    }
    const std::optional<NumberStyle> style = numberStyleOf(canvas, panel, moving.cellSize());
    placed.showsNumbers = moving.showsNumbers = style.has_value();
    if (style) {
        drawNumberedCells(canvas, panel, moving, *style);
    } else if (panel.concealed) {
        drawCover(canvas, moving.rect);
    } else {
        drawDenseCells(canvas, panel, moving);
        drawChangedBlock(canvas, panel, moving);
    }
    const auto bandOf = [](int band, double cell) { return band * cell >= 14 ? band : 0; };
    drawGridLines(canvas, moving,
                  {bandOf(panel.columnBand, moving.cellSize().width()),
                   bandOf(panel.rowBand, moving.cellSize().height())},
                  QPen(canvas.theme.muted, 1, Qt::DashLine));
    if (panel.border > 0) {
        const QPointF corner = moving.rectOf(QRect(panel.border, panel.border, 1, 1)).topLeft();
        canvas.line({corner.x(), moving.rect.top()}, {corner.x(), moving.rect.bottom()},
                    canvas.theme.of(Role::Key), 1.8);
        canvas.line({moving.rect.left(), corner.y()}, {moving.rect.right(), corner.y()},
                    canvas.theme.of(Role::Key), 1.8);
    }
    drawHighlights(canvas, panel, moving);
    canvas.painter.restore();

    if (!panel.stage.name.empty() && setting.interactive) {
        placed.describe = describerOf(panel);
        canvas.painted.matrices.push_back(placed);
    }
    return placed;
}

} // namespace miradas
