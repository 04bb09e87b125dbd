#include "ui/figures/matrix_panel.h"

#include "ui/figures/matrix_cells.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"

#include <cmath>
#include <numeric>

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

PlacedMatrix placeOf(const MatrixPanel& panel, const QRectF& rect) {
    return {.stage = panel.stage,
            .rect = rect,
            .rows = panel.shownRows(),
            .columns = panel.shownColumns(),
            .transposed = panel.transposed,
            .rowAxis = panel.transposed ? panel.columnAxis : panel.rowAxis,
            .columnAxis = panel.transposed ? panel.rowAxis : panel.columnAxis,
            .storedRows = panel.storedRows,
            .storedColumns = panel.storedColumns};
}

void remember(Canvas& canvas, const MatrixPanel& panel, PlacedMatrix placed) {
    if (!panel.stage.name.empty()) {
        placed.panel = std::make_shared<const MatrixPanel>(panel);
        canvas.painted.matrices.push_back(std::move(placed));
    }
}

/// The colours of a dense matrix, on their way in.
void drawArrivingColours(Canvas& canvas, const MatrixPanel& panel, const PlacedMatrix& placed) {
    canvas.painter.save();
    if (const double turned = canvas.phase(0.05, 0.33); panel.entrance == Entrance::Turns && turned < 1) {
        canvas.painter.translate(placed.rect.center());
        canvas.painter.setTransform({turned, 1 - turned, 1 - turned, turned, 0, 0}, true);
        canvas.painter.translate(-placed.rect.center());
    } else if (panel.entrance == Entrance::Computed && canvas.setting.progress < 1) {
        canvas.box(placed.rect, 2, canvas.theme.page);
        canvas.painter.setOpacity(canvas.phase(0.72, 1));
    } else if (const double fallen = canvas.phase(0.3, 0.9);
               panel.entrance == Entrance::Masked && fallen < 1) {
        MatrixPanel earlier = panel;
        earlier.values = panel.beneath;
        drawDenseCells(canvas, earlier, placed);
        canvas.painter.setClipRect(
            QRectF(placed.rect.topLeft(), QSizeF(placed.rect.width(), fallen * placed.rect.height())),
            Qt::IntersectClip);
    }
    drawDenseCells(canvas, panel, placed);
    canvas.painter.restore();
}

Span spanOf(const Canvas& canvas, const QString& axis) {
    const auto found = canvas.setting.zoom.find(axis);
    return found == canvas.setting.zoom.end() ? Span() : found->second;
}

} // namespace

QString PlacedMatrix::describe(const Cell& cell) const {
    const auto ownIndex = [](const std::vector<int>& stored, int index) {
        return stored.empty() ? index : static_cast<int>(std::ranges::find(stored, index) - stored.begin());
    };
    const int row = ownIndex(storedRows, cell.row);
    const int column = ownIndex(storedColumns, cell.column);
    const int pool = panel->pool;
    const double value = panel->values(row / pool, column / pool);
    QString shown = pool > 1 ? "≤ " + brief(value) : figure(value, std::max(3, decimalsFor(value)));
    if (panel->concealed && panel->concealed(row, column)) {
        shown = "?";
    } else if (value == blocked ||
               (!panel->mask.empty() && panel->mask(row / pool, column / pool) == blocked)) {
        shown = QObject::tr("blocked");
    }
    return QString(panel->columnLabels.empty() ? "%1, %2: %3" : "%1 → %2: %3")
        .arg(panel->rowLabels.value(row, QObject::tr("row %1").arg(cell.row + 1)),
             panel->columnLabels.value(column, QObject::tr("column %1").arg(cell.column + 1)), shown);
}

