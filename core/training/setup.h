#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace miradas {

/// `Reverse` and `Translate` train an encoder and a decoder; `Repeat` and `Next` train a causal model.
enum class Task { Reverse, Repeat, Next, Translate };

/// In the order of `Task`.
inline constexpr std::array<std::string_view, 4> taskNames{"reverse", "repeat", "next", "translate"};

struct TrainingSetup {
    Task task = Task::Reverse;
    int layers = 1; ///< Of the decoder, and of any encoder.
    int heads = 1;
    int width = 32;              ///< d_model.
    float learningRate = 0.003F; ///< At its peak.
    bool positions = true;       ///< If false, the table of positions is all zeros.
    std::uint64_t seed = 1;
    int steps = 1000; ///< Over which the learning rate rises and falls. A run may go on after them.

    bool operator==(const TrainingSetup&) const = default;
};

inline constexpr int maxTrainingLayers = 6;
inline constexpr int maxTrainingHeads = 16;
inline constexpr int minTrainingWidth = 4;
inline constexpr int maxTrainingWidth = 256;
inline constexpr int maxLearningRate = 10;
inline constexpr int maxTrainingSteps = 1'000'000;

enum class TrainingProblem {
    UnknownTask,     ///< the name, the known ones
    BadLayers,       ///< the limit
    BadHeads,        ///< the limit
    BadWidth,        ///< the least and the greatest
    UnevenHeads,     ///< the width, the heads
    BadLearningRate, ///< the limit
    BadSteps,        ///< the limit
    Diverged,        ///< the step, counted from 1
};

/// Fails with `UnknownTask`.
Task taskNamed(std::string_view name);
/// Fails with a `TrainingProblem` if the setup is beyond the limits.
void requireTrainable(const TrainingSetup& setup);

/// Quick enough to watch.
TrainingSetup defaultSetup(Task task);
/// What the shipped models were trained with.
TrainingSetup shippedSetup(Task task);
/// A text on which the task's heads show well.
std::string exampleText(Task task);

} // namespace miradas
