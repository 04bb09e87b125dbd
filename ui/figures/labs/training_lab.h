#pragma once

#include "core/analysis/evaluate.h"
#include "core/training/setup.h"
#include "ui/figures/prose.h"

namespace miradas {

struct LearningCurve {
    TrainingSetup setup;
    QList<double> steps;
    QList<double> losses;
    QList<double> accuracies;
};

/// What the training lab shows.
struct TrainingPicture {
    std::vector<LearningCurve> curves; ///< The present run comes last.
    int moment = 0;                    ///< Of that run.
    std::shared_ptr<const Result> result;
    Stack stack = Stack::Cross;
};

/// In the order of `Task`.
QStringList taskTitles();
Prose trainingCaption(const TrainingPicture& picture);
void drawTraining(Canvas& canvas, const TrainingPicture& picture, QRectF area);

} // namespace miradas