MatrixPanel MatrixPanel::excerpt(std::vector<int> someRows, std::vector<int> someColumns) const {
    for (const auto& [some, count] : {std::pair{&someRows, rows}, {&someColumns, columns}}) {
        if (some->empty()) {
            some->resize(count);
            std::iota(some->begin(), some->end(), 0);
        }
    }
    MatrixPanel part = *this;
    for (SharedMatrix* matrix : {&part.values, &part.mask, &part.before, &part.beneath}) {
        *matrix = matrix->empty() ? *matrix : SharedMatrix(Matrix(matrix->view()(someRows, someColumns)));
    }
    for (const auto& [labels, some] :
         {std::pair{&part.rowLabels, &someRows}, {&part.columnLabels, &someColumns}}) {
        const QStringList all = std::exchange(*labels, {});
        for (std::size_t index = 0; !all.empty() && index < some->size(); ++index) {
            *labels << all[some->at(index)];
        }
    }
    // The lists ascend, so a block of the whole is a block of the excerpt.
    const auto cut = [&](const QRect& block) {
        const auto from = [](const std::vector<int>& some, int index) {
            return static_cast<int>(std::ranges::lower_bound(some, index) - some.begin());
        };
        return QRect(
            QPoint(from(someColumns, block.left()), from(someRows, block.top())),
            QPoint(from(someColumns, block.right() + 1) - 1, from(someRows, block.bottom() + 1) - 1));
    };
    std::ranges::transform(lit, part.lit.begin(), cut);
    std::erase_if(part.lit, std::mem_fn(&QRect::isEmpty));
    const QRect chosen = selected ? cut({*selected, QSize(1, 1)}) : QRect();
    part.selected = chosen.isEmpty() ? std::nullopt : std::optional(chosen.topLeft());
    if (concealed) {
        part.concealed = [=, whole = concealed](int row, int column) {
            return whole(someRows[row], someColumns[column]);
        };
    }
    part.rows = std::ssize(someRows);
    part.columns = std::ssize(someColumns);
    part.rowAxis = part.columnAxis = {};
    part.showRowLabels = part.showColumnLabels = false;
    part.border = {};
    part.storedRows = std::move(someRows);
    part.storedColumns = std::move(someColumns);
    return part;
}

void placeMatrix(Canvas& canvas, const MatrixPanel& panel, const QRectF& rect) {
    PlacedMatrix placed = placeOf(panel, rect);
    placed.showsNumbers = true;
    remember(canvas, panel, std::move(placed));
}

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
    PlacedMatrix placed = placeOf(panel, rect);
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
    const auto earlier = setting.origins.find(panel.stage);
    // One word's row does not grow into the rows of all.
    const bool stays = earlier != setting.origins.end() &&
                       (panel.storedRows.empty() || earlier->second.height() > rect.height() / 2);
    if (setting.progress < 1 && panel.entrance == Entrance::None && (panel.origin || stays)) {
        moving.rect = panel.origin ? between(*panel.origin, rect, canvas.phase(0.2, 0.9))
                                   : between(earlier->second, rect, canvas.phase(0, 0.28));
        canvas.painter.setOpacity(1);
    } else if (panel.entrance == Entrance::Turns) {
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
        drawArrivingColours(canvas, panel, moving);
        drawChangedBlock(canvas, panel, moving);
    }
    const auto bandOf = [](int band, double cell) { return band * cell >= 14 ? band : 0; };
    drawGridLines(canvas, moving,
                  {bandOf(panel.columnBand, moving.cellSize().width()),
                   bandOf(panel.rowBand, moving.cellSize().height())},
                  QPen(canvas.theme.muted, 1, Qt::DashLine));
    if (!panel.border.isNull()) {
        const QPointF corner = moving.rectOf(QRect(panel.border, QSize(1, 1))).topLeft();
        canvas.line({corner.x(), moving.rect.top()}, {corner.x(), moving.rect.bottom()},
                    canvas.theme.of(Role::Key), 1.8);
        canvas.line({moving.rect.left(), corner.y()}, {moving.rect.right(), corner.y()},
                    canvas.theme.of(Role::Key), 1.8);
    }
    if (panel.entrance == Entrance::Turns) {
        canvas.painter.setOpacity(canvas.phase(0.3, 0.36));
    }
    drawHighlights(canvas, panel, moving);
    canvas.painter.restore();

    remember(canvas, panel, placed);
    return placed;
}

} // namespace miradas
