// From X to each head's queries, keys and values.

#include "ui/figures/formula.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/head_blocks.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

#include <numeric>

namespace miradas {
namespace {

const std::array<const LayerStage*, 3> projections{&stages::q, &stages::k, &stages::v};

/// Widths for matrices side by side: by their columns, but none so narrow that it vanishes.
std::vector<double> sharedWidths(const std::vector<int>& columns, double room) {
    const int most = std::ranges::max(columns);
    std::vector<double> widths(columns.size());
    std::ranges::transform(columns, widths.begin(),
                           [&](int count) { return std::max<double>(count, 0.3 * most); });
    const double unit = std::min(76.0, room / std::accumulate(widths.begin(), widths.end(), 0.0));
    std::ranges::for_each(widths, [&](double& width) { width *= unit; });
    return widths;
}

/// X at the bottom left, each W above its result, so that a row and a column meet in their cell.
void drawProjections(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const bool cross = exhibit.has(stages::xKeyValue);
    const StageId sourceId = cross ? stages::xKeyValue : stages::x;
    MatrixPanel source = exhibit.panel(sourceId);
    std::vector<MatrixPanel> results;
    std::vector<int> columns{source.columns};
    for (const LayerStage* stage : projections) {
        columns.push_back(results.emplace_back(exhibit.panel(*stage)).columns);
    }
    const int rows = std::max(source.rows, results[0].rows);
    const bool named =
        !source.columnLabels.empty() || !results[0].columnLabels.empty() || !results[2].columnLabels.empty();
    const double biasHeight = !exhibit.has(stages::bQ) ? 0 : source.columns <= 8 ? 24 : 10;
    const double under = named ? 74 : 40;
    const double height = area.height() - under - 14 - (biasHeight > 0 ? biasHeight + 6 : 0);
    const double even = std::min(64.0, height / (source.columns + rows));
    const double bottom =
        std::min(rows * std::max(even, rows <= 5 ? 36.0 : 16.0), height * (cross       ? 0.5
                                                                           : rows < 32 ? 0.76
                                                                                       : 0.6));
    const double top = std::min(source.columns * 64.0, height - bottom);
    const double labels = sideLabelWidth(canvas, exhibit.queries + exhibit.keys, 2 * bottom);
    const double margin = named ? 40 : std::min(62.0, area.width() / 16);
    const double askers = cross ? sideLabelWidth(canvas, exhibit.queries, bottom) + 16 : 0;
    const std::vector<double> widths = sharedWidths(columns, area.width() - labels - 3 * margin - askers);
    area = centred({labels + 3 * margin + askers + std::accumulate(widths.begin(), widths.end(), 0.0),
                    area.height() - height + top + bottom},
                   area.center());
    takeBottom(area, under);

    const auto drawResult = [&](MatrixPanel panel, const QRectF& column, const QString& note) {
        panel.columnLabelsBelow = true;
        const PlacedMatrix placed =
            drawMatrix(canvas, panel, {column.left(), column.bottom() - bottom, column.width(), bottom});
        if (panel.columnLabels.empty()) {
            drawMatrixNote(canvas, panel, placed, note, column.width() + 30);
        }
        return placed.rect;
    };
    takeLeft(area, labels);
    const QRectF side = drawResult(source, takeLeft(area, widths[0]), QObject::tr("input"));
    if (cross) {
        MatrixPanel asking = exhibit.panel(stages::x);
        asking.showColumnLabels = false;
        drawMatrix(canvas, asking, {side.left(), area.top(), side.width(), top});
        drawFormula(canvas, symbolOf(stages::x), {side.right() + 4, area.top(), 30, 28}, 22, Qt::AlignLeft);
        drawFormula(canvas, symbolOf(sourceId), {side.right() + 4, side.top(), 46, 28}, 22, Qt::AlignLeft);
    } else {
        drawFormula(canvas, symbolOf(sourceId), {side.left(), side.top() - 38, side.width(), 32}, 27);
    }
    takeLeft(area, askers);
    const std::array notes{QObject::tr("queries"), QObject::tr("keys"), QObject::tr("values")};
    for (std::size_t index = 0; index < 3; ++index) {
        takeLeft(area, margin);
        const QRectF column = takeLeft(area, widths[index + 1]);
        const auto drawSymbol = [&](const MatrixPanel& panel, const QRectF& place, double size) {
            const double right =
                place.left() - 6 - sideLabelWidth(canvas, panel.sideLabels(), place.height());
            drawFormula(canvas, symbolOf(panel.stage),
                        {right - margin + 7, place.top(), margin - 7, place.height()}, size, Qt::AlignRight);
        };
        const Stage& made = exhibit.trace.at(results[index].stage);
        for (std::size_t input = 1; input < made.inputs.size(); ++input) {
            MatrixPanel parameters = exhibit.panel(made.inputs[input]);
            parameters.showRowLabels = index == 0 && !cross;
            parameters.showColumnLabels = false;
            const QRectF place(column.left(), column.top() + (input == 1 ? 0 : top + 8), column.width(),
                               input == 1 ? top : biasHeight);
            drawSymbol(parameters, place, input == 1 ? 25 : 19);
            drawMatrix(canvas, parameters, place);
        }
        results[index].showRowLabels = cross && index == 0; // Its rows are not those of the matrix beside it.
        results[index].entrance = Entrance::Computed;
        drawSymbol(results[index], drawResult(results[index], column, notes.at(index)), 27);
    }
}

/// Q, K and V over their heads' blocks or, with too many rows for both, only the blocks.
void drawSplit(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const Attention& attention = exhibit.result.attention;
    const int rows = static_cast<int>(std::max(exhibit.queries.size(), exhibit.keys.size()));
    const bool stacked = rows <= 8 || rows >= 32;
    const bool cross = exhibit.has(stages::xKeyValue);
    area.adjust(0, 34, 0, -32);
    const double height = std::min(rows * 64.0, stacked ? (area.height() - 34) / 2 : area.height());
    const double labels = sideLabelWidth(canvas, exhibit.queries + exhibit.keys, 2 * height);
    const double spread = std::min(22.0 * (attention.heads - 1), stacked ? 40.0 : 56.0);
    const double fixed = labels * (cross ? 2 : 1) + 3 * spread + 2 * 30;
    const int keyColumns = attention.query.outputs();
    const std::vector<double> widths = sharedWidths(
        {keyColumns, keyColumns, attention.heads * attention.valueWidth()}, area.width() - fixed);
    area = centred(
        {fixed + std::accumulate(widths.begin(), widths.end(), 0.0), stacked ? 2 * height + 34 : height},
        area.center());
    for (std::size_t index = 0; index < 3; ++index) {
        const bool labelled = index == 0 || (cross && index == 1);
        takeLeft(area, (index > 0 ? 30 : 0) + (labelled ? labels : 0));
        QRectF column = takeLeft(area, widths[index] + spread);
        const StageId id = *projections.at(index);
        MatrixPanel whole = exhibit.panel(id);
        const QRectF top = centred({widths[index] * attention.keyValueHeads() /
                                        (index == 0 ? attention.keyValueHeads() : attention.heads),
                                    height},
                                   {column.center().x(), column.top() + height / 2});
        drawFormula(canvas, symbolOf(id), {top.left(), top.top() - 35, top.width(), 30}, 27);
        const HeadBlocks blocks{id, top, takeBottom(column, height), spread, labelled};
        if (stacked) {
            whole.showRowLabels = labelled;
            whole.showColumnLabels = false;
            whole.columnBand = index == 2 ? attention.valueWidth() : attention.headWidth();
            drawHeadLinks(canvas, exhibit, blocks);
            drawMatrix(canvas, whole, top);
        }
        drawHeadBlocks(canvas, exhibit, blocks, true);
        if (!canvas.painted.matrices.empty() && !canvas.painted.matrices.back().showsNumbers &&
            widths[index] > 200) {
            drawLegend(canvas, whole.colors,
                       {top.center().x() + 22, top.top() - 24, widths[index] / 2 - 14, 14}, 11);
        }
    }
}

} // namespace

StepPage projectionPage(const Exhibit& exhibit) {
    QStringList formulas;
    for (const LayerStage* stage : projections) {
        const std::vector<StageId>& inputs = exhibit.trace.at(*stage).inputs;
        formulas << symbolOf(*stage) + "=" + symbolOf(inputs[0]) + symbolOf(inputs[1]) +
                        (inputs.size() > 2 ? "+" + symbolOf(inputs[2]) : "");
    }
    return {
        .title = QObject::tr("What does each token seek and offer?"),
        .formula = formulas.join("    "),
        .caption = Prose(
            exhibit.has(stages::xKeyValue) && exhibit.result.pass->sound
                ? QObject::tr("%1 gets only a {q:Query} (what it seeks), from its row of X. The {k:Keys} and "
                              "the {v:Values} come from the sound's frames, X_KV.")
            : exhibit.has(stages::xKeyValue)
                ? QObject::tr(
                      "%1 gets only a {q:Query} (what it seeks), from its row of X. The {k:Keys} (what is on "
                      "offer) and the {v:Values} (what is passed on) come from the other sentence, X_KV.")
            : exhibit.result.scene.weights == WeightSource::Identity
                ? QObject::tr("Without projections each W is the identity, so the {q:Query}, the {k:Key} and "
                              "the {v:Value} "
                              "of %1 are its own row. It can only look for tokens like itself.")
                : QObject::tr("What a word seeks is not what it offers, nor what it hands over. So the row "
                              "of %1 is multiplied "
                              "by three matrices, which give its {q:Query}, its {k:Key} and its {v:Value}."),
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
        .formula = QString("d_k=%1÷%2=%3").arg(sizes[0], sizes[1], sizes[2]),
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
                : Prose(QObject::tr("So that a word can ask several things at once, the %1 columns of {q:Q} "
                                    "go to %2 heads, %3 to "
                                    "each, and so do those of {k:K} and {v:V}. No number changes."),
                        sizes),
        .perHead = true,
        .picture = [&exhibit](Canvas& canvas, const QRectF& area) { drawSplit(canvas, exhibit, area); }};
}

} // namespace miradas
