#pragma once

#include "core/graph/tape.h"
#include "core/model/forward.h"
#include "core/training/examples.h"

namespace miradas {

/// The examples, one after another.
ModelInput batchOf(std::span<const TrainingExample> examples);

/// The cross-entropy of some labels, added up.
struct Loss {
    double sum = 0;
    int labels = 0;
};

/// Runs the examples forwards and backwards, and adds the gradient of `Loss::sum` to `gradients`.
Loss addGradients(const Model& model, std::span<const TrainingExample> examples, Gradients& gradients);

/// The share of the examples in which the model answers every question, or 0 if there are none. Each answer
/// is given after the right text so far, which for a whole text is the same as greedy decoding being exact.
double accuracyOf(const Model& model, std::span<const TrainingExample> examples,
                  const std::set<HeadAddress>& headsOff = {});

} // namespace miradas
