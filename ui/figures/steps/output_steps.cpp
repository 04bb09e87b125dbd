// From attention weights to the layer's output.

#include "core/analysis/contributions.h"
#include "ui/figures/chart.h"
#include "ui/figures/formula.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/head_blocks.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// The followed row of the head's output, as a column sum of weighted value rows.
void drawValueMix(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const SharedMatrix& weights = exhibit.trace.at(exhibit.ofHead(stages::weights)).values;
    const int room = std::clamp(static_cast<int>((area.height() - 70) / 30), 3, 8);
    const LeadingTerms leading =
        leadingTerms({weights.row(exhibit.query), weights.row(exhibit.query) + weights.columns()},
                     weights.columns() <= room ? room : room - 1);
    const Matrix all = weightedValues(exhibit.trace, exhibit.head, exhibit.query);
    Matrix mix(leading.shown.size() + (leading.others > 0 ? 1 : 0), all.cols());
    mix.topRows(leading.shown.size()) = all(leading.shown, Eigen::all);
    if (leading.others > 0) {
        mix.bottomRows(1) = all.colwise().sum() - mix.topRows(leading.shown.size()).colwise().sum();
    }
    const int rows = mix.rows();
    const int columns = mix.cols();
    const double pitch = std::min(48.0, (area.height() - 42) / (rows + 1));
    const double width = std::min(58.0 * columns, (area.width() - 150) / 2);
    area = centred({2 * width + 150, 42 + pitch * (rows + 1)}, area.center());
    canvas.fittedText(QObject::tr("The mix for %1").arg(exhibit.quotedQuery()), takeTop(area, 30),
                      {15, theme.muted, Face::Bold}, Qt::AlignLeft);

    const MatrixPanel source = exhibit.panel(exhibit.ofHead(stages::headV));
    const ColorMap& colors = source.colors;
    const int weightDecimals = exhibit.panel(exhibit.ofHead(stages::weights)).decimals;

    MatrixPanel weighted = MatrixPanel::of(SharedMatrix(mix), colors);
    drawMatrix(canvas, weighted, {area.right() - width, area.top(), width, pitch * rows});
    for (int row = 0; row < rows; ++row) {
        QRectF line = takeTop(area, pitch);
        if (row == std::ssize(leading.shown)) {
            canvas.text(
                QObject::tr("%1 more, weighing %2").arg(figure(leading.others), percent(leading.remainder)),
                line.adjusted(0, 0, -width - 10, 0), {14, theme.muted}, Qt::AlignRight);
            continue;
        }
        const int key = leading.shown[row];
        canvas.fittedText(exhibit.keys[key], takeLeft(line, 62), {15, theme.ink}, Qt::AlignRight);
        canvas.fittedText(figure(weights(exhibit.query, key), weightDecimals), takeLeft(line, 50),
                          {16, theme.accent(), Face::Bold}, Qt::AlignRight);
        canvas.text("×", takeLeft(line, 18), {15, theme.muted});
        MatrixPanel value = MatrixPanel::of(source.values.block(key, 0, 1, columns), colors);
        value.decimals = source.decimals;
        drawMatrix(canvas, value, takeLeft(line, width));
        canvas.text("≈", takeLeft(line, 20), {15, theme.muted});
    }
    const double rule = takeTop(area, 12).center().y();
    const QRectF total = takeRight(area, width);
    canvas.line({total.left() - 20, rule}, {total.right(), rule}, theme.ink, 1.5);
    canvas.text(QObject::tr("sum"), area.adjusted(0, 0, -10, 0), {15, theme.ink, Face::Medium},
                Qt::AlignRight);
    weighted = MatrixPanel::of(exhibit.trace.at(exhibit.ofHead(stages::headOutput))
                                   .values.matrix()
                                   .block(exhibit.query, 0, 1, columns),
                               colors);
    weighted.lit = {QRect(0, 0, columns, 1)};
    drawMatrix(canvas, weighted, total);
}

