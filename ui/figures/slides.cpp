#include "ui/figures/slides.h"

#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/labs/lab_figures.h"
#include "ui/figures/mistake_terms.h"
#include "ui/figures/model/model_figures.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// What is left for a slide's content, within its margins.
QRectF insideMargins(const Canvas& canvas) {
    return canvas.setting.isForPaper() ? canvas.bounds.adjusted(3, 3, -3, -3)
                                       : canvas.bounds.adjusted(28, 18, -28, -12);
}

/// For a paper the two are stacked, each on as many lines as it takes.
struct StackedFooter {
    Prose footnote;
    Prose warning;
    double footnoteHeight = 0;
    double warningHeight = 0;

    StackedFooter(const Canvas& canvas, const Prose& note, const QString& mistake)
        : footnote(note), warning("{b:%1}", {mistake}) {
        const double width = insideMargins(canvas).width();
        footnoteHeight =
            canvas.setting.bare ? 0 : proseSize(footnote, width - 20, 12, Face::Regular).height() + 6;
        warningHeight =
            mistake.isEmpty() ? 0 : proseSize(warning, width - 16, 14, Face::Regular).height() + 10;
    }

    void draw(Canvas& canvas, QRectF& area) const {
        if (footnoteHeight > 0) {
            drawProse(canvas, footnote, takeBottom(area, footnoteHeight), {12, canvas.theme.muted});
        }
        if (warningHeight > 0) {
            const QRectF badge = takeBottom(area, warningHeight).adjusted(0, 4, 0, 0);
            canvas.box(badge, 6, canvas.theme.danger);
            drawProse(canvas, warning, badge.adjusted(8, 0, -8, 0), {14, canvas.theme.card}, Qt::AlignCenter);
        }
    }
};

Prose hiddenKeysNote(const Result& result) {
    const SurveyOptions options = result.survey ? result.survey->options : SurveyOptions();
    if (result.survey && result.pass->sound && result.focus.stack != Stack::Decoder) {
        return Prose("· " + QObject::tr("without the silent padding"));
    }
    return (options.hideFirst ? Prose("· " + QObject::tr("without the first Key")) : Prose()) +
           (options.hideSpecial ? Prose("· " + QObject::tr("without special Keys")) : Prose());
}

/// Under a figure that is not bare.
void drawCaption(Canvas& canvas, const Prose& caption, double height, QRectF& area) {
    if (!canvas.setting.bare) {
        const bool printed = canvas.setting.leastText > 0;
        drawProse(canvas, caption,
                  takeBottom(area, printed
                                       ? proseSize(caption, area.width() - 20, 13, Face::Regular).height() + 8
                                       : height),
                  {printed ? 13.0 : 17.0, canvas.theme.ink});
    }
}

using Content = std::function<void(Canvas&, QRectF)>;
using Height = std::function<double(const Canvas&, double width)>;

/// The footnote is worded as it is painted, because it may name layers and heads.
Slide notedSlide(const QString& title, const std::function<Prose()>& footnote, const QString& warning,
                 const Content& content, const Height& height) {
    return {.title = title,
            .figure =
                [=](Canvas& canvas) {
                    const auto numbering = numberingFrom(canvas.setting.firstNumber);
                    framedSlide(title, footnote(), warning, content).figure(canvas);
                },
            .printedHeight =
                [=](const Canvas& canvas) {
                    const auto numbering = numberingFrom(canvas.setting.firstNumber);
                    const StackedFooter footer(canvas, footnote(), warning);
                    return height(canvas, insideMargins(canvas).width()) + footer.footnoteHeight +
                           footer.warningHeight + 6;
                }};
}

/// A page that is too narrow for its parts to stand side by side has them one over another.
Height heightOfPage(double stacked) {
    return [stacked](const Canvas& canvas, double width) {
        return (canvas.isNarrow() ? stacked : std::max(470.0, width / 2)) + (canvas.setting.bare ? 0 : 70);
    };
}

Slide headsSlide(const std::shared_ptr<const Result>& result, const View& view) {
    return notedSlide(
        HeadsExhibit(*result, view).title(), [=] { return provenance(*result); },
        mistakeWarning(result->scene),
        [=](Canvas& canvas, QRectF area) {
            const HeadsExhibit exhibit(*result, view);
            drawCaption(canvas, headsCaption(exhibit), 48, area);
            if (!exhibit.hears()) {
                drawHeadArcs(canvas, exhibit, takeBottom(area, 104).adjusted(0, 8, 0, 0));
            }
            drawHeadGrid(canvas, exhibit, takeFirst(canvas, area, 0.4, 30));
            drawHeadPanel(canvas, exhibit, area);
        },
        heightOfPage(470));
}

