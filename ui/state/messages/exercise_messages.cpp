#include "core/analysis/exercises/exercise.h"
#include "ui/state/messages/wording.h"

namespace miradas {

Message wording(ExerciseProblem problem, const QStringList& a) {
    switch (problem) {
    case ExerciseProblem::SceneTooLarge:
        return {QObject::tr("This exercise needs a scene of at most %1 tokens, with d_model up to %2.")
                    .arg(a[0], a[1])};
    case ExerciseProblem::NothingToAsk:
        return {QObject::tr(
            "This exercise finds nothing to ask in its scene. Check its stages, masks or mistakes.")};
    }
    return {};
}

} // namespace miradas
