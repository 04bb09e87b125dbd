#include "ui/figures/slides.h"

#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

#include <numeric>

namespace miradas {
namespace {

void drawAxisNames(Canvas& canvas, QRectF& area) {
    const Theme& theme = canvas.theme;
    canvas.text(QObject::tr("Key: whom it looks at"), takeBottom(area, 26),
                {16, theme.of(Role::Key), Face::Medium});
    const QRectF side = takeLeft(area, 28);
    canvas.painter.save();
    canvas.painter.translate(side.center());
    canvas.painter.rotate(-90);
    canvas.text(QObject::tr("Query: who asks"), centred(side.size().transposed(), {}),
                {16, theme.of(Role::Query), Face::Medium});
    canvas.painter.restore();
}

Slide mapsSlide(const std::shared_ptr<const Result>& result, const Focus& focus,
                const std::vector<int>& heads, const ColorMap& colors) {
    const QString title =
        heads.size() == 1 ? QObject::tr("Attention weights") : QObject::tr("Attention weights of each head");
    return framedSlide(title, provenance(*result), [=](Canvas& canvas, QRectF area) {
        QRectF header = takeTop(area, 40);
        drawLegend(canvas, colors, takeRight(header, std::min(240.0, header.width() / 3)), 14);
        canvas.fittedText(title, header.adjusted(0, 0, -16, 0), {24, canvas.theme.ink, Face::Bold},
                          Qt::AlignLeft);
        takeTop(area, 6);
        // The names of the axes stay beside the maps, however much of the slide those fill.
        const StackMaps& maps = result->pass->maps(focus.stack);
        const QSizeF names(28, 26);
        area = centred(heatmapsSize(canvas, maps, std::ssize(heads), area.size() - names) + names,
                       area.center());
        drawAxisNames(canvas, area);
        drawHeatmaps(canvas, maps, focus.layer, heads, colors, area);
    });
}

Slide stepSlide(const std::shared_ptr<const Result>& result, const View& view) {
    return framedSlide(
        pageOf(Exhibit(*result, view)).title, provenance(*result), [=](Canvas& canvas, QRectF area) {
            const Exhibit exhibit(*result, view);
            drawProse(canvas, pageOf(exhibit).caption, takeBottom(area, 52), {17, canvas.theme.ink});
            const QRectF detail = takeBottom(area, 124).adjusted(0, 6, 0, -4);
            canvas.box(detail, 12, {}, canvas.theme.border);
            drawStepDetail(canvas, exhibit, detail.adjusted(20, 10, -20, -6));
            drawStep(canvas, exhibit, area);
        });
}

} // namespace

Slide framedSlide(const QString& title, const Prose& footnote,
                  const std::function<void(Canvas&, QRectF)>& content) {
    return {title, [=](Canvas& canvas) {
                QRectF area = canvas.bounds.adjusted(28, 18, -28, -12);
                drawProse(canvas, footnote, takeBottom(area, 24), {13, canvas.theme.muted});
                content(canvas, area);
            }};
}

Slide headSlide(const std::shared_ptr<const Result>& result, const Focus& focus) {
    const StackMaps& maps = result->pass->maps(focus.stack);
    return mapsSlide(
        result, focus, {focus.head},
        ColorMap::forWeights(maps.layers[focus.layer][focus.head].largest, std::ssize(maps.keys)));
}

Slide slideOf(const std::shared_ptr<const Result>& result, const View& view, SlideKind kind) {
    if (kind == SlideKind::Step) {
        return stepSlide(result, view);
    }
    if (kind == SlideKind::Head) {
        return headSlide(result, result->focus);
    }
    std::vector<int> heads(result->maps().headCount());
    std::iota(heads.begin(), heads.end(), 0);
    return mapsSlide(result, result->focus, heads, heatmapColors(*result));
}

} // namespace miradas
