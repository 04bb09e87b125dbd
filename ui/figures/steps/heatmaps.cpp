#include "ui/figures/steps/heatmaps.h"

#include "core/analysis/follow.h"
#include "ui/figures/arcs.h"
#include "ui/figures/axis_names.h"
#include "ui/figures/equation.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"
#include "ui/figures/picture.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

struct HeatmapGrid {
    int columns = 1;
    int rows = 1;
    QSizeF map{0, 0};
    double gap = 0;
    double title = 0;
    double sideLabels = 0;
    double bottomLabels = 0;

    QSizeF size() const {
        return {sideLabels + columns * (map.width() + gap) - gap,
                rows * (title + map.height() + gap / 2) - gap / 2 + bottomLabels};
    }
};

HeatmapGrid gridFor(const Canvas& canvas, const MatrixPanel& panel, int count, QSizeF room,
                    bool labelled = true) {
    const double aspect = std::clamp(1.0 * panel.columns / panel.rows, 0.4, 2.5);
    const auto gridOf = [&](int columns, double height) {
        HeatmapGrid grid{columns, (count + columns - 1) / columns, {height * aspect, height}};
        grid.gap = std::clamp(height / 9, 5.0, 34.0);
        grid.title = std::clamp(height / 5, 15.0, 28.0);
        // Labels on a thumbnail would name too few of its rows to help.
        if (labelled && height >= std::min(100.0, 9.0 * panel.rows)) {
            grid.sideLabels = sideLabelWidth(canvas, panel.rowLabels, height);
            grid.bottomLabels = topLabelHeight(canvas, panel.columnLabels, height * aspect);
        }
        return grid;
    };
    HeatmapGrid best;
    for (int rows = 1; rows <= count && rows * best.map.height() < room.height(); ++rows) {
        const int columns = (count + rows - 1) / rows;
        const double height =
            largestThatFits(2, std::min(room.height(), 130.0 * panel.rows), [&](double tried) {
                const QSizeF size = gridOf(columns, tried).size();
                return size.width() <= room.width() && size.height() <= room.height();
            });
        best = height > best.map.height() ? gridOf(columns, height) : best;
    }
    // Spare width makes the cells wider, which lets numbers and upright labels in sooner.
    const double spare = (room.width() - best.size().width()) / best.columns;
    const HeatmapGrid square = best;
    best.map.rwidth() += std::clamp(spare, 0.0, panel.columns <= 16 ? best.map.width() * 0.45 : 0.0);
    const bool labelsGrew =
        square.bottomLabels > 0 &&
        topLabelHeight(canvas, panel.columnLabels, best.map.width()) > square.bottomLabels + 1;
    best = labelsGrew ? square : best;
    const double taller = (room.height() - best.size().height()) / best.rows;
    const HeatmapGrid low = best;
    best.map.rheight() += panel.rows > 6 && panel.rows < 32 && labelled
                              ? std::max(0.0, std::min(taller, best.map.width() * 1.35 - best.map.height()))
                              : 0;
    best.sideLabels = low.sideLabels > 0 ? sideLabelWidth(canvas, panel.rowLabels, best.map.height()) : 0;
    return best.size().width() <= room.width() ? best : low;
}

/// With the `meaning` weights, only the words that ask a head's question show its relation.
void veilIdleRows(Canvas& canvas, const Result& result, const PlacedMatrix& map) {
    QColor veil = canvas.theme.card;
    veil.setAlphaF(0.8F);
    for (int row = 0; result.scene.weights == WeightSource::Meaning && row < map.rows; ++row) {
        if (!asks(result, map.stage.head, row)) {
            canvas.painter.fillRect(map.rectOf(QRect(0, row, map.columns, 1)) & map.rect, veil);
        }
    }
}

void drawHeatmapTitle(Canvas& canvas, const HeadAddress& at, std::span<const HeadAddress> heads,
                      const QString& label, bool measurable, QRectF line, bool inFocus) {
    const int head = at.head;
    const double size = std::clamp(line.height() - 5, 11.0, 16.0);
    const bool roomy = line.width() > (measurable ? 165 : 76);
    const QString name = headTitle(at, heads, roomy ? line.width() : 0);
    canvas.hotspot({"head:" + QString::number(head + 1), line,
                    [head](Scene&, View& view) { view = atHead(view, head); }, roomy ? "" : label});
    takeLeft(line,
             canvas.text(name, line, {size, inFocus ? canvas.theme.accent() : canvas.theme.ink, Face::Bold},
                         Qt::AlignLeft) +
                 size / 2);
    if (textWidth(label, canvas.smallestText()) <= line.width()) {
        canvas.fittedText(label, line, {size - 1, canvas.theme.muted}, Qt::AlignLeft);
    }
}

