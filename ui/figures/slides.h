#pragma once

#include "core/analysis/evaluate.h"
#include "ui/figures/prose.h"

namespace miradas {

/// A figure that stands alone, with its title, legend and a line on where its numbers come from.
struct Slide {
    QString title;
    Figure figure;
    Figure earlier; ///< The step before, from which this one's matrices travel; or empty.
    /// The height that suits it in print, at the canvas's width. Without one it has a screen's shape.
    std::function<double(const Canvas&)> printedHeight;
};

/// `Step` is whatever the view has on screen: a step, the overview or the page of heads. The last three are
/// that page's parts, and need a survey.
enum class SlideKind { Head, AllHeads, Step, Panel, Arcs, Grid };

Slide slideOf(const std::shared_ptr<const Result>& result, const View& view, SlideKind kind);

/// The map of any head of the result's pass.
Slide headSlide(const std::shared_ptr<const Result>& result, const HeadAddress& focus);

/// Some heads of the stack in focus, side by side on one scale: their maps as any survey has regrouped them
/// or, where its panel shows a picture, the light on that.
Slide chosenHeadsSlide(const std::shared_ptr<const Result>& result, const View& view,
                       const std::vector<HeadAddress>& heads);

/// One slide for each of the result's steps.
std::vector<Slide> slidesOfSteps(const std::shared_ptr<const Result>& result, const View& view);

/// Puts margins around `content`, and under it the footnote and any warning.
Slide framedSlide(const QString& title, const Prose& footnote, const QString& warning,
                  const std::function<void(Canvas&, QRectF)>& content);

/// The same for a figure of heads, under the result's own footnote, which says what the survey hides if the
/// figure is `regrouped`. `height` is the content's in print, for a width.
Slide figureSlide(const std::shared_ptr<const Result>& result, const QString& title, bool regrouped,
                  const std::function<void(Canvas&, QRectF)>& content,
                  const std::function<double(const Canvas&, double width)>& height);

/// The part of the page of heads that `kind` names, alone.
Slide partSlide(const std::shared_ptr<const Result>& result, const View& view, SlideKind kind);
/// The maps of some heads of one stack.
Slide mapsSlide(const std::shared_ptr<const Result>& result, const std::vector<HeadAddress>& heads,
                bool regrouped);

/// The footnote on the left of `line`, and the warning, if there is one, on its right.
void drawFootnote(Canvas& canvas, const Prose& footnote, const QString& warning, QRectF line);

} // namespace miradas
