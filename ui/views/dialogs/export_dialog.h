#pragma once

#include "ui/views/shell/ui.h"

namespace miradas {

/// Lets the user choose what to export and how, beside a preview.
void openExportDialog(Ui& ui, QWidget* parent);

/// Puts what is on screen on the clipboard, as a picture.
void copyFigure(Ui& ui);

} // namespace miradas
