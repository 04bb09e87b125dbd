#pragma once

#include "ui/views/widgets/figure_view.h"

namespace miradas {

/// Lets screen readers see a figure's buttons and cells as its children, with names and values.
void makeFiguresAccessible();

/// Tells them that the pin has moved to this cell.
void announcePin(FigureView& view, const Cell& cell);

} // namespace miradas
