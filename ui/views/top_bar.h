#pragma once

#include "ui/views/ui.h"

namespace miradas {

/// The name, the sentence, the language and the way to export.
QWidget* makeTopBar(Ui& ui);

/// Also translates the first screen's sentence, if the user has not changed it.
void switchLanguage(Ui& ui, const QString& code);

} // namespace miradas