/// Where so many maps would make the labels small, the head in focus is large, and all stand beside it.
void drawEveryHead(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const Result& result = exhibit.result;
    const StackMaps& maps = result.maps();
    const std::vector<HeadAddress> all = headsOfLayer(maps, result.focus.layer);
    const HeadSheet sheet(maps, heatmapColors(result));
    const HeatmapGrid grid = gridFor(canvas, sheet.blank, std::ssize(all), area.size());
    const bool crowded = all.size() > 1 && maps.keys.size() < 32 && maps.queries.size() < 32 &&
                         (grid.map.height() < 15.0 * std::ssize(maps.queries) ||
                          grid.map.width() < 14.0 * std::ssize(maps.keys));
    if (crowded) {
        drawHeatmaps(canvas, sheet, {result.focus}, takeLeft(area, area.width() * 0.54), &exhibit);
        takeLeft(area, 20);
    }
    drawHeatmaps(canvas, sheet, all, area, &exhibit, !crowded);
}

QString formulaOfWeights(const Attention& attention) {
    const float divisor = attention.scale().divisor;
    const QString scaling = attention.scalesAsUsual() ? R"(/\sqrt{d_k})"
                            : divisor == 1            ? ""
                                                      : "/" + brief(divisor);
    const QString scores = R"(\q{Q}\k{K^{\text{T}}})" + scaling;
    return QString(R"(\a{A}=\text{softmax}\paren{%1%2+\n{M}}%3)")
        .arg(attention.cap ? QString(R"(\text{%1}\paren{%2})").arg(QObject::tr("cap"), scores) : scores,
             attention.scoreBias.empty() ? "" : R"(+\n{B})", attention.weightFactors ? R"(⊙\n{D})" : "");
}

} // namespace

ColorMap heatmapColors(const Result& result) {
    const std::vector<HeadMap>& heads = result.maps().layers[result.focus.layer];
    return ColorMap::forWeights(std::ranges::max(heads, {}, &HeadMap::largest).largest,
                                std::ssize(result.maps().keys));
}

MatrixPanel mapPanel(const StackMaps& maps, const HeadMap& head, const ColorMap& colors) {
    return {.values = head.weights,
            .mask = head.mask.pooled,
            .pool = maps.pool,
            .rows = static_cast<int>(maps.queries.size()),
            .columns = static_cast<int>(maps.keys.size()),
            .colors = colors,
            .decimals = colors.top < 0.1 ? 3 : 2,
            .rowAxis = "queries",
            .columnAxis = "keys",
            .rowLabels = rowLabelsOf(maps.queries, maps.writesNext),
            .columnLabels = labelsOf(maps.keys),
            .columnLabelsBelow = true};
}

QString labelBesides(const HeadScores& scores, const Tokens& keys) {
    const std::optional<Pattern> pattern = scores.besides.label();
    return !scores.rests()         ? QString()
           : pattern               ? patternName(*pattern, keys)
           : scores.favourite >= 0 ? "→ " + quoted(QString::fromStdString(keys[scores.favourite].label))
                                   : QString();
}

QString headLabel(const HeadScores& scores, const Tokens& keys) {
    if (QString besides = labelBesides(scores, keys); !besides.isEmpty()) {
        return besides;
    }
    const std::optional<Pattern> pattern = scores.label();
    return pattern ? patternName(*pattern, keys) : QString();
}

HeadSheet::HeadSheet(const StackMaps& all, const ColorMap& colors, const Survey* survey)
    : maps(all), layers(survey != nullptr && !survey->thumbnails.empty() ? survey->thumbnails : maps.layers),
      blank(mapPanel(maps, {}, colors)) {
    if (&layers != &maps.layers) {
        const ShownMap& shown = survey->shown;
        blank.rowLabels = rowLabelsOf(shown.queries.tokens, shown.writesNext);
        blank.columnLabels = labelsOf(shown.keys.tokens);
        blank.rows = shown.weights.rows();
        blank.columns = shown.weights.columns();
        blank.border = {startOfSecond(shown.keys.tokens), startOfSecond(shown.queries.tokens)};
    }
}

