#pragma once

#include "core/scene/pass.h"
#include "ui/figures/canvas.h"

namespace miradas {

/// Time runs across and pitch upwards; the louder, the darker.
void drawSpectrogram(Canvas& canvas, const HeardSound& sound, const QRectF& rect);

/// The seconds of a sound that fills the width of `rect`.
void drawTimeAxis(Canvas& canvas, const HeardSound& sound, const QRectF& rect);

/// Such as `1.24 s`, in the user's way of writing numbers.
QString timeOfFrame(int frame);

} // namespace miradas
