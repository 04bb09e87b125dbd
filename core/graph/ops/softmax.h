#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// Along each row, less its maximum; a row that is all `blocked` becomes zeros. The options are there to show
/// what goes wrong with them.
struct Softmax {
    bool alongColumns = false;
    bool naive = false; ///< Neither subtracts the maximum nor looks out for a row that is all blocked.

    void apply(MatrixSpan values) const;
    /// Turns the gradient of `result` into that of the input.
    void applyBackward(const MatrixView& result, MatrixSpan gradient) const;

    SharedMatrix compute(Inputs inputs) const;
    void backward(Flow& flow, Matrix gradient) const;
    Explanation explain(const Subject& at) const;
    PythonCode python(const PythonNames& names) const;
};

} // namespace miradas
