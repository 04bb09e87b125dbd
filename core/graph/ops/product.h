#pragma once

#include "core/graph/operation.h"
#include "core/tensor/products.h"

namespace miradas {

/// left × right (or rightᵀ), plus a bias row if there is a third input.
struct Product {
    Layout layout = Layout::Plain;

    SharedMatrix compute(Inputs inputs) const;
    void backward(Flow& flow, const Matrix& gradient) const;
    Explanation explain(const Subject& at) const;
    PythonCode python(const PythonNames& names) const;
};

} // namespace miradas
