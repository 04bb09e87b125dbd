#pragma once

#include "ui/figures/steps/exhibit.h"
#include "ui/figures/steps/symbols.h"

namespace miradas {

/// The selected cell's name and arithmetic. Each operand leads to where it came from.
void drawArithmetic(Canvas& canvas, const Exhibit& exhibit, QRectF area);

/// Takes the left of a line of detail for its title, which wraps.
void drawDetailTitle(Canvas& canvas, const QString& title, QRectF& area);

} // namespace miradas