Slide modelSlide(const std::shared_ptr<const Result>& result) {
    return notedSlide(
        modelTitle(*result), [=] { return provenance(*result); }, {},
        [=](Canvas& canvas, QRectF area) {
            drawCaption(canvas, modelCaption(*result), 52, area);
            drawModelStep(canvas, *result, area.adjusted(0, 0, 0, -6));
        },
        heightOfPage(result->showsModel() && result->findings->view.step < ModelStep::Lens ? 440 : 700));
}

Slide labSlide(const std::shared_ptr<const Result>& result) {
    const bool ofScene = result->lab->cache || result->lab->flash;
    const LayerSizes sizes = sizesOfPreset(*result, result->lab->view.preset);
    const Prose sizesNote(
        QObject::tr("%1 d_model: %2 · heads: %3"),
        {QString::fromUtf8(sizes.name), QString::number(sizes.width), QString::number(sizes.heads)});
    return notedSlide(
        labPageOf(*result).title,
        [=] {
            return ofScene ? provenance(*result) : result->lab->view.lab == Lab::Cost ? sizesNote : Prose();
        },
        mistakeWarning(result->scene),
        [=](Canvas& canvas, QRectF area) {
            drawCaption(canvas, labPageOf(*result).caption, 56, area);
            drawLab(canvas, *result, area);
        },
        heightOfPage(700));
}

Slide stillSlide(const std::shared_ptr<const Result>& result, const View& view) {
    const auto footnote = [=] {
        const QString place = placeName(*result->pass, result->focus);
        return provenance(*result) + (place.isEmpty() ? Prose() : Prose("· %1", {place}));
    };
    const Height ofMatrices = [](const Canvas& canvas, double width) {
        return std::max(234.0, 0.45 * width) + (canvas.setting.bare ? 0 : 84);
    };
    return notedSlide(
        pageOf(Exhibit(*result, view)).title, footnote, mistakeWarning(result->scene),
        [=](Canvas& canvas, QRectF area) {
            const Exhibit exhibit(*result, view);
            drawCaption(canvas, pageOf(exhibit).caption, 52, area);
            if (!view.overview && !canvas.setting.isForPaper()) {
                const QRectF detail = takeBottom(area, view.code ? 116 : 84).adjusted(0, 6, 0, -4);
                canvas.box(detail, 12, {}, canvas.theme.border);
                canvas.painter.setOpacity(canvas.phase(0.75, 1)); // It would give the answer away.
                drawStepDetail(canvas, exhibit, detail.adjusted(20, 4, -20, -4));
                canvas.painter.setOpacity(1);
            }
            drawStep(canvas, exhibit, area);
        },
        view.overview || view.follows ? heightOfPage(view.overview ? 300 : 600) : ofMatrices);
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
                const auto numbering = numberingFrom(canvas.setting.firstNumber);
                QRectF area = insideMargins(canvas);
                canvas.setting.isForPaper() ? StackedFooter(canvas, footnote, warning).draw(canvas, area)
                                            : drawFootnote(canvas, footnote, warning, takeBottom(area, 24));
                content(canvas, area);
            }};
}

Slide figureSlide(const std::shared_ptr<const Result>& result, const QString& title, bool regrouped,
                  const std::function<void(Canvas&, QRectF)>& content,
                  const std::function<double(const Canvas&, double)>& height) {
    return notedSlide(
        title, [=] { return provenance(*result) + (regrouped ? hiddenKeysNote(*result) : Prose()); },
        mistakeWarning(result->scene), content, height);
}

std::vector<Slide> slidesOfSteps(const std::shared_ptr<const Result>& result, const View& view) {
    std::vector<Slide> slides;
    for (const Step step : stepsOf(*result)) {
        slides.push_back(stepSlide(result, atStep(*result, view, step)));
    }
    return slides;
}

Slide headSlide(const std::shared_ptr<const Result>& result, const HeadAddress& focus) {
    return mapsSlide(result, {focus}, result->pass->sound && focus.stack == result->focus.stack);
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
    return kind == SlideKind::AllHeads ? mapsSlide(result, headsOfLayer(result->maps(), result->focus.layer),
                                                   result->pass->sound.has_value())
                                       : partSlide(result, view, kind);
}

} // namespace miradas
