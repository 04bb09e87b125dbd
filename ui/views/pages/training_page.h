#pragma once

#include "ui/figures/slides.h"
#include "ui/views/pages/page.h"

namespace miradas {

bool showsTraining(const View& view);

PageView* makeTrainingPage(Ui& ui);

/// What takes the place of the scene's controls in the side panel.
void fillTrainingControls(Ui& ui, QBoxLayout* column);

Slide trainingSlide(Ui& ui);

} // namespace miradas
