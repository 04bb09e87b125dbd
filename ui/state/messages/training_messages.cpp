#include "core/training/setup.h"
#include "ui/state/messages/wording.h"

namespace miradas {

Message wording(TrainingProblem problem, const QStringList& a) {
    switch (problem) {
    case TrainingProblem::UnknownTask:
        return {QObject::tr("Unknown task “%1”. The tasks are %2.").arg(a[0], a[1])};
    case TrainingProblem::BadLayers:
        return {QObject::tr("A model to train needs from 1 to %1 layers.").arg(a[0])};
    case TrainingProblem::BadHeads:
        return {QObject::tr("A model to train needs from 1 to %1 heads.").arg(a[0])};
    case TrainingProblem::BadWidth:
        return {QObject::tr("A model to train needs a d_model from %1 to %2.").arg(a[0], a[1])};
    case TrainingProblem::UnevenHeads:
        return {QObject::tr("A d_model of %1 cannot be shared among %2 heads. Choose a multiple of %2.")
                    .arg(a[0], a[1])};
    case TrainingProblem::BadLearningRate:
        return {QObject::tr("The learning rate must be above 0 and at most %1.").arg(a[0])};
    case TrainingProblem::BadSteps: return {QObject::tr("Training takes from 1 to %1 steps.").arg(a[0])};
    case TrainingProblem::Diverged:
        return {QObject::tr("Training diverged at step %1: the updates were so large that the loss shot up. "
                            "Lower the learning rate and start again.")
                    .arg(a[0]),
                false};
    }
    return {};
}

} // namespace miradas
