#pragma once

#include "ui/views/widgets/figure_view.h"

namespace miradas {

/// A thin line that runs with a figure's transition, and can be dragged to hold any moment of it.
QWidget* makeTimeline(Ui& ui, FigureView& figure);

} // namespace miradas
