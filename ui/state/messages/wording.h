#pragma once

#include "ui/state/messages/messages.h"

#include <QObject>

namespace miradas {

// One overload per module's error codes, each in a file of its own; `a` holds the error's arguments.

enum class MaskProblem;
Message wording(MaskProblem problem, const QStringList& a);

enum class TokenizerProblem;
Message wording(TokenizerProblem problem, const QStringList& a);

enum class MemoryProblem;
Message wording(MemoryProblem problem, const QStringList& a);

enum class ModelProblem;
Message wording(ModelProblem problem, const QStringList& a);

enum class TrainingProblem;
Message wording(TrainingProblem problem, const QStringList& a);

enum class HubProblem;
Message wording(HubProblem problem, const QStringList& a);

enum class TableProblem;
Message wording(TableProblem problem, const QStringList& a);

enum class ExerciseProblem;
Message wording(ExerciseProblem problem, const QStringList& a);

enum class WhyProblem;
Message wording(WhyProblem problem, const QStringList& a);

enum class SceneProblem;
Message wording(SceneProblem problem, const QStringList& a);

} // namespace miradas
