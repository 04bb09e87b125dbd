#pragma once

#include "ui/views/shell/presenter.h"

namespace miradas {

/// The name, the tabs, the sentence, the language, and the ways to export and to present.
QWidget* makeTopBar(Ui& ui, Presenter& presenter);

/// In the order of `Page`.
QStringList pageNames();

/// Also translates the first screen's sentence, if the user has not changed it.
void switchLanguage(Ui& ui, const QString& code);

} // namespace miradas
