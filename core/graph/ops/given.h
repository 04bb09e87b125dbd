#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// Not computed in this layer: an embedding, a weight, a mask. It hands its input on.
struct Given {
    SharedMatrix compute(Inputs inputs) const { return inputs[0]; }
    void backward(Flow& flow, Matrix gradient) const { flow.pass(0, std::move(gradient)); }
    Explanation explain(const Subject& /*at*/) const { return {.kind = Explanation::Kind::Given}; }
    PythonCode python(const PythonNames& names) const { return {names.own + "[h]"}; }
};

} // namespace miradas
