#pragma once

#include "ui/state/scene_file.h"
#include "ui/views/shell/ui.h"

namespace miradas {

/// The catalogue, the models already on this computer, any Hub name or a folder. The choice goes into
/// `wanting`, a scene whose model is missing, or else into the present one.
void openModelDialog(Ui& ui, QWidget* parent, const std::optional<Snapshot>& wanting = {});

/// Switches the present scene to a model that is on this computer, and shows its heads.
void showModel(Ui& ui, const QString& nameOrPath);

/// Shows that sound with the best speech model that is on this computer, or offers to download one.
void showSpeechModel(Ui& ui, QWidget* parent, const Sound& sound);

} // namespace miradas
