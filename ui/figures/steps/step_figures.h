#pragma once

#include "ui/figures/steps/exhibit.h"

namespace miradas {

/// What one step says and shows.
struct StepPage {
    QString title;
    QString formula;
    Prose caption;
    bool perHead = false; ///< Whether it shows one head, and so offers the others.
    std::function<void(Canvas&, const QRectF&)> picture;
};

/// The page refers to the exhibit, which must outlive it.
StepPage pageOf(const Exhibit& exhibit);

/// The same without following a word.
StepPage pageOfMatrices(const Exhibit& exhibit);

void drawTitleAndFormula(Canvas& canvas, const StepPage& page, QRectF header);

/// Title, formula, choice of head and picture.
void drawStep(Canvas& canvas, const Exhibit& exhibit, QRectF area);

/// What goes under the picture: the selected cell's arithmetic or, for the heatmaps, the arcs.
void drawStepDetail(Canvas& canvas, const Exhibit& exhibit, QRectF area);

/// The result must have its `words`, and the step be one that comes with them.
void drawStageWords(Canvas& canvas, const Exhibit& exhibit, QRectF line);

// One function a step, grouped in files by the part of the calculation.

StepPage inputPage(const Exhibit& exhibit);
StepPage projectionPage(const Exhibit& exhibit);
StepPage splitPage(const Exhibit& exhibit);
StepPage scoresPage(const Exhibit& exhibit);
StepPage scalingPage(const Exhibit& exhibit);
StepPage maskPage(const Exhibit& exhibit);
StepPage softmaxPage(const Exhibit& exhibit);
StepPage valuesPage(const Exhibit& exhibit);
StepPage heatmapsPage(const Exhibit& exhibit);
StepPage concatPage(const Exhibit& exhibit);
StepPage outputPage(const Exhibit& exhibit);
StepPage rotationPage(const Exhibit& exhibit);
StepPage normPage(const Exhibit& exhibit);
StepPage cappingPage(const Exhibit& exhibit);
StepPage dropoutPage(const Exhibit& exhibit);
StepPage residualPage(const Exhibit& exhibit);
StepPage mlpPage(const Exhibit& exhibit);
StepPage contrastPage(const Exhibit& exhibit);
StepPage overviewPage(const Exhibit& exhibit);

/// A picture that is one equation.
std::function<void(Canvas&, const QRectF&)> equationPicture(std::vector<Piece> pieces);

} // namespace miradas
