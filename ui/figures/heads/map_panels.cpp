// Three ways to read one map: as a matrix, as lines between two columns, and as tinted text.

#include "core/analysis/steps.h"
#include "core/graph/explanation.h"
#include "ui/figures/equation.h"
#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"
#include "ui/figures/reading_order.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// What pointing at a token does: it becomes the query, or in cross-attention's keys, the key.
Hotspot tokenSpot(const HeadsExhibit& exhibit, bool asQuery, int token, const QRectF& rect,
                  const QString& tooltip = {}) {
    Cell cell = exhibit.selected;
    (asQuery ? cell.row : cell.column) = token;
    return {QString(asQuery ? "query:%1" : "key:%1").arg(token + 1),
            rect,
            [cell](Scene&, View& view) { view = pinning(view, cell); },
            tooltip,
            cell,
            (asQuery ? exhibit.queries : exhibit.keys)[token]};
}

} // namespace

/// Letters the two texts of a pair, above their columns and to the right of their rows.
static void markTexts(Canvas& canvas, const PlacedMatrix& placed, QPoint border) {
    const QRectF& map = placed.rect;
    const QPointF corner = placed.rectOf(QRect(border, QSize(1, 1))).topLeft();
    const double x = std::clamp(corner.x(), map.left(), map.right());
    const double y = std::clamp(corner.y(), map.top(), map.bottom());
    const auto mark = [&](const char* letter, const QRectF& band) {
        if (std::min(band.width(), band.height()) >= 12) {
            const QColor colour = canvas.theme.of(Role::Key);
            canvas.box(band.adjusted(1, 1, -1, -1), 4, canvas.theme.tint(colour, 0.16));
            canvas.text(letter, band, {14, colour, Face::Bold});
        }
    };
    mark("A", {map.left(), map.top() - 22, x - map.left(), 20});
    mark("B", {x, map.top() - 22, map.right() - x, 20});
    mark("A", {map.right() + 2, map.top(), 20, y - map.top()});
    mark("B", {map.right() + 2, y, 20, map.bottom() - y});
}

MatrixPanel panelOf(const ShownMap& map, const ColorMap& colors) {
    MatrixPanel panel = MatrixPanel::of(map.weights, colors);
    panel.mask = map.mask;
    panel.decimals = colors.top < 0.1 ? 3 : 2;
    panel.rowAxis = "shown queries";
    panel.columnAxis = "shown keys";
    panel.rowLabels = labelsOf(map.queries.tokens);
    panel.columnLabels = labelsOf(map.keys.tokens);
    panel.columnLabelsBelow = true;
    panel.border = {startOfSecond(map.keys.tokens), startOfSecond(map.queries.tokens)};
    return panel;
}

void drawLargeMap(Canvas& canvas, const MatrixPanel& panel, QRectF area) {
    if (!panel.border.isNull()) {
        area.adjust(0, 22, -22, 0);
    }
    const double height = std::min(area.height() - 30, 110.0 * panel.rows);
    const double side = sideLabelWidth(canvas, panel.rowLabels, height);
    const double width = std::min({area.width() - side, 124.0 * panel.columns,
                                   std::max(1.5 * height, 1.25 * height * panel.columns / panel.rows)});
    const double below = topLabelHeight(canvas, panel.columnLabels, width);
    area = centred({side + width, std::min(area.height(), height + below)}, area.center());
    const PlacedMatrix placed = drawMatrix(canvas, panel, area.adjusted(side, 0, 0, -below));
    if (!panel.border.isNull()) {
        markTexts(canvas, placed, panel.border);
    }
}

