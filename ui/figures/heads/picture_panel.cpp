// Attention as light on a picture's patches.

#include "ui/figures/equation.h"
#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/picture.h"
#include "ui/figures/steps/heatmaps.h"

#include <ranges>

namespace miradas {
namespace {

/// `weights` are grouped as the map on show is, and then pooled.
PictureOverlay overlayOf(const HeadsExhibit& exhibit, const SharedMatrix& weights, int pool) {
    const PatchedPicture& picture = *exhibit.result.pass->picture;
    const ShownMap& map = exhibit.map;
    const bool patchesAsk = exhibit.result.focus.stack != Stack::Cross;
    PictureOverlay overlay{
        .marked = patchesAsk ? map.queries.firstOf[exhibit.selected.row] - picture.firstToken : -1};
    for (int patch = 0; patch < picture.perSide * picture.perSide; ++patch) {
        const int key = map.keys.groupOf[picture.firstToken + patch];
        overlay.light.push_back(key < 0 ? 0 : weights(exhibit.selected.row / pool, key / pool));
    }
    overlay.cellOf = [&, patchesAsk](int patch) {
        Cell cell = exhibit.selected;
        (patchesAsk ? cell.row : cell.column) =
            std::max(0, (patchesAsk ? map.queries : map.keys).groupOf[picture.firstToken + patch]);
        return cell;
    };
    return overlay;
}

} // namespace

void drawOverPictures(Canvas& canvas, const HeadsExhibit& exhibit, const std::vector<HeadAddress>& heads,
                      QRectF area) {
    const HeadSheet sheet(exhibit.result.maps(), {}, &exhibit.survey);
    std::vector<PictureOverlay> overlays;
    std::ranges::transform(heads, std::back_inserter(overlays), [&](const HeadAddress& head) {
        return overlayOf(exhibit, sheet.at(head).weights, sheet.maps.pool);
    });
    if (heads.empty()) {
        overlays = {overlayOf(exhibit, exhibit.map.weights, 1)};
    }
    const float brightest =
        std::ranges::max(overlays | std::views::transform(&PictureOverlay::light) | std::views::join);
    const QString hint = canvas.setting.interactive ? QObject::tr("Brighter where %1 looks; point at a patch")
                                                    : QObject::tr("Brighter where %1 looks");
    drawLightLegend(canvas, brightest,
                    drawHint(canvas, hint.arg(quoted(exhibit.queries[exhibit.selected.row])), area));

    const int count = std::ssize(overlays);
    const double title = heads.empty() ? 0 : 22;
    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    const auto sideFor = [&](int columns) {
        return std::min(area.width() / columns, area.height() / rowsFor(columns) - title);
    };
    const int columns = std::ranges::max(std::views::iota(1, count + 1), {}, sideFor);
    const QSizeF slot(sideFor(columns), sideFor(columns) + title);
    const QPointF corner =
        centred({columns * slot.width(), rowsFor(columns) * slot.height()}, area.center()).topLeft();
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        QRectF rect(corner + QPointF(index % columns * slot.width(), row * slot.height()), slot);
        if (!heads.empty()) {
            canvas.text(headTitle(heads[index], heads, slot.width()),
                        takeTop(rect, title).adjusted(2, 2, 0, 0), {14, canvas.theme.ink, Face::Bold},
                        Qt::AlignLeft);
        }
        overlays[index].brightest = brightest;
        drawPicture(canvas, *exhibit.result.pass->picture, overlays[index], rect);
    }
}

} // namespace miradas
