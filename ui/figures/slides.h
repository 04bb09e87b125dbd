#pragma once

#include "core/scene/evaluate.h"
#include "ui/figures/prose.h"

namespace miradas {

/// A figure that stands alone, with its title, legend and a line on where its numbers come from.
struct Slide {
    QString title;
    Figure figure;
};

enum class SlideKind { Head, AllHeads, Step };

Slide slideOf(const std::shared_ptr<const Result>& result, const View& view, SlideKind kind);

/// The map of any head of the result's pass.
Slide headSlide(const std::shared_ptr<const Result>& result, const Focus& focus);

/// Puts margins and the provenance line around `content`.
Slide framedSlide(const QString& title, const Prose& footnote,
                  const std::function<void(Canvas&, QRectF)>& content);

} // namespace miradas
