#pragma once

#include "ui/figures/steps/step_figures.h"

namespace miradas {

/// In the order of `Lab`.
QStringList labNames();

/// The page of the result's lab, which it must have. The result must outlive the page.
StepPage labPageOf(const Result& result);

/// Title, formula, how far along it is, and picture.
void drawLab(Canvas& canvas, const Result& result, QRectF area);

StepPage scalingLabPage(const LabResult& lab);
StepPage cacheLabPage(const Result& result);
StepPage flashLabPage(const Result& result);
StepPage costLabPage(const Result& result);

} // namespace miradas