void HeadSheet::scaleTo(std::span<const HeadAddress> heads) {
    const auto largestOf = [this](const HeadAddress& head) { return at(head).largest; };
    blank.colors = ColorMap::forWeights(largestOf(std::ranges::max(heads, {}, largestOf)), blank.columns);
    blank.decimals = blank.colors.top < 0.1 ? 3 : 2;
}

std::vector<HeadAddress> headsOfLayer(const StackMaps& maps, int layer) {
    std::vector<HeadAddress> heads(maps.headCount(), {maps.stack, layer});
    for (int head = 0; head < std::ssize(heads); ++head) {
        heads[head].head = head;
    }
    return heads;
}

QString headTitle(const HeadAddress& head, std::span<const HeadAddress> heads, double width) {
    const bool sharesLayer = std::ranges::count(heads, head.layer, &HeadAddress::layer) == std::ssize(heads);
    const QString name = (sharesLayer ? "" : layerName(head.layer) + " · ") + headName(head.head);
    return textWidth(name, 16, Face::Bold) <= width ? name
           : sharesLayer                            ? QString::number(shownNumber(head.head))
                                                    : headNumbers(head);
}

QSizeF heatmapsSize(const Canvas& canvas, const HeadSheet& sheet, int count, QSizeF room) {
    return gridFor(canvas, sheet.blank, count, room).size() + QSizeF(1, 1);
}

void drawHeatmaps(Canvas& canvas, const HeadSheet& sheet, const std::vector<HeadAddress>& heads,
                  const QRectF& area, const Exhibit* exhibit, bool labelled) {
    const StackMaps& maps = sheet.maps;
    const MatrixPanel& blank = sheet.blank;
    const int count = std::ssize(heads);
    const HeatmapGrid grid = gridFor(canvas, blank, count, area.size(), labelled);
    const QPointF corner =
        centred(grid.size(), area.center()).topLeft() + QPointF(grid.sideLabels, grid.title);
    // With three or four words, a pattern would be named by chance.
    const bool measurable = maps.queries.size() >= 5 && !canvas.setting.isForPaper();
    for (int index = 0; index < count; ++index) {
        const int head = heads[index].head;
        const int column = index % grid.columns;
        const int row = index / grid.columns;
        const QRectF rect(corner + QPointF(column * (grid.map.width() + grid.gap),
                                           row * (grid.map.height() + grid.title + grid.gap / 2)),
                          grid.map);
        const HeadMap& map = sheet.at(heads[index]);
        MatrixPanel panel = blank;
        panel.stage = stages::weights(head);
        panel.values = map.weights;
        panel.mask = map.mask.pooled;
        panel.showRowLabels = grid.sideLabels > 0 && column == 0;
        panel.showColumnLabels = grid.bottomLabels > 0 && index + grid.columns >= count;
        const bool marked = exhibit != nullptr;
        if (marked) {
            exhibit->annotate(panel);
        }
        if (marked && asks(exhibit->result, head, exhibit->query)) {
            panel.framed = QRect(0, exhibit->query, panel.columns, 1);
            panel.selected = QPoint(exhibit->key, exhibit->query);
            panel.selected = grid.map.height() < 70 && head != exhibit->selected.stage.head ? std::nullopt
                                                                                            : panel.selected;
        }
        const PlacedMatrix placed = drawMatrix(canvas, panel, rect);
        if (marked) {
            veilIdleRows(canvas, exhibit->result, placed);
        }
        const QString relation = marked ? relationName(exhibit->result.scene, head) : QString();
        drawHeatmapTitle(canvas, heads[index], heads,
                         !relation.isEmpty() ? relation
                         : measurable        ? headLabel(map.scores, maps.keys)
                                             : QString(),
                         measurable, {rect.left(), rect.top() - grid.title, rect.width(), grid.title},
                         marked && head == exhibit->selected.stage.head);
    }
}

