// Two other ways to the same output: with a key/value cache, and by tiles.

#include "ui/figures/chart.h"
#include "ui/figures/labs/lab_figures.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

QString tiny(double difference) {
    return difference == 0
               ? QString("0")
               : figure(
                     niceCeiling(difference),
                     std::clamp(1 - static_cast<int>(std::ceil(std::log10(niceCeiling(difference) * 1.01))),
                                0, 12));
}

/// Two bars under a title: the usual way and the better one.
void drawSaving(Canvas& canvas, const QString& title, const QStringList& names, long long usual,
                long long better, double reach, QRectF area) {
    canvas.text(title, takeTop(area, 24), {15, canvas.theme.muted, Face::Bold}, Qt::AlignLeft);
    drawBarLabels(canvas, names, takeLeft(area, 130), 1);
    drawBars(
        canvas,
        {{static_cast<double>(usual), figure(usual)}, {static_cast<double>(better), figure(better), true}},
        area, canvas.theme.accent(), reach);
}

/// The last few tokens as chips, the newest in colour.
void drawTextSoFar(Canvas& canvas, const QStringList& tokens, int firstNew, QRectF line) {
    int first = static_cast<int>(tokens.size());
    double width = 0;
    const auto widthOf = [&](int token) {
        return std::min(line.width(), textWidth(tokens[token], 18, Face::Bold) + 22);
    };
    while (first > 0 && width + widthOf(first - 1) <= line.width()) {
        width += widthOf(--first);
    }
    for (int token = first; token < tokens.size(); ++token) {
        const QRectF chip = takeLeft(line, widthOf(token)).adjusted(0, 2, -5, -2);
        const bool isNew = token >= firstNew;
        canvas.box(chip, 7, isNew ? canvas.theme.accent() : canvas.theme.page, canvas.theme.border);
        canvas.text(tokens[token], chip,
                    {18, isNew ? canvas.theme.card : canvas.theme.ink, isNew ? Face::Bold : Face::Regular});
    }
}

void drawCacheStep(Canvas& canvas, const CacheRun& run, int step, QRectF area) {
    const int end = run.prompt + step;
    const int first = step == 0 ? 0 : end - 1;
    const QStringList tokens = labelsOf(run.tokens).first(end);
    drawTextSoFar(canvas, tokens, first, takeTop(area, 38));
    drawSaving(canvas, QObject::tr("Rows of K and V computed so far"),
               {QObject::tr("without a cache"), QObject::tr("with the cache")},
               run.rowsProjected(step, false), run.rowsProjected(step, true),
               static_cast<double>(run.rowsProjected(run.steps() - 1, false)), takeBottom(area, 84));
    const auto rowsOf = [&](const SharedMatrix& values, Role role, int from) {
        MatrixPanel panel = MatrixPanel::of(values.block(from, 0, end - from, values.columns()),
                                            ColorMap::forSigned(role, largestMagnitude(values.view())));
        panel.rowLabels = tokens.mid(from);
        panel.lit = {QRect(0, first - from, panel.columns, end - first)};
        return panel;
    };
    MatrixPanel weights = MatrixPanel::of(run.weights.block(0, 0, end, end), ColorMap::forWeights(1, end));
    weights.decimals = 2;
    weights.mask = run.mask.block(0, 0, end, end);
    weights.rowLabels = weights.columnLabels = tokens;
    weights.lit = {QRect(0, first, end, end - first)};
    const QString kept = QObject::tr("%1 reused, %2 new").arg(figure(first), figure(end - first));
    drawEquation(canvas,
                 {{symbolOf(stages::k), rowsOf(run.keys, Role::Key, 0), kept},
                  {" "},
                  {symbolOf(stages::v), rowsOf(run.values, Role::Value, 0), kept},
                  {" "},
                  {symbolOf(stages::q), rowsOf(run.queries, Role::Query, first), QObject::tr("only the new")},
                  {"→"},
                  {symbolOf(Site{&stages::weights}), weights, QObject::tr("weights")}},
                 area);
}

/// The whole matrix of scores as a ghost, in which only the present tile exists.
void drawTiles(Canvas& canvas, const Result& result, const FlashRun& run, int step, QRectF area) {
    const QStringList queries = labelsOf(result.maps().queries);
    const QStringList keys = labelsOf(result.maps().keys);
    const double side = std::min(area.width() - 130, area.height() - 80);
    const QSizeF labels(sideLabelWidth(canvas, queries, side), topLabelHeight(canvas, keys, side));
    const QRectF frame =
        centred(QSizeF(side, side) + labels, area.center()).adjusted(labels.width(), labels.height(), 0, 0);
    const PlacedMatrix whole{
        .rect = frame, .rows = static_cast<int>(queries.size()), .columns = static_cast<int>(keys.size())};
    drawSideLabels(canvas, queries, whole, -1);
    drawTopLabels(canvas, keys, whole, -1, false);
    int index = 0;
    for (int row = 0; row < whole.rows; row += run.tileSide) {
        for (int column = 0; column < whole.columns; column += run.tileSide, ++index) {
            const QRectF rect = (whole.rectOf(QRect(column, row, run.tileSide, run.tileSide)) & frame)
                                    .adjusted(1.5, 1.5, -1.5, -1.5);
            canvas.box(rect, 4, index < step ? canvas.theme.page : QColor(), canvas.theme.border);
            canvas.text(index < step ? "✓" : "", rect, {14, canvas.theme.hatchLine});
            if (index == step) {
                drawMatrix(
                    canvas,
                    MatrixPanel::of(SharedMatrix(run.tile.scores),
                                    ColorMap::forSigned(
                                        Role::Attention,
                                        result.trace.at(stages::masked(result.focus.head)).values.extent())),
                    rect);
                canvas.box(rect, 4, {}, canvas.theme.accent(), 2.2);
            }
        }
    }
}

