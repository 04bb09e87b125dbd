#include "core/training/setup.h"

#include "core/base/error.h"

namespace miradas {

Task taskNamed(std::string_view name) {
    std::string known;
    for (std::size_t task = 0; task < taskNames.size(); ++task) {
        if (taskNames.at(task) == name) {
            return static_cast<Task>(task);
        }
        known += (known.empty() ? "" : ", ") + std::string(taskNames.at(task));
    }
    fail(TrainingProblem::UnknownTask, name, known);
}

void requireTrainable(const TrainingSetup& setup) {
    if (setup.layers < 1 || setup.layers > maxTrainingLayers) {
        fail(TrainingProblem::BadLayers, maxTrainingLayers);
    }
    if (setup.heads < 1 || setup.heads > maxTrainingHeads) {
        fail(TrainingProblem::BadHeads, maxTrainingHeads);
    }
    if (setup.width < minTrainingWidth || setup.width > maxTrainingWidth) {
        fail(TrainingProblem::BadWidth, minTrainingWidth, maxTrainingWidth);
    }
    if (setup.width % setup.heads != 0) {
        fail(TrainingProblem::UnevenHeads, setup.width, setup.heads);
    }
    if (const bool within = setup.learningRate > 0 && setup.learningRate <= maxLearningRate; !within) {
        fail(TrainingProblem::BadLearningRate, maxLearningRate);
    }
    if (setup.steps < 1 || setup.steps > maxTrainingSteps) {
        fail(TrainingProblem::BadSteps, maxTrainingSteps);
    }
}

TrainingSetup defaultSetup(Task task) {
    switch (task) {
    case Task::Reverse: return {task, 1, 2, 32, 0.005F, true, 1, 3000};
    case Task::Repeat: return {task, 2, 2, 32, 0.002F, true, 1, 4000};
    case Task::Next: return {task, 2, 4, 64, 0.003F, true, 1, 10000};
    case Task::Translate: return {task, 2, 4, 64, 0.003F, true, 1, 8000};
    }
    return {};
}

TrainingSetup shippedSetup(Task task) {
    switch (task) {
    case Task::Reverse:
    case Task::Repeat: break;
    case Task::Next: return {task, 2, 4, 64, 0.003F, true, 1, 60000};
    case Task::Translate: return {task, 2, 4, 64, 0.002F, true, 1, 40000};
    }
    return defaultSetup(task);
}

std::string exampleText(Task task) {
    switch (task) {
    case Task::Reverse: return "m i r a d a s";
    case Task::Repeat: return "p l a n e t p l a n e t";
    case Task::Next: return "el perro persiguió la pelota porque estaba";
    case Task::Translate: return "el perro negro come una manzana roja";
    }
    return {};
}

} // namespace miradas
