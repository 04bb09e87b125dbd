#pragma once

#include "core/graph/tape.h"
#include "core/model/files/tensor_source.h"
#include "core/model/load.h"

#include <set>

namespace miradas {

/// One tensor of a model, which training changes in place.
struct Parameter {
    std::string name;              ///< In a checkpoint, without the family's prefix.
    TensorShape shape;             ///< In a checkpoint.
    bool isWeight = false;         ///< Of a product, so that `values` is inputs × outputs.
    Layout stored = Layout::Plain; ///< Whether a checkpoint holds `values` or their transpose.
    std::shared_ptr<Matrix> values;
    bool frozen = false;
};

/// A model and the tensors that it is made of: it sees every change to them.
struct Parameters {
    std::vector<Parameter> tensors;
    Model model;

    Gradients zeroGradients() const;
};

/// Makes the tensors that a config.json calls for, and has `fill` write their numbers. The `blank` ones are
/// instead frozen at zero, and are made even if a checkpoint could leave them out.
Parameters makeParameters(const ModelConfig& config, const std::set<std::string>& blank,
                          const std::function<void(const Parameter&, MatrixSpan values)>& fill);

/// Gains of 1, biases of 0 and small Gaussians elsewhere.
void fillRandomly(std::uint64_t seed, const Parameter& parameter, MatrixSpan values);

/// The contents of a model.safetensors.
std::string safetensorsOf(const std::vector<Parameter>& tensors, std::string_view prefix);

} // namespace miradas
