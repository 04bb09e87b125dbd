#pragma once

#include "ui/views/shell/ui.h"

namespace miradas {

/// The room in a bar for the scene's text. The field, which is called `sentence`, is a child of `over`: while
/// it has the focus it grows downwards over whatever is there. It counts the tokens.
QWidget* makeSentenceField(Ui& ui, QWidget* over, int height);

/// Whether that widget takes typed text.
bool takesText(const QWidget* widget);

} // namespace miradas
