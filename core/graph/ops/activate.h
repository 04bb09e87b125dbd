#pragma once

#include "core/graph/operation.h"
#include "core/tensor/row_kernels.h"

namespace miradas {

/// function(input), times the same cell of a second input in a gated MLP.
struct Activate {
    Activation function = Activation::Gelu;

    SharedMatrix compute(Inputs inputs) const;
    void backward(Flow& flow, Matrix gradient) const;
    Explanation explain(const Subject& at) const;
    PythonCode python(const PythonNames& names) const;
};

} // namespace miradas
