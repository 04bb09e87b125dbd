#include "ui/figures/slides.h"

#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/labs/lab_figures.h"
#include "ui/figures/mistake_terms.h"
#include "ui/figures/model/model_figures.h"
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

Slide mapsSlide(const std::shared_ptr<const Result>& result, const HeadAddress& focus,
                const std::vector<int>& heads, const ColorMap& colors) {
    const QString place = placeName(*result->pass, focus);
    const QString title = (heads.size() == 1 ? QObject::tr("Attention weights")
                                             : QObject::tr("Attention weights of each head")) +
                          (place.isEmpty() ? "" : " · " + place);
    return framedSlide(
        title, provenance(*result), mistakeWarning(result->scene), [=](Canvas& canvas, QRectF area) {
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

Slide headsSlide(const std::shared_ptr<const Result>& result, const View& view) {
    return framedSlide(
        HeadsExhibit(*result, view).title(), provenance(*result), mistakeWarning(result->scene),
        [=](Canvas& canvas, QRectF area) {
            const HeadsExhibit exhibit(*result, view);
            drawProse(canvas, headsCaption(exhibit), takeBottom(area, 48), {17, canvas.theme.ink});
            drawHeadArcs(canvas, exhibit, takeBottom(area, 104).adjusted(0, 8, 0, 0));
            drawHeadGrid(canvas, exhibit, takeLeft(area, area.width() * 0.4).adjusted(0, 0, -30, 0));
            drawHeadPanel(canvas, exhibit, area);
        });
}

Slide modelSlide(const std::shared_ptr<const Result>& result) {
    return framedSlide(modelTitle(*result), provenance(*result), {}, [=](Canvas& canvas, QRectF area) {
        drawProse(canvas, modelCaption(*result), takeBottom(area, 52), {17, canvas.theme.ink});
        drawModelStep(canvas, *result, area.adjusted(0, 0, 0, -6));
    });
}

Slide labSlide(const std::shared_ptr<const Result>& result) {
    const bool ofScene = result->lab->cache || result->lab->flash;
    const LayerSizes sizes = sizesOfPreset(*result, result->lab->view.preset);
    const Prose sizesNote(
        QObject::tr("%1 d_model: %2 · heads: %3"),
        {QString::fromUtf8(sizes.name), QString::number(sizes.width), QString::number(sizes.heads)});
    return framedSlide(labPageOf(*result).title,
                       ofScene                              ? provenance(*result)
                       : result->lab->view.lab == Lab::Cost ? sizesNote
                                                            : Prose(),
                       mistakeWarning(result->scene), [=](Canvas& canvas, QRectF area) {
                           drawProse(canvas, labPageOf(*result).caption, takeBottom(area, 56),
                                     {17, canvas.theme.ink});
                           drawLab(canvas, *result, area);
                       });
}

Slide stillSlide(const std::shared_ptr<const Result>& result, const View& view) {
    const QString place = placeName(*result->pass, result->focus);
    return framedSlide(
        pageOf(Exhibit(*result, view)).title,
        provenance(*result) + (place.isEmpty() ? Prose() : Prose("· %1", {place})),
        mistakeWarning(result->scene), [=](Canvas& canvas, QRectF area) {
            const Exhibit exhibit(*result, view);
            drawProse(canvas, pageOf(exhibit).caption, takeBottom(area, 52), {17, canvas.theme.ink});
            if (!view.overview) {
                const QRectF detail = takeBottom(area, view.code ? 116 : 84).adjusted(0, 6, 0, -4);
                canvas.box(detail, 12, {}, canvas.theme.border);
                canvas.painter.setOpacity(canvas.phase(0.75, 1)); // It would give the answer away.
                drawStepDetail(canvas, exhibit, detail.adjusted(20, 4, -20, -4));
                canvas.painter.setOpacity(1);
            }
            drawStep(canvas, exhibit, area);
        });
}

Slide stepSlide(const std::shared_ptr<const Result>& result, const View& view) {
    Slide slide = stillSlide(result, view);
    slide.earlier = [=](Canvas& canvas) { stillSlide(result, stepped(*result, view, -1)).figure(canvas); };
    return slide;
}

} // namespace

void drawFootnote(Canvas& canvas, const Prose& footnote, const QString& warning, QRectF line) {
    if (!warning.isEmpty()) {
        const QRectF badge =
            takeRight(line, std::min(line.width() * 0.6, textWidth(warning, 14, Face::Bold) + 24));
        canvas.box(badge, 6, canvas.theme.danger);
        canvas.fittedText(warning, badge, {14, canvas.theme.card, Face::Bold});
    }
    drawProse(canvas, footnote, line, {13, canvas.theme.muted});
}

Slide framedSlide(const QString& title, const Prose& footnote, const QString& warning,
                  const std::function<void(Canvas&, QRectF)>& content) {
    return {title, [=](Canvas& canvas) {
                QRectF area = canvas.bounds.adjusted(28, 18, -28, -12);
                drawFootnote(canvas, footnote, warning, takeBottom(area, 24));
                content(canvas, area);
            }};
}

std::vector<Slide> slidesOfSteps(const std::shared_ptr<const Result>& result, const View& view) {
    std::vector<Slide> slides;
    for (const Step step : stepsOf(*result)) {
        slides.push_back(stepSlide(result, atStep(*result, view, step)));
    }
    return slides;
}

Slide headSlide(const std::shared_ptr<const Result>& result, const HeadAddress& focus) {
    const StackMaps& maps = result->pass->maps(focus.stack);
    return mapsSlide(
        result, focus, {focus.head},
        ColorMap::forWeights(maps.layers[focus.layer][focus.head].largest, std::ssize(maps.keys)));
}

Slide slideOf(const std::shared_ptr<const Result>& result, const View& view, SlideKind kind) {
    if (kind == SlideKind::Step) {
        if (view.page == Page::Model) {
            return modelSlide(result);
        }
        if (view.page == Page::Lab && result->lab) {
            return labSlide(result);
        }
        return view.page == Page::Heads && result->survey ? headsSlide(result, view)
                                                          : stepSlide(result, view);
    }
    if (kind == SlideKind::Head) {
        return headSlide(result, result->focus);
    }
    std::vector<int> heads(result->maps().headCount());
    std::iota(heads.begin(), heads.end(), 0);
    return mapsSlide(result, result->focus, heads, heatmapColors(*result));
}

} // namespace miradas
