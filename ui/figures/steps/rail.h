#pragma once

#include "core/analysis/evaluate.h"
#include "ui/figures/canvas.h"

namespace miradas {

/// The steps in a line, each with the shape of what it computes. Each leads to its step.
void drawRail(Canvas& canvas, const std::shared_ptr<const Result>& result, const View& shown, QRectF area);

} // namespace miradas
