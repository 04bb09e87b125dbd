#pragma once

#include "ui/views/shell/ui.h"

namespace miradas {

/// The row of controls over the page of the whole model. Each is on show in the steps that it belongs to.
QWidget* makeModelStepControls(Ui& ui);

/// Whether that page is at one of those steps.
bool isAtModelStep(const Ui& ui, std::initializer_list<ModelStep> steps);

} // namespace miradas
