// Tables with a row for each word: their vectors as they enter, and the followed word's weights in every
// head.

#include "ui/figures/axis_names.h"
#include "ui/figures/chart.h"
#include "ui/figures/follow/follow_parts.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/terms.h"

#include <numeric>

namespace miradas {
namespace {

/// `count` consecutive numbers below `total`, as nearly around `middle` as they can be.
std::vector<int> windowAround(int middle, int count, int total) {
    std::vector<int> window(std::min(count, total));
    std::iota(window.begin(), window.end(), std::clamp(middle - count / 2, 0, std::max(0, total - count)));
    return window;
}

void drawLikeness(Canvas& canvas, const Exhibit& exhibit, const WordRows& rows, const QRectF& column) {
    const std::vector<double> likeness = likenessOfRows(exhibit.trace.at(stages::x).values, exhibit.query);
    std::vector<Bar> bars;
    bars.reserve(rows.shown.size());
    for (const int word : rows.shown) {
        bars.push_back({likeness[word], figure(likeness[word], 2), word == exhibit.query});
    }
    canvas.fittedText(QObject::tr("Likeness to %1 (cosine)").arg(exhibit.quotedQuery()),
                      {column.left(), rows.top - 28, column.width(), 24},
                      {16, canvas.theme.of(Role::Neutral), Face::Bold}, Qt::AlignLeft);
    drawBars(canvas, bars, rows.cells(column), canvas.theme.of(Role::Neutral));
}

} // namespace

void drawWordAmongOthers(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const int words = static_cast<int>(exhibit.queries.size());
    WordRows rows{windowAround(exhibit.query, words < 32 ? words : 13, words)};
    drawWordChooser(canvas, exhibit, area, words < 32 || exhibit.result.pass->picture);
    MatrixPanel x = excerptOf(exhibit, stages::x, rows.shown);
    x.entrance = Entrance::None;
    x.showColumnLabels = true;
    const bool learned = exhibit.result.pass->isLearned();
    const QRectF aside = takeLast(canvas, area, learned ? 0.42 : 0);
    const double width = std::min(78.0 * x.columns, area.width() - (learned ? 160 : 170));
    const double heading = x.columnLabels.empty() ? 30 : topLabelHeight(canvas, x.columnLabels, width);
    rows.pitch = std::min(64.0, (area.height() - heading - 6) / rows.count());
    const double labels = rows.labelWidth(exhibit.queries);
    area = centred({labels + width, heading + rows.count() * rows.pitch}, area.center());
    rows.top = area.top() + heading;
    const QColor colour = canvas.theme.of(Role::Query);
    canvas.box(rows.line(exhibit.query - rows.shown.front(), area).adjusted(0, -0.5, 4, 0.5), 8,
               canvas.theme.tint(colour, 0.07), colour, 1.6);
    drawRowWords(canvas, exhibit, rows, exhibit.queries, takeLeft(area, labels), true);
    if (x.columnLabels.empty()) {
        canvas.text(QObject::tr("%1 numbers for each token").arg(figure(x.columns)),
                    takeTop(area, heading).adjusted(-60, 0, 60, 0),
                    {16, canvas.theme.of(Role::Neutral), Face::Bold});
    }
    drawMatrix(canvas, x, rows.cells(area));
    for (int row = 1; x.columns > 24 && row < x.rows; ++row) {
        canvas.painter.fillRect(
            QRectF(area.left() - 1, rows.top + row * rows.pitch - 1.4, area.width() + 2, 2.8),
            canvas.theme.card);
    }
    if (learned) {
        drawLikeness(canvas, exhibit, rows, aside.adjusted(16, 0, 0, 0));
    }
}

void drawHeadColumns(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Result& result = exhibit.result;
    std::vector<int> heads = windowAround(exhibit.head, 12, result.attention.heads);
    std::erase_if(heads, [&](int head) { return weightsOfHead(result, head).empty(); });
    WordRows rows{keysThatMatter(result, exhibit.query, heads)};
    rows.others = static_cast<int>(exhibit.keys.size() - std::ssize(rows.shown));
    const bool asksItself = result.focus.stack != Stack::Cross;
    drawWordChooser(canvas, exhibit, area, asksItself && (rows.others == 0 || result.pass->picture));

    constexpr double heading = 48;
    rows.pitch = std::min(62.0, (area.height() - heading - 4) / rows.count());
    const double labels = rows.labelWidth(exhibit.keys);
    const double width = std::min(290.0, (area.width() - labels) / std::ssize(heads));
    area = centred({labels + width * std::ssize(heads), heading + rows.count() * rows.pitch}, area.center());
    rows.top = area.top() + heading;
    for (int row = 0; row < rows.count(); row += 2) {
        canvas.box(rows.line(row, area), 6, theme.tint(theme.ink, 0.03));
    }
    if (std::ssize(heads) < result.attention.heads) {
        canvas.fittedText(QObject::tr("%1 of %2").arg(heads.size()).arg(result.attention.heads),
                          {area.left(), rows.top - 28, labels - 10, 24}, {15, theme.muted}, Qt::AlignRight);
    }
    drawRowWords(canvas, exhibit, rows, exhibit.keys, takeLeft(area, labels), asksItself);
    for (const int head : heads) {
        const QRectF column = takeLeft(area, width).adjusted(4, 0, -2, 0);
        const QString name = width > 90 ? headName(head) : QString::number(shownNumber(head));
        QString label = relationName(result.scene, head);
        if (label.isEmpty() && exhibit.queries.size() >= 5) {
            label = headLabel(result.maps().layers[result.focus.layer][head].scores, result.maps().keys);
        }
        QRectF title(column.left(), column.top(), column.width(), heading - 4);
        canvas.hotspot({"column:" + QString::number(head + 1),
                        title,
                        [head](Scene&, View& view) { view = atHead(view, head); },
                        width > 120 ? QString() : label,
                        {},
                        headName(head)});
        if (width > 120 && !label.isEmpty()) {
            canvas.fittedText(label, takeBottom(title, 20), {15, theme.muted}, Qt::AlignLeft);
        }
        canvas.text(name, takeBottom(title, 24),
                    {17, head == exhibit.head ? theme.accent() : theme.ink, Face::Bold}, Qt::AlignLeft);
        MatrixPanel weights = MatrixPanel::of(weightsOfHead(result, head), heatmapColors(result));
        weights.stage = stages::weights(head);
        weights.mask = result.attention.mask;
        weights.rowLabels = exhibit.queries;
        weights.columnLabels = exhibit.keys;
        exhibit.annotate(weights);
        canvas.painter.setOpacity(asks(result, head, exhibit.query) ? 1 : 0.55);
        drawWeightBars(canvas, exhibit, weights, rows, column, 1,
                       std::vector(head == exhibit.head ? 0 : rows.shown.size(), 0.0));
        canvas.painter.setOpacity(1);
    }
}

} // namespace miradas