void drawLines(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    const SharedMatrix& weights = exhibit.map.weights;
    area = centred({std::min(area.width(), 560.0),
                    std::min(area.height(), 46.0 * std::max(weights.rows(), weights.columns()))},
                   area.center());
    const double labels = std::min(area.width() / 3.5, 120.0);
    const QRectF left = takeLeft(area, labels);
    const QRectF right = takeRight(area, labels + 40);
    const auto yOf = [&](int index, int count) { return area.top() + (index + 0.5) * area.height() / count; };
    const auto drawLine = [&](int query, int key, double strength) {
        const double weight = weights(query, key) / std::max(1e-9F, exhibit.map.largest);
        QColor colour = canvas.theme.accent();
        colour.setAlphaF(static_cast<float>(weight > 0 ? std::min(1.0, std::sqrt(weight)) * strength : 0));
        canvas.line({area.left(), yOf(query, weights.rows())}, {area.right(), yOf(key, weights.columns())},
                    colour, strength < 1 ? 1 : 1 + 4 * (weight > 0 ? weight : 0));
    };
    // Beside the selected query's lines, each other query's strongest, as far as they can be told apart.
    constexpr int mostLines = 240;
    const int stride = weights.rows() / mostLines + 1;
    for (int query = 0; query < weights.rows(); ++query) {
        const bool followed = query == exhibit.selected.row;
        if (followed || query % stride == 0) {
            const int count = followed ? 32 : std::max(1, mostLines / weights.rows());
            for (const int key :
                 leadingTerms({weights.row(query), weights.row(query) + weights.columns()}, count).shown) {
                drawLine(query, key, followed ? 1 : 0.3);
            }
        }
    }
    for (const bool asQuery : {true, false}) {
        const QStringList& names = asQuery ? exhibit.queries : exhibit.keys;
        const int count = static_cast<int>(names.size());
        const int chosen = asQuery ? exhibit.selected.row : exhibit.selected.column;
        const double pitch = area.height() / count;
        const double size = std::clamp(pitch * 0.8, canvas.smallestText(), 17.0);
        const int every = static_cast<int>(std::ceil(size / pitch));
        for (int token = 0; token < count; ++token) {
            QRectF line = centred({(asQuery ? left : right).width() - 12, pitch},
                                  {(asQuery ? left : right).center().x(), yOf(token, count)});
            canvas.hotspot(tokenSpot(exhibit, asQuery, token, line));
            if (token != chosen && (token % every != 0 || std::abs(token - chosen) < every)) {
                continue;
            }
            if (!asQuery) {
                canvas.text(percent(weights(exhibit.selected.row, token)), takeRight(line, 50),
                            {size - 2, canvas.theme.muted}, Qt::AlignRight);
            }
            canvas.text(names[token], line,
                        {size, canvas.theme.ink, token == chosen ? Face::Bold : Face::Regular},
                        asQuery ? Qt::AlignRight : Qt::AlignLeft);
        }
    }
}

void drawTintedText(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    if (exhibit.result.pass->picture) {
        drawOverPictures(canvas, exhibit, {}, area);
        return;
    }
    const int query = exhibit.selected.row;
    const SharedMatrix row = exhibit.map.weights.block(query, 0, 1, exhibit.map.weights.columns());
    const ColorMap colors = ColorMap::forWeights(largestMagnitude(row.view()), row.columns());
    drawLegend(canvas, colors,
               drawHint(canvas,
                        QObject::tr("Tinted by the attention of %1").arg(quoted(exhibit.queries[query])),
                        area),
               12);
    const auto layOutWords = [&](double size) {
        return flowedTokens(exhibit.map.keys.tokens, size, area.width());
    };
    const double size = std::floor(
        largestThatFits(std::max(3, canvas.setting.leastText), canvas.setting.leastText > 0 ? 17 : 30,
                        [&](double tried) { return layOutWords(tried).back().bottom() <= area.height(); }));
    const std::vector<QRectF> places = layOutWords(size);
    const QPointF corner =
        area.center() - std::accumulate(places.begin(), places.end(), QRectF(), std::bit_or()).center();
    const QImage tints = colors.colorize(row.view(), canvas.theme);
    const bool sameSentence = exhibit.result.focus.stack != Stack::Cross;
    for (int key = 0; key < row.columns(); ++key) {
        const QRectF rect = places[key].translated(corner);
        const QColor fill(tints.pixel(key, 0));
        canvas.painter.fillRect(rect, fill);
        if (sameSentence && exhibit.map.rowOfKey(key) == query) {
            canvas.box(rect, 3, {}, canvas.theme.ink, 2);
        }
        if (size >= 7) {
            canvas.text(exhibit.keys[key], rect, {size, canvas.theme.inkOn(fill)});
        }
        canvas.hotspot(tokenSpot(exhibit, sameSentence, sameSentence ? exhibit.map.rowOfKey(key) : key, rect,
                                 exhibit.keys[key] + ": " + percent(row(0, key))));
    }
}

} // namespace miradas
