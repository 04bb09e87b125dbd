// From X to each head's queries, keys and values.

#include "ui/figures/formula.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/head_blocks.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

constexpr std::array<const char*, 3> projections{"q", "k", "v"};

/// Two rows of three matrices, for Q, K and V, with room on the left for labels or for another matrix.
struct Triptych {
    QRectF side;
    std::array<QRectF, 3> top;
    std::array<QRectF, 3> bottom;
};

/// `margin` is left of each column of matrices, and `between` separates the two rows.
Triptych triptychIn(QRectF area, int topRows, int bottomRows, int columns, double sideColumns, double labels,
                    double margin, double between) {
    const double height = area.height() - between;
    const double cellHeight = std::min(64.0, height / (topRows + bottomRows));
    const double share = std::clamp(1.0 * topRows / (topRows + bottomRows), cellHeight < 16 ? 0.4 : 0.0,
                                    cellHeight < 16 ? 0.55 : 1.0);
    const double topHeight =
        std::min(topRows * 64.0, cellHeight < 16 ? height * share : topRows * cellHeight);
    const double bottomHeight = std::min(bottomRows * std::max(cellHeight, 44.0), height - topHeight);
    const double width = std::min(columns * 68.0, (area.width() - labels - 3 * margin) / (3 + sideColumns));
    area = centred({labels + 3 * margin + (3 + sideColumns) * width, topHeight + between + bottomHeight},
                   area.center());
    takeLeft(area, labels);
    Triptych triptych;
    QRectF side = takeLeft(area, sideColumns * width);
    triptych.side = takeBottom(side, bottomHeight);
    for (std::size_t index = 0; index < 3; ++index) {
        takeLeft(area, margin);
        QRectF column = takeLeft(area, width);
        triptych.top.at(index) = takeTop(column, topHeight);
        triptych.bottom.at(index) = takeBottom(column, bottomHeight);
    }
    return triptych;
}

QRectF leftOf(const QRectF& matrix, double width) {
    return {matrix.left() - width - 7, matrix.top(), width, matrix.height()};
}

void drawProjections(Canvas& canvas, const Exhibit& exhibit, const QRectF& area) {
    const bool cross = exhibit.has(stages::xKeyValue);
    const StageId sourceId = cross ? stages::xKeyValue : stages::x;
    const MatrixPanel x = exhibit.panel(stages::x);
    const MatrixPanel source = exhibit.panel(sourceId);
    const int rows = std::max(x.rows, source.rows);
    const bool biased = exhibit.has(stages::bQ);
    const double margin = cross ? 56 : std::min(70.0, area.width() / 15);
    const double labels = sideLabelWidth(canvas, x.rowLabels + source.rowLabels,
                                         std::min(2 * rows * 44.0, area.height() * 1.2));
    const double biasHeight = x.columns <= 8 ? 24 : 10;
    const double askers = cross ? sideLabelWidth(canvas, x.rowLabels, area.height() / 2) + 16 : 0;
    Triptych places = triptychIn(area.adjusted(askers, 0, 0, -40), x.columns, rows, x.columns, 1, labels,
                                 margin, biased ? biasHeight + 20 : 14);
    places.side.translate(-askers, 0);
    drawMatrixNote(canvas, source, drawMatrix(canvas, source, places.side), QObject::tr("input"),
                   places.side.width() + 30);
    if (cross) {
        const QRectF above(places.side.left(), places.top[0].top(), places.side.width(),
                           places.top[0].height());
        drawMatrix(canvas, x, above);
        drawFormula(canvas, symbolOf(stages::x), {above.right() + 4, above.top(), 30, 28}, 22, Qt::AlignLeft);
        drawFormula(canvas, symbolOf(sourceId), {above.right() + 4, places.side.top(), 46, 28}, 22,
                    Qt::AlignLeft);
    } else {
        drawFormula(canvas, symbolOf(sourceId),
                    {places.side.left(), places.side.top() - 38, places.side.width(), 32}, 27);
    }
    const std::array notes{QObject::tr("queries"), QObject::tr("keys"), QObject::tr("values")};
    for (std::size_t index = 0; index < 3; ++index) {
        const StageId id{projections.at(index)};
        MatrixPanel projected = exhibit.panel(id);
        projected.showRowLabels = cross && index == 0; // Its rows are not those of the matrix beside it.
        // Shared key/value heads make K and V narrower than Q.
        const double fraction =
            std::max(0.3, 1.0 * projected.columns / exhibit.result.attention.query.outputs());
        const auto drawNamed = [&](const StageId& stage, const MatrixPanel& panel, QRectF place,
                                   double size) {
            place.setWidth(place.width() * fraction);
            drawFormula(canvas, symbolOf(stage),
                        leftOf(place, margin - 10)
                            .translated(-sideLabelWidth(canvas, panel.sideLabels(), place.height()), 0),
                        size, Qt::AlignRight);
            return drawMatrix(canvas, panel, place);
        };
        const QRectF top = places.top.at(index);
        drawNamed({"w_" + id.name}, exhibit.panel({"w_" + id.name}), top, 25);
        if (exhibit.has({"b_" + id.name})) {
            drawNamed({"b_" + id.name}, exhibit.panel({"b_" + id.name}),
                      {top.left(), top.bottom() + 8, top.width(), biasHeight}, 19);
        }
        drawMatrixNote(canvas, projected, drawNamed(id, projected, places.bottom.at(index), 27),
                       notes.at(index), top.width() + 30);
    }
}

