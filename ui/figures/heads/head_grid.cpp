#include "ui/figures/controls.h"
#include "ui/figures/equation.h"
#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/terms.h"
#include "ui/figures/word_bars.h"

#include <ranges>

namespace miradas {
namespace {

class Thumbnails {
public:
    Thumbnails(Canvas& canvas, const HeadsExhibit& exhibit)
        : m_canvas(canvas), m_exhibit(exhibit), m_sheet(exhibit.result.maps(), {}, &exhibit.survey) {
        const float largest =
            std::ranges::max(std::views::join(m_layers) | std::views::transform(&HeadMap::largest));
        m_blank.colors = ColorMap::forWeights(largest, m_blank.columns);
        m_blank.rowLabels.clear();
        m_blank.columnLabels.clear();
        m_blank.rowAxis = m_blank.columnAxis = {};
    }

    const ColorMap& colors() const { return m_blank.colors; }

    void draw(int layer, int head, const QRectF& rect) {
        const Result& result = m_exhibit.result;
        const Theme& theme = m_canvas.theme;
        const HeadMap& map = m_layers[layer][head];
        m_blank.values = map.weights;
        m_blank.mask = map.mask.pooled;
        drawMatrix(m_canvas, m_blank, rect);
        if (theme.name == ThemeName::Dark) { // Where weights near 0 have the colour of the card.
            drawFrameAround(m_canvas, rect, theme.hatchLine, 0.8);
        }
        if (result.scene.headsOff.contains({m_maps.stack, layer, head})) {
            crossOut(m_canvas, rect);
        }
        const bool inFocus = !m_canvas.setting.isForPaper() && layer == result.focus.layer &&
                             (head == result.focus.head || !m_exhibit.survey.options.showsOneHead());
        if (inFocus || m_canvas.hovers(rect)) {
            drawFrameAround(m_canvas, rect, inFocus ? theme.of(Role::Key) : theme.ink, inFocus ? 2 : 1.2);
        }
        const QString label = headLabel(map.scores, m_maps.keys);
        m_canvas.hotspot(
            {QString("map:%1:%2").arg(layer + 1).arg(head + 1), rect,
             [focus = HeadAddress{m_maps.stack, layer, head}](Scene&, View& view) { view.focus = focus; },
             layerName(layer) + " · " + headName(head) + (label.isEmpty() ? "" : " · " + label)});
    }

private:
    Canvas& m_canvas;
    const HeadsExhibit& m_exhibit;
    HeadSheet m_sheet;
    const StackMaps& m_maps = m_sheet.maps;
    const std::vector<std::vector<HeadMap>>& m_layers = m_sheet.layers;
    MatrixPanel& m_blank = m_sheet.blank;
};

/// Layers down and heads across. A model with many more layers than heads is drawn in two or three columns.
void drawByLayer(Canvas& canvas, Thumbnails& thumbnails, const StackMaps& maps, const QRectF& area) {
    constexpr double numbers = 20;
    const int heads = maps.headCount();
    const auto rowsIn = [&](int blocks) { return (maps.layerCount() + blocks - 1) / blocks; };
    const auto pitchFor = [&](int blocks) {
        return std::min((area.width() / blocks - numbers) / heads,
                        (area.height() - numbers) / rowsIn(blocks));
    };
    const int blocks = std::ranges::max({1, 2, 3}, {}, pitchFor);
    const double pitch = std::min(150.0, pitchFor(blocks));
    const double blockWidth = numbers + heads * pitch;
    const QPointF corner =
        centred({blocks * blockWidth, numbers + rowsIn(blocks) * pitch}, area.center()).topLeft() +
        QPointF(numbers, numbers);
    const Type type{std::clamp(pitch * 0.55, 9.0, 13.0), canvas.theme.muted};
    const double gap = std::clamp(pitch / 12, 2.0, 8.0);
    for (int layer = 0; layer < maps.layerCount(); ++layer) {
        const int block = layer / rowsIn(blocks);
        const QPointF start = corner + QPointF(block * blockWidth, layer % rowsIn(blocks) * pitch);
        canvas.text(QString::number(shownNumber(layer)),
                    {start.x() - numbers, start.y(), numbers - 3, pitch - gap}, type, Qt::AlignRight);
        for (int head = 0; head < heads; ++head) {
            const QRectF rect(start + QPointF(head * pitch, 0), QSizeF(pitch - gap, pitch - gap));
            thumbnails.draw(layer, head, rect);
            if (layer % rowsIn(blocks) == 0 &&
                (pitch >= std::max(13.0, 1.4 * canvas.setting.leastText) || head % 4 == 0)) {
                canvas.text(QString::number(shownNumber(head)),
                            centred({24, numbers}, {rect.center().x(), rect.top() - numbers / 2}), type);
            }
        }
    }
}

/// As many of the heads as can be seen well, each with its name and score if it is ranked.
void drawInRows(Canvas& canvas, Thumbnails& thumbnails, const HeadsExhibit& exhibit, const QRectF& area) {
    constexpr int mostRanked = 16;
    constexpr double captionHeight = 21;
    const HeadOrder order = exhibit.view.order;
    const StackMaps& maps = exhibit.result.maps();
    std::vector<RankedHead> heads =
        rankHeads(exhibit.result, order, exhibit.selected.row, exhibit.selected.column);
    heads.resize(order == HeadOrder::Layer ? heads.size() : std::min<std::size_t>(heads.size(), mostRanked));
    int count = std::ssize(heads);
    const auto columnsFor = [&](double pitch) {
        return std::clamp(static_cast<int>(area.width() / pitch), 1, count);
    };
    const auto rowsFor = [&](double pitch) { return (count + columnsFor(pitch) - 1) / columnsFor(pitch); };
    const double caption = count > 64 ? 0 : captionHeight;
    const double pitch = largestThatFits(6, std::min(220.0, area.width()), [&](double tried) {
        return rowsFor(tried) * (tried * 0.92 + caption) <= area.height();
    });
    count -= count < maps.layerCount() * maps.headCount() ? count % columnsFor(pitch)
                                                          : 0; // The best, in full rows.
    const double across = std::min(area.width() / columnsFor(pitch), pitch * 1.3);
    const QPointF corner =
        centred({columnsFor(pitch) * across, rowsFor(pitch) * (pitch * 0.92 + caption)}, area.center())
            .topLeft();
    for (int index = 0; index < count; ++index) {
        const auto& [layer, head, score] = heads[index];
        const int row = index / columnsFor(pitch);
        QRectF slot(corner + QPointF(index % columnsFor(pitch) * across, row * (pitch * 0.92 + caption)),
                    QSizeF(across, pitch * 0.92 + caption));
        thumbnails.draw(layer, head,
                        centred({pitch * 0.9, pitch * 0.9}, takeTop(slot, pitch * 0.92).center()));
        const QString name = maps.layerCount() > 1 ? headNumbers({maps.stack, layer, head})
                             : pitch > 110         ? headName(head)
                                                   : QString::number(shownNumber(head));
        const QString bound = order == HeadOrder::Pair && maps.pool > 1 ? "≤" : "";
        slot.adjust(0, 0, 0, -4);
        if (caption > 0 && order == HeadOrder::Layer) {
            canvas.fittedText(name, slot, {13, canvas.theme.ink, Face::Medium});
        } else if (caption > 0) {
            slot = centred({pitch * 0.9, slot.height()}, slot.center());
            takeRight(slot, canvas.fittedText(order == HeadOrder::Alignment && score == 0 ? ""
                                              : !methodOf(order) ? bound + percent(score)
                                              : effectsOrdering(exhibit.result, order) != nullptr
                                                  ? withSign(score, pitch < 90 ? 1 : 2)
                                                  : "",
                                              slot, {13, canvas.theme.accent(), Face::Bold}, Qt::AlignRight) +
                                2);
            canvas.fittedText(name, slot, {12, canvas.theme.muted}, Qt::AlignLeft);
        }
    }
}

QString gridTitle(const HeadsExhibit& exhibit) {
    const HeadOrder order = exhibit.view.order;
    if (order == HeadOrder::Layer) {
        return exhibit.result.maps().layerCount() > 1 ? QObject::tr("Layers down, heads across")
                                                      : QObject::tr("Every head");
    }
    if (methodOf(order)) {
        const Findings* findings = exhibit.result.findings.get();
        return effectsOrdering(exhibit.result, order) == nullptr
                   ? QObject::tr("The first heads, not ranked")
                   : (order == HeadOrder::Attribution ? QObject::tr("The heads that do most for %1")
                      : order == HeadOrder::Ablation ? QObject::tr("Without these heads, %1 falls most")
                                                     : QObject::tr("With these heads swapped, %1 falls most"))
                         .arg(quoted(shortLabel(findings->asked->label(findings->posed->question.answer))));
    }
    if (order == HeadOrder::Alignment) {
        return exhibit.hears() && exhibit.result.focus.stack == Stack::Cross
                   ? QObject::tr("The heads that follow the sound best")
                   : QObject::tr("The first heads, not ranked");
    }
    if (order == HeadOrder::Pair) {
        return QObject::tr("Who looks from %1 to %2?")
            .arg(quoted(exhibit.queries[exhibit.selected.row]),
                 quoted(exhibit.keys[exhibit.selected.column]));
    }
    return QObject::tr("The heads that score highest: %1")
        .arg(patternName(static_cast<Pattern>(static_cast<int>(order) - 1), exhibit.result.maps().keys));
}

} // namespace

void drawHeadGrid(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    const StackMaps& maps = exhibit.result.maps();
    Thumbnails thumbnails(canvas, exhibit);
    if (!canvas.setting.bare) {
        canvas.fittedText(gridTitle(exhibit), takeTop(area, 30), {17, canvas.theme.ink, Face::Bold},
                          Qt::AlignLeft);
    }
    QRectF footer = takeBottom(area, 22);
    drawLegend(canvas, thumbnails.colors(), takeRight(footer, std::min(210.0, footer.width() * 0.6)), 12);
    if (exhibit.view.order == HeadOrder::Layer && maps.layerCount() > 1) {
        drawByLayer(canvas, thumbnails, maps, area);
    } else {
        canvas.text(maps.layerCount() > 1 ? QObject::tr("layer·head") : "", footer, {13, canvas.theme.muted},
                    Qt::AlignLeft);
        drawInRows(canvas, thumbnails, exhibit, area);
    }
}

} // namespace miradas