void drawFollowedRow(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    QRectF header = takeLeft(area, 190);
    header = centred({header.width(), 44}, header.center());
    const StackMaps& maps = exhibit.result.maps();
    const int pointed = std::max(0, exhibit.selected.stage.head);
    // A pooled map has no true rows, so then the arcs stay with the head in focus.
    const int head = maps.pool == 1 ? pointed : exhibit.head;
    const SharedMatrix& weights = maps.pool == 1 ? maps.layers[exhibit.result.focus.layer][head].weights
                                                 : exhibit.trace.at(stages::weights(head)).values.matrix();

    canvas.fittedText(QObject::tr("%1 · from %2").arg(headName(head), exhibit.quotedQuery()),
                      takeTop(header, 22), {14, canvas.theme.muted, Face::Bold}, Qt::AlignLeft);
    const Cell cell{stages::weights(head), exhibit.query, exhibit.key};
    if (canvas.setting.interactive && exhibit.result.pass->traces()) {
        const QString question =
            QObject::tr("Where does %1 come from? ›").arg(percent(weights(cell.row, cell.column)));
        const QRectF link = header;
        canvas.fittedText(question, link,
                          {13, canvas.hovers(link) ? canvas.theme.ink : canvas.theme.accent(), Face::Medium},
                          Qt::AlignLeft);
        canvas.hotspot({"operand:1",
                        link,
                        [cell, origin = stepOf(cell.stage, exhibit.result)](Scene&, View& view) {
                            view = atOriginOf(view, cell, origin);
                        },
                        {},
                        {},
                        question});
    }

    std::vector<int> rows(maps.stack == Stack::Cross ? 0 : maps.keys.size());
    std::iota(rows.begin(), rows.end(), 0);
    drawArcs(canvas,
             {maps.keys, weights, cell, rowLabelsOf(maps.queries, maps.writesNext)[exhibit.query], rows},
             area);
}

void drawPictureOfRow(Canvas& canvas, const Exhibit& exhibit, const HeadStage& stage, const QRectF& area) {
    const PatchedPicture& picture = *exhibit.result.pass->picture;
    const bool patchesAsk = exhibit.result.focus.stack != Stack::Cross;
    PictureOverlay overlay{.marked = patchesAsk ? exhibit.query - picture.firstToken : -1};
    for (int patch = 0; patch < picture.perSide * picture.perSide; ++patch) {
        const float value = exhibit.valueAt(stage, exhibit.query, picture.firstToken + patch);
        overlay.light.push_back(&stage == &stages::weights ? value : value == blocked ? 0 : 1);
    }
    overlay.cellOf = [&](int patch) {
        const int token = picture.firstToken + patch;
        return Cell{exhibit.ofHead(stage), patchesAsk ? token : exhibit.query,
                    patchesAsk ? exhibit.key : token};
    };
    drawPicture(canvas, picture, overlay, area);
}

StepPage heatmapsPage(const Exhibit& exhibit) {
    const Result& result = exhibit.result;
    const int heads = result.attention.heads;
    const Prose opening =
        heads == 1
            ? Prose(QObject::tr("One head, one way of looking."))
            : Prose(QObject::tr("One map can hold only one relation, so there are %1 ways of looking."),
                    {figure(heads)});
    const Prose reading =
        exhibit.queryIsBlind()
            ? Prose(QObject::tr("The row of %1 is all 0: the mask leaves it no key to look at."),
                    {exhibit.quotedQuery()})
        : result.attention.mask.empty()
            ? Prose(
                  QObject::tr("A row is who asks, a column is whom it looks at, and each row adds up to %1."),
                  {percent(1)})
            : Prose(
                  QObject::tr("A row is who asks, and adds up to %1; hatched cells are blocked by the mask."),
                  {percent(1)});
    const bool mixed = result.pass->isEditable() && result.scene.toy.reading == Reading::Both &&
                       result.focus.stack != Stack::Cross;
    const Prose regions(QObject::tr("The lines mark four regions: patches looking at patches and at words "
                                    "above, and words looking at patches and at words below."));
    return {.title = QObject::tr("Whom does each head look at?"),
            .formula = formulaOfWeights(result.attention),
            .caption =
                mixed ? regions
                : result.scene.weights == WeightSource::Meaning
                    ? opening +
                          Prose(QObject::tr(
                              "A row is who asks; the rows of words that seek nothing in a head are faint."))
                : result.pass->isEditable() &&
                        (result.scene.toy.mistake != Mistake::None || result.attention.weightFactors)
                    ? opening
                    : opening + reading,
            .picture = [&exhibit, &result](Canvas& canvas, QRectF area) {
                if (result.pass->picture && !exhibit.guessing) {
                    drawPictureOfRow(canvas, exhibit, stages::weights,
                                     takeRight(area, std::min(area.height(), area.width() / 3)));
                    takeRight(area, 16);
                }
                drawEveryHead(canvas, exhibit, area);
            }};
}

} // namespace miradas