std::vector<Piece> piecesOfState(const Result& result, const FlashRun& run, bool finished) {
    const Tile& tile = run.tile;
    const int first = finished ? 0 : tile.firstQuery;
    const int rows = finished ? run.output.rows() : static_cast<int>(tile.scores.rows());
    const auto piece = [&](const QString& symbol, const Matrix& now, const Matrix& before, Role role,
                           const QString& note) {
        MatrixPanel panel = MatrixPanel::of(SharedMatrix(now.middleRows(first, rows)),
                                            ColorMap::forSigned(role, largestMagnitude(now)));
        panel.before =
            finished || tile.firstKey == 0 ? SharedMatrix() : SharedMatrix(before.middleRows(first, rows));
        panel.rowLabels = labelsOf(result.maps().queries).mid(first, rows);
        return Piece{symbol, panel, note};
    };
    const Piece sum = piece("\\n{l}", run.after.sum, run.before.sum, Role::Neutral, QObject::tr("sum"));
    const Piece output =
        piece("\\v{o}", run.after.output, run.before.output, Role::Value, QObject::tr("output"));
    if (finished) {
        return {
            output,
            {"÷"},
            sum,
            {"="},
            piece(symbolOf(stages::headOutput(result.focus.head)), run.output.view(), {}, Role::Value, {})};
    }
    return {piece("\\a{m}", run.after.maximum, run.before.maximum, Role::Attention, QObject::tr("max")),
            {" "},
            sum,
            {" "},
            output};
}

} // namespace

StepPage cacheLabPage(const Result& result) {
    const CacheRun& run = *result.lab->cache;
    const int step = result.lab->view.step;
    const QStringList figures{quoted(QString::fromStdString(run.tokens[run.prompt + step - 1].label)),
                              figure(run.prompt + step - 1), tiny(run.difference)};
    Prose caption(
        step == 0 ? QObject::tr("A decoder writes a token at a time, and none may look ahead. So a token's "
                                "{k:Key} and {v:Value} never change once computed, and can be kept.")
        : run.generated ? QObject::tr("The model has written %1. Only its row is computed; the {k:Keys} and "
                                      "{v:Values} of the earlier tokens (%2) come from the cache.")
                        : QObject::tr("%1 arrives. Only its row is computed; the {k:Keys} and {v:Values} of "
                                      "the earlier tokens (%2) come from the cache."),
        figures);
    if (step == run.steps() - 1) {
        caption = caption +
                  Prose(QObject::tr("The outputs differ from full causal attention by at most %3."), figures);
    }
    return {.title = QObject::tr("What need not be computed again?"),
            .formula = R"(\a{a_t}=\text{softmax}\paren{\q{q_t}\k{K^{\text{T}}}÷\sqrt{d_k}})",
            .caption = caption,
            .picture = [&run, step](Canvas& canvas, const QRectF& area) {
                drawCacheStep(canvas, run, step, area);
            }};
}

StepPage flashLabPage(const Result& result) {
    const FlashRun& run = *result.lab->flash;
    const int step = result.lab->view.step;
    const bool finished = step == run.tiles;
    int row = 0;
    const float correction = run.tile.correction.col(0).minCoeff(&row);
    const QStringList figures{
        quoted(QString::fromStdString(result.maps().queries[run.tile.firstQuery + row].label)),
        brief(correction), tiny(run.difference), figure(run.scores)};
    const QString caption =
        finished
            ? QObject::tr(
                  "Dividing by the sum gives the plain algorithm's output, to within %3. All %4 scores were "
                  "still computed: FlashAttention saves memory, and the arithmetic stays quadratic.")
        : run.tile.firstKey == 0
            ? QObject::tr(
                  "Only this tile of scores exists. Each of its rows keeps three things: the maximum so far "
                  "({a:m}), the sum of exponentials ({n:l}) and the Values mixed so far ({v:o}).")
        : correction < 1
            ? QObject::tr("This tile has a higher score for %1, so its maximum rises. What it had gathered "
                          "is multiplied by {a:%2} to match, and the tile is added.")
            : QObject::tr("No maximum rises in this tile, so nothing needs correcting: it is simply added, "
                          "and then thrown away.");
    return {.title = QObject::tr("Is the whole matrix ever needed?"),
            .formula = R"(\n{l}←\n{l}·e^{\a{m}−\a{m'}}+\text{Σ} e^{s−\a{m'}})",
            .caption = Prose(caption, figures),
            .picture = [&result, &run, step, finished](Canvas& canvas, QRectF area) {
                drawTiles(canvas, result, run, step, takeFirst(canvas, area, 0.48));
                takeLeft(area, 16);
                drawSaving(canvas, QObject::tr("Numbers in use at once, at most"),
                           {QObject::tr("plain"), QObject::tr("by tiles")}, run.plainNumbers,
                           run.tiledNumbers, 0, takeBottom(area, 84));
                drawEquation(canvas, piecesOfState(result, run, finished), area);
            }};
}

} // namespace miradas