void drawConcat(Canvas& canvas, const Exhibit& exhibit, const QRectF& area) {
    const Attention& attention = exhibit.result.attention;
    MatrixPanel whole = exhibit.panel(stages::concat);
    whole.columnBand = attention.valueWidth();
    const bool stacked = whole.rows <= 8 || whole.rows >= 32;
    whole.showColumnLabels = false;
    whole.showRowLabels = stacked;
    const double height =
        std::min(whole.rows * 64.0, stacked ? (area.height() - 106) / 2 : area.height() - 80);
    const double labels = sideLabelWidth(canvas, whole.rowLabels, height);
    const double gaps = std::min(70.0 * (attention.heads - 1), area.width() / (stacked ? 6 : 14));
    const double room = area.width() - gaps - labels - 50;
    const double width = std::min(whole.columns * 80.0, stacked ? room : room / 2 - 30);
    HeadBlocks blocks{stages::concat, {}, {}, gaps, true};
    if (stacked) {
        QRectF column = centred({width, 2 * height + 32}, area.center() + QPointF(labels / 2 - 20, -3));
        blocks.apart = takeTop(column, height).adjusted(-gaps / 2, 0, gaps / 2, 0);
        blocks.whole = takeBottom(column, height);
        drawHeadLinks(canvas, exhibit, blocks);
    } else {
        QRectF line = centred({2 * width + gaps + 60, height}, area.center() + QPointF(labels / 2 - 20, -3));
        blocks.apart = takeLeft(line, width + gaps);
        blocks.whole = takeRight(line, width);
        canvas.arrow({line.left() + 14, line.center().y()}, {line.right() - 14, line.center().y()},
                     canvas.theme.muted, 2);
    }
    canvas.painter.setOpacity(canvas.phase(0.86, 0.9));
    drawMatrixNote(canvas, whole, drawMatrix(canvas, whole, blocks.whole),
                   QObject::tr("all the heads, side by side"), area.width());
    drawFormula(canvas, symbolOf(stages::concat), {blocks.whole.right() + 12, blocks.whole.top(), 40, height},
                27, Qt::AlignLeft);
    canvas.painter.setOpacity(1);
    drawHeadBlocks(canvas, exhibit, blocks, false);
}

int followedOutputColumn(const Exhibit& exhibit) {
    return kindOf(exhibit.selected.stage).step == Step::Output ? exhibit.selected.column : 0;
}

void drawHeadShares(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const int column = followedOutputColumn(exhibit);
    const std::vector<double> shares = headShares(exhibit.trace, exhibit.query, column);
    const int room = std::clamp(static_cast<int>((area.height() - 50) / 22) - 2, 2, 12);
    const LeadingTerms leading = leadingTerms(shares, std::ssize(shares) <= room ? room : room - 1);
    QStringList labels;
    std::vector<Bar> bars;
    const auto addBar = [&](const QString& label, double value, bool emphasised = false) {
        labels << label;
        bars.push_back({value, brief(value), emphasised});
    };
    for (const int head : leading.shown) {
        addBar(headName(head), shares[head]);
    }
    if (leading.others > 0) {
        addBar(QObject::tr("%1 more").arg(figure(leading.others)), leading.remainder);
    }
    if (exhibit.has(stages::bO)) {
        addBar(QObject::tr("bias"), exhibit.trace.value({stages::bO, 0, column}));
    }
    addBar(QObject::tr("sum"), exhibit.trace.value({stages::output, exhibit.query, column}), true);
    area = centred({area.width(), std::min(area.height(), 50 + 46.0 * labels.size())}, area.center());
    drawProse(
        canvas,
        Prose(QObject::tr("Each head's share of %1, column %2"), {exhibit.quotedQuery(), figure(column + 1)}),
        takeTop(area, 46), {15, canvas.theme.muted, Face::Bold});
    drawBarLabels(canvas, labels, takeLeft(area, 82), static_cast<int>(labels.size()) - 1);
    drawBars(canvas, bars, area, canvas.theme.of(Role::Output));
}

} // namespace

