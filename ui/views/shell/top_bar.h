#pragma once

#include "ui/views/shell/presenter.h"

namespace miradas {

/// The name, the tabs, the sentence, the language, and the ways to export and to present.
QWidget* makeTopBar(Ui& ui, Presenter& presenter, QWidget* parent);

/// What stands in for it while presenting: the sentence, and the settings as pills that pull out the side
/// panel.
QWidget* makePresentingBar(Ui& ui, QWidget* parent);

/// In the order of `Page`.
QStringList pageNames();

/// Also translates the first screen's sentence, if the user has not changed it.
void switchLanguage(Ui& ui, const QString& code);

} // namespace miradas
