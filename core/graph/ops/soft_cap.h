#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// limit × tanh(input ÷ limit), which leaves small numbers almost as they are and keeps all within ±limit.
struct SoftCap {
    float limit = 1;

    void apply(const MatrixSpan& values) const;
    /// `gradient` comes as that of the result and leaves as that of `input`.
    void applyBackward(const MatrixView& input, const MatrixSpan& gradient) const;

    SharedMatrix compute(Inputs inputs) const;
    void backward(Flow& flow, Matrix gradient) const;
    Explanation explain(const Subject& at) const;
    PythonCode python(const PythonNames& names) const;
};

} // namespace miradas
