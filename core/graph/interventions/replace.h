#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// Puts other numbers in a stage's place, such as those that it had for another sentence.
struct Replace {
    SharedMatrix values;

    SharedMatrix compute(Inputs inputs) const {
        if (values.rows() != inputs[0].rows() || values.columns() != inputs[0].columns()) {
            throw std::invalid_argument("A replacement must have the shape of its stage");
        }
        return values;
    }

    void backward(Flow& /*flow*/, const Matrix& /*gradient*/) const {}
    Explanation explain(const Subject& /*at*/) const { return {.kind = Explanation::Kind::Given}; }
    PythonCode python(const PythonNames& /*names*/) const { return {pythonMatrix(values)}; }

    bool operator==(const Replace&) const = default;
};

} // namespace miradas
