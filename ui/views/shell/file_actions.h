#pragma once

#include "ui/views/shell/ui.h"

class QMimeData;

namespace miradas {

// Opening, saving, importing and pasting, with the questions that they ask. Files are read and written in the
// background.

/// Calls `proceed` once there is no unsaved work, or the user lets it go.
void afterSaving(Ui& ui, QWidget* parent, const std::function<void()>& proceed);

void saveScene(Ui& ui, QWidget* parent, bool askForName, const std::function<void()>& onSaved = [] {});

/// A scene, a maps file, a model's folder, a picture or a table, by what it is.
void openAnything(Ui& ui, QWidget* parent, const QString& path);

/// If a killed process left changes to the file that has just been opened.
void offerRecovery(Ui& ui, QWidget* parent, const QString& path);

void chooseScene(Ui& ui, QWidget* parent);
void chooseImage(Ui& ui, QWidget* parent);
void chooseSound(Ui& ui, QWidget* parent);
void chooseTable(Ui& ui, QWidget* parent);

/// What was dropped or pasted: a file, a picture, or text that is a table.
void takeData(Ui& ui, QWidget* parent, const QMimeData& data);

} // namespace miradas
