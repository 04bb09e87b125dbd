#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// Two inputs, cell by cell. The second may be one row, which multiplies every row.
struct Multiply {
    SharedMatrix compute(Inputs inputs) const;
    void backward(Flow& flow, Matrix gradient) const;
    Explanation explain(const Subject& at) const;
    PythonCode python(const PythonNames& names) const { return {names[0] + " * " + names[1]}; }
};

/// values ×= factors, in the same way.
void multiplyCells(const MatrixSpan& values, const MatrixView& factors);

} // namespace miradas
