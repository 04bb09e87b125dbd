#pragma once

#include "core/analysis/evaluate.h"
#include "ui/figures/prose.h"

namespace miradas {

/// A figure that stands alone, with its title, legend and a line on where its numbers come from.
struct Slide {
    QString title;
    Figure figure;
    Figure earlier; ///< The step before, from which this one's matrices travel; or empty.
};

/// `Step` is whatever the view has on screen: a step, the overview or the page of heads.
enum class SlideKind { Head, AllHeads, Step };

Slide slideOf(const std::shared_ptr<const Result>& result, const View& view, SlideKind kind);

/// The map of any head of the result's pass.
Slide headSlide(const std::shared_ptr<const Result>& result, const HeadAddress& focus);

/// One slide for each of the result's steps.
std::vector<Slide> slidesOfSteps(const std::shared_ptr<const Result>& result, const View& view);

/// Puts margins around `content`, and under it the footnote and any warning.
Slide framedSlide(const QString& title, const Prose& footnote, const QString& warning,
                  const std::function<void(Canvas&, QRectF)>& content);

/// The footnote on the left of `line`, and the warning, if there is one, on its right.
void drawFootnote(Canvas& canvas, const Prose& footnote, const QString& warning, QRectF line);

} // namespace miradas
