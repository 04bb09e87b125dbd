#pragma once

#include "core/model/files/safetensors.h"
#include "core/tensor/products.h"

namespace miradas {

/// Which of a stored tensor's outputs are wanted: `count` of them, in runs of `run` that start `period`
/// apart, from `first` on. Some checkpoints hold Q, K and V in one tensor.
struct Outputs {
    std::int64_t stored = 0; ///< How many the tensor has.
    std::int64_t count = stored;
    std::int64_t first = 0;
    std::int64_t run = count;
    std::int64_t period = stored;
};

/// Where a model's tensors come from: a checkpoint, or the parameters of a training run.
class TensorSource {
public:
    virtual ~TensorSource() = default;

    virtual bool has(const std::string& name) const = 0;
    /// The tensor must be there.
    virtual std::size_t dimensionsOf(const std::string& name) const = 0;

    /// Whether two tensors that are there are known to be copies of one.
    virtual bool areCopies(const std::string& /*first*/, const std::string& /*second*/) const {
        return false;
    }

    /// A small tensor of that shape, as a float32 matrix of those columns.
    virtual SharedMatrix take(const std::string& name, const TensorShape& shape, const Outputs& columns) = 0;
    /// The same with its numbers already there, for a tensor from which another is computed.
    virtual SharedMatrix takeNow(const std::string& name, const TensorShape& shape, const Outputs& columns) {
        return take(name, shape, columns);
    }
    /// A table whose rows are looked up.
    virtual Weights takeTable(const std::string& name, const TensorShape& shape) = 0;
    /// The inputs × outputs weight of a product. If `Transposed`, the tensor's first dimension is the
    /// outputs.
    virtual Weights takeWeight(const std::string& name, const TensorShape& shape, Layout stored,
                               const Outputs& outputs) = 0;
};

} // namespace miradas
