#pragma once

#include "ui/figures/steps/exhibit.h"

namespace miradas {

/// During a transition, the operands of the selected cell leave their matrices, meet and drop into it. Call
/// it once the matrices are drawn.
void drawFlight(Canvas& canvas, const Exhibit& exhibit);

} // namespace miradas
