#pragma once

#include "ui/figures/steps/exhibit.h"

namespace miradas {

/// A head of width 2: its queries and keys as arrows, which a toy lets the user drag, beside its weights.
std::function<void(Canvas&, const QRectF&)> planePicture(const Exhibit& exhibit);

} // namespace miradas
