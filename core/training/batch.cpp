#include "core/training/batch.h"

#include "core/model/predict.h"

#include <algorithm>
#include <cmath>

namespace miradas {
namespace {

/// `logits` has a row for each token of the example's text.
bool answersAll(const TrainingExample& example, const MatrixView& logits) {
    return std::ranges::all_of(example.questions, [&](const Question& question) {
        const auto row = logits.row(question.row);
        const float right = row(example.labels[question.row]);
        if (question.rivals.empty()) {
            return (row.array() < right).count() == row.size() - 1;
        }
        return std::ranges::all_of(question.rivals, [&](int rival) { return row(rival) < right; });
    });
}

} // namespace

ModelInput batchOf(std::span<const TrainingExample> examples) {
    ModelInput input;
    const auto append = [](const std::vector<int>& text, std::vector<int>& ids, std::vector<int>& lengths) {
        ids.insert(ids.end(), text.begin(), text.end());
        lengths.push_back(std::ssize(text));
    };
    for (const TrainingExample& example : examples) {
        append(example.source.empty() ? example.text : example.source, input.ids, input.lengths);
        if (!example.source.empty()) {
            append(example.text, input.targetIds, input.targetLengths);
        }
    }
    return input;
}

Loss addGradients(const Model& model, std::span<const TrainingExample> examples, Gradients& gradients) {
    Tape tape(gradients);
    const Activations pass = forward(model, batchOf(examples), {.tape = &tape});
    const Node logits =
        logitsOfRows({.tape = &tape}, model.head.value(), {pass.output, {}, pass.outputPlace});
    Matrix values = logits.values.view();
    // The gradient of −ln softmax(logits)[label] is the softmax itself, less 1 at the label.
    Softmax{}.apply(values);
    Loss loss;
    int row = 0;
    for (const TrainingExample& example : examples) {
        for (const int label : example.labels) {
            if (label < 0) {
                values.row(row).setZero();
            } else {
                loss.sum -= std::log(std::max(values(row, label), std::numeric_limits<float>::min()));
                ++loss.labels;
                values(row, label) -= 1;
            }
            ++row;
        }
    }
    tape.runBackwards(logits.place, std::move(values));
    return loss;
}

double accuracyOf(const Model& model, std::span<const TrainingExample> examples,
                  const std::set<HeadAddress>& headsOff) {
    constexpr std::size_t batchSize = 32;
    int right = 0;
    for (std::size_t first = 0; first < examples.size(); first += batchSize) {
        const auto batch = examples.subspan(first, std::min(batchSize, examples.size() - first));
        const Activations pass = forward(model, batchOf(batch), {.interventions = switchingOff(headsOff)});
        const Matrix logits = logitsOfRows({}, model.head.value(), {pass.output}).values.view();
        Eigen::Index row = 0;
        for (const TrainingExample& example : batch) {
            right += answersAll(example, logits.middleRows(row, example.text.size())) ? 1 : 0;
            row += std::ssize(example.text);
        }
    }
    return examples.empty() ? 0 : right / static_cast<double>(examples.size());
}

} // namespace miradas
