#pragma once

#include "ui/views/ui.h"

#include <QDialog>
#include <QSpinBox>

namespace miradas {

// No dialog runs an event loop of its own: each takes what to do with the answer.

/// Shows it over its parent, and deletes it when it closes.
void openDialog(QDialog* dialog);

/// Starts in the folder last used, and offers files with the suffix of `suggestedName`.
void askWhereToSave(Ui& ui, QWidget* parent, const QString& suggestedName,
                    const std::function<void(const QString&)>& onChosen);
void askWhatToOpen(Ui& ui, QWidget* parent, const QString& filter,
                   const std::function<void(const QString&)>& onChosen);
void askForFolder(Ui& ui, QWidget* parent, const std::function<void(const QString&)>& onChosen);

/// A field for a whole number, without the arrows that the style sheet cannot draw.
QSpinBox* makeNumberField(int least, int greatest);

void showShortcuts(Ui& ui, QWidget* parent);
void showAbout(QWidget* parent);

} // namespace miradas