void drawSplit(Canvas& canvas, const Exhibit& exhibit, const QRectF& area) {
    const Attention& attention = exhibit.result.attention;
    const int rows = static_cast<int>(std::max(exhibit.queries.size(), exhibit.keys.size()));
    const double labels =
        sideLabelWidth(canvas, exhibit.queries, std::min(rows * 64.0, area.height() / 2 - 50));
    const double spread = std::min(22.0 * (attention.heads - 1), 40.0);
    const Triptych places = triptychIn(area.adjusted(0, 32, -spread / 2, -30), rows, rows,
                                       attention.query.outputs(), 0, labels - 30, spread + 24, 34);
    for (std::size_t index = 0; index < 3; ++index) {
        const StageId id{projections.at(index)};
        MatrixPanel whole = exhibit.panel(id);
        const QSizeF full = places.top.at(index).size();
        const QRectF top = centred({full.width() * whole.columns / attention.query.outputs(), full.height()},
                                   places.top.at(index).center());
        whole.showRowLabels = index == 0;
        whole.columnBand = attention.headWidth();
        drawFormula(canvas, symbolOf(id), {top.left(), top.top() - 35, top.width(), 30}, 27);
        const HeadBlocks blocks{id.name, top, places.bottom.at(index).adjusted(-spread / 2, 0, spread / 2, 0),
                                spread, index == 0};
        drawHeadLinks(canvas, exhibit, blocks);
        if (!drawMatrix(canvas, whole, top).showsNumbers && full.width() > 200) {
            drawLegend(canvas, whole.colors,
                       {top.center().x() + 22, top.top() - 24, full.width() / 2 - 14, 14}, 11);
        }
        drawHeadBlocks(canvas, exhibit, blocks, true);
    }
}

} // namespace

StepPage projectionPage(const Exhibit& exhibit) {
    QStringList formulas;
    for (const std::string name : projections) {
        formulas << symbolOf({name}) + "=" + symbolOf(exhibit.trace.at({name}).inputs.front()) +
                        symbolOf({"w_" + name}) +
                        (exhibit.has({"b_" + name}) ? "+" + symbolOf({"b_" + name}) : "");
    }
    return {
        .title = QObject::tr("What does each token seek and offer?"),
        .formula = formulas.join("    "),
        .caption = Prose(
            exhibit.has(stages::xKeyValue)
                ? QObject::tr(
                      "%1 gets only a {q:Query} (what it seeks), from its row of X. The {k:Keys} (what is on "
                      "offer) and the {v:Values} (what is passed on) come from the other sentence, X_KV.")
                : QObject::tr(
                      "A row of X times the column above gives each result. So %1 gets a {q:Query} (what "
                      "it seeks), a {k:Key} (what it offers) and a {v:Value} (what it passes on)."),
            {exhibit.quotedQuery()}),
        .picture = [&exhibit](Canvas& canvas, const QRectF& area) {
            drawProjections(canvas, exhibit, area);
        }};
}

StepPage splitPage(const Exhibit& exhibit) {
    const Attention& attention = exhibit.result.attention;
    const QStringList sizes{figure(attention.query.outputs()), figure(attention.heads),
                            figure(attention.headWidth()), figure(attention.keyValueHeads())};
    return {
        .title = QObject::tr("How are the columns shared out?"),
        .formula = QString(R"(d_k=\frac{%1}{%2}=%3)").arg(sizes[0], sizes[1], sizes[2]),
        .caption =
            attention.keyValueHeads() < attention.heads
                ? Prose(QObject::tr("Each of the %2 heads has its own %3 columns of {q:Q}, but {k:K} and "
                                    "{v:V} have only enough for %4: the bands show who shares which. Less to "
                                    "keep in memory for each token."),
                        sizes)
            : attention.heads == 1
                ? Prose(
                      QObject::tr("With a single head there is nothing to share out: it takes all %1 columns "
                                  "of {q:Q}, {k:K} and {v:V}. Move the heads slider to split them."),
                      sizes)
                : Prose(QObject::tr("The %1 columns of {q:Q}, {k:K} and {v:V} are shared among %2 heads, %3 "
                                    "to each. No number changes: each head will work on its own slice."),
                        sizes),
        .perHead = true,
        .picture = [&exhibit](Canvas& canvas, const QRectF& area) { drawSplit(canvas, exhibit, area); }};
}

} // namespace miradas