StepPage valuesPage(const Exhibit& exhibit) {
    int best = 0;
    const float weight =
        exhibit.trace.at(exhibit.ofHead(stages::weights)).values.view().row(exhibit.query).maxCoeff(&best);
    const Prose opening(QObject::tr(
        "This is how context gets in: each token's new row is a mix of the {v:Value} rows, in the "
        "proportions that its {a:weights} give."));
    return {.title = QObject::tr("What does each token take away?"),
            .formula = R"(\v{H}=\a{A}\v{V})",
            .caption = opening +
                       (exhibit.queryIsBlind()
                            ? Prose(QObject::tr("The mask leaves %1 no key to look at, so it takes nothing."),
                                    {exhibit.quotedQuery()})
                            : Prose(QObject::tr("%1 gives most weight to %2: {a:%3}."),
                                    {exhibit.quotedQuery(), quoted(exhibit.keys[best]), percent(weight)})),
            .perHead = true,
            .picture = [&exhibit](Canvas& canvas, QRectF area) {
                const std::vector<Piece> pieces{
                    exhibit.piece(exhibit.ofHead(stages::weights), QObject::tr("weights")),
                    {"×"},
                    exhibit.piece(exhibit.ofHead(stages::headV), QObject::tr("values")),
                    {"="},
                    exhibit.piece(exhibit.ofHead(stages::headOutput), QObject::tr("mix"))};
                // With an ordinary sentence, the mix would leave the map without numbers.
                const bool mixes = (exhibit.keys.size() <= 6 || exhibit.keys.size() >= 32) &&
                                   !exhibit.guessing &&
                                   !exhibit.trace.at(exhibit.ofHead(stages::headOutput)).intervention;
                if (const auto aside =
                        mixes ? takeAside(area, {std::max(310.0, area.width() * 0.36), 160}, pieces)
                              : std::nullopt) {
                    drawValueMix(canvas, exhibit, *aside);
                }
                drawEquation(canvas, pieces, area);
            }};
}

StepPage concatPage(const Exhibit& exhibit) {
    const Attention& attention = exhibit.result.attention;
    const QString last = symbolOf(stages::headOutput(attention.heads - 1));
    const QString listed = attention.heads == 1 ? last
                                                : symbolOf(stages::headOutput(0)) +
                                                      (attention.heads == 2 ? ", " : ", …, ") + last;
    return {
        .title = QObject::tr("How do the heads come back together?"),
        .formula = R"(\v{C}=\text{Concat}\paren{)" + listed + "}",
        .caption = Prose(
            QObject::tr(
                "So that no head's finding is lost, the results are put side by side: %1 has %2 × %3 = %4 "
                "numbers. Nothing has been mixed between heads yet."),
            {exhibit.quotedQuery(), figure(attention.heads), figure(attention.valueWidth()),
             figure(attention.heads * attention.valueWidth())}),
        .picture = [&exhibit](Canvas& canvas, const QRectF& area) { drawConcat(canvas, exhibit, area); }};
}

StepPage outputPage(const Exhibit& exhibit) {
    const SharedMatrix& output = exhibit.trace.at(stages::output).values;
    return {.title = QObject::tr("How are the heads combined?"),
            .formula = QString(R"(\o{O}=\v{C}\o{W_O})") + (exhibit.has(stages::bO) ? R"(+\o{b_O})" : ""),
            .caption = Prose(QObject::tr("Each head has its own columns, so {o:W_O} mixes them back into "
                                         "those of the word. The output "
                                         "is %1, like the input: one row per token, now with its context."),
                             {shape({output.rows(), output.columns()})}),
            .picture = [&exhibit](Canvas& canvas, QRectF area) {
                Piece concat = exhibit.piece(stages::concat, QObject::tr("heads"));
                Piece weight = exhibit.piece(stages::wO);
                concat.panel->columnBand = weight.panel->rowBand = exhibit.result.attention.valueWidth();
                std::vector<Piece> pieces{
                    concat, {"×"}, weight, {"="}, exhibit.piece(stages::output, QObject::tr("output"))};
                if (exhibit.has(stages::bO)) {
                    pieces.insert(pieces.begin() + 3,
                                  {{"+"}, exhibit.piece(stages::bO, QObject::tr("bias"))});
                }
                if (const auto aside =
                        exhibit.guessing || !pieces.back().panel->columnLabels.empty()
                            ? std::nullopt
                            : takeAside(area, {std::max(200.0, area.width() * 0.23), 130}, pieces)) {
                    drawHeadShares(canvas, exhibit, *aside);
                }
                drawEquation(canvas, pieces, area);
            }};
}

} // namespace miradas
