#pragma once

#include "core/analysis/exercises/exercise.h"
#include "ui/figures/canvas.h"

namespace miradas {

/// The matrices and sizes that an exercise gives, and nothing of its answer. Not for a `Choice`.
void drawGivens(Canvas& canvas, const Exercise& exercise, QRectF area);

/// The mask that was to be painted.
void drawWantedMask(Canvas& canvas, const Exercise& exercise, const QRectF& area);

/// The least height in which either can be read; 0 for a `Choice`.
double givensHeight(const Exercise& exercise);

} // namespace miradas
