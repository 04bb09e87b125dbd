#pragma once

#include "ui/views/shell/ui.h"

namespace miradas {

/// Asks for a word and its features in the `meaning` weights, starting with the first that the lexicon lacks.
void openWordDialog(Ui& ui, QWidget* parent);

} // namespace miradas
