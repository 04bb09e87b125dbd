#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// The sum of all inputs. Adding a mask is one.
struct Add {
    SharedMatrix compute(Inputs inputs) const;
    void backward(Flow& flow, Matrix gradient) const;
    Explanation explain(const Subject& at) const;
    PythonCode python(const PythonNames& names) const;
};

/// values += term.
void addTo(const MatrixSpan& values, const MatrixView& term);

/// The gradient of a row that was added to every row.
void addRows(const MatrixView& gradient, MatrixSpan rowGradient);

} // namespace miradas
