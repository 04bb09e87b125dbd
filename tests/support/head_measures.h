#pragma once

#include "core/attention/head_scores.h"
#include "core/training/batch.h"

#include <mutex>

namespace miradas::test {

/// What one head does, as means over some examples.
struct HeadMeasures {
    double clue = 0; ///< The weight from a question's row to its clue, in the stack that can reach it.
    double previous = 0;
    double next = 0;
    double self = 0;
};

inline std::map<HeadAddress, HeadMeasures> measureHeads(const Model& model,
                                                        std::span<const TrainingExample> examples) {
    std::map<HeadAddress, HeadMeasures> heads;
    std::mutex mutex;
    const auto count = static_cast<double>(examples.size());
    double clues = 0;
    for (const TrainingExample& example : examples) {
        clues +=
            std::ranges::count_if(example.questions, [](const Question& each) { return each.clue >= 0; });
    }
    for (const TrainingExample& example : examples) {
        const Stack answering = example.source.empty() ? Stack::Decoder : Stack::Cross;
        const auto measure = [&](const HeadAddress& at, const MatrixView& weights) {
            const auto [stack, layer, head] = at;
            const KeyFacts keys{std::vector<long long>(weights.cols()), std::vector<bool>(weights.cols()),
                                stack != Stack::Cross};
            const HeadScores scores = scoresOf(measureRows(weights, 0, keys, {}));
            const std::lock_guard lock(mutex);
            HeadMeasures& sums = heads[{stack, layer, head}];
            sums.previous += scores[Pattern::Previous] / count;
            sums.next += scores[Pattern::Next] / count;
            sums.self += scores[Pattern::Self] / count;
            for (const Question& question : example.questions) {
                if (stack == answering && question.clue >= 0) {
                    sums.clue += weights(question.row, question.clue) / clues;
                }
            }
        };
        forward(model, batchOf({&example, 1}), {.onWeights = measure});
    }
    return heads;
}

} // namespace miradas::test
