#pragma once

#include "ui/views/shell/ui.h"

namespace miradas {

/// To the card or the scene on show. A desktop program asks for the site's address the first time.
void copyLink(Ui& ui, QWidget* parent);

void askForSite(Ui& ui, QWidget* parent, const std::function<void()>& onGiven = [] {});

/// False if it asks for neither a scene nor a lesson.
bool openLink(Ui& ui, QWidget* parent, const QString& link);

} // namespace miradas
