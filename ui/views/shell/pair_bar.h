#pragma once

#include "ui/views/shell/ui.h"

namespace miradas {

/// The field of a pair's second text. It shows while there is one, or the model needs one.
QWidget* makePairBar(Ui& ui);

} // namespace miradas
