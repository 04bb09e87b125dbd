#pragma once

#include "ui/figures/steps/exhibit.h"
#include "ui/figures/steps/symbols.h"

namespace miradas {

/// The selected cell's name and arithmetic. Each operand leads to where it came from.
void drawArithmetic(Canvas& canvas, const Exhibit& exhibit, QRectF header, QRectF area);

} // namespace miradas
