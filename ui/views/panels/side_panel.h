#pragma once

#include "ui/views/shell/ui.h"

namespace miradas {

/// The controls of the scene, down the left of the window.
QWidget* makeSidePanel(Ui& ui);

/// False in a lab that takes nothing from it.
bool sidePanelApplies(const View& view);

/// The choice of weights, and what goes with it.
QWidget* makeWeightControls(Ui& ui);

/// Where in a model to look, and what else it reads.
QWidget* makeModelControls(Ui& ui);
QWidget* makeArrayControls(Ui& ui);
QWidget* makeSoundControls(Ui& ui);

/// The mask slider, a second mask to join to it, and the parameter of each.
QWidget* makeMaskControls(Ui& ui);

void fillPositionControls(Ui& ui, QBoxLayout* column);
void fillVariantControls(Ui& ui, QBoxLayout* column);
/// d_k, d_v, and the names of the dimensions.
void fillAxisControls(Ui& ui, QBoxLayout* column);
void fillMistakeControls(Ui& ui, QBoxLayout* column);

} // namespace miradas
