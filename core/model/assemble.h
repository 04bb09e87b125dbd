#pragma once

#include "core/model/files/safetensors.h"
#include "core/model/model.h"

namespace miradas {

class ModelConfig;

/// Where a model's tensors come from: a checkpoint, or the parameters of a training run.
class TensorSource {
public:
    virtual ~TensorSource() = default;

    virtual bool has(const std::string& name) const = 0;
    /// A tensor of that shape as a matrix of `rows` rows.
    virtual SharedMatrix take(const std::string& name, const TensorShape& shape, int rows) = 0;
    /// The inputs × outputs weight of a product, laid out as products are fastest, however it is `stored`.
    virtual SharedMatrix takeWeight(const std::string& name, std::int64_t inputs, std::int64_t outputs,
                                    Layout stored) = 0;
    /// The tensor must be there.
    virtual std::size_t dimensionsOf(const std::string& name) const = 0;
};

/// The text model that a config.json describes. Fails with a `ModelProblem`.
Model assembleModel(const ModelConfig& config, TensorSource& tensors);

/// What the names of the tensors start with in a checkpoint that has a head.
std::string_view tensorPrefix(const ModelConfig& config);

} // namespace miradas
