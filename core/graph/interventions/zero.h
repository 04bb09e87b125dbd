#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// Makes a stage all zeros. On a head's output, that switches the head off.
struct Zero {
    SharedMatrix compute(Inputs inputs) const {
        return SharedMatrix(Matrix::Zero(inputs[0].rows(), inputs[0].columns()));
    }
    void backward(Flow& /*flow*/, const Matrix& /*gradient*/) const {}
    Explanation explain(const Subject& /*at*/) const { return {.kind = Explanation::Kind::SwitchedOff}; }
    PythonCode python(const PythonNames& names) const { return {names[0] + " * 0  # Switched off."}; }

    bool operator==(const Zero&) const = default;
};

} // namespace miradas
