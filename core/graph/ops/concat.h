#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// All inputs, equally wide, side by side.
struct Concat {
    SharedMatrix compute(Inputs inputs) const {
        const int width = inputs[0].columns();
        Matrix whole(inputs[0].rows(), width * inputs.size());
        for (int input = 0; input < std::ssize(inputs); ++input) {
            whole.middleCols(input * width, width) = inputs[input].view();
        }
        return SharedMatrix(std::move(whole));
    }

    void backward(Flow& flow, const Matrix& gradient) const {
        const int width = flow.inputs[0].columns();
        for (int input = 0; input < std::ssize(flow.inputs); ++input) {
            flow.pass(input, gradient.middleCols(input * width, width));
        }
    }

    Explanation explain(const Subject& at) const {
        return {.kind = Explanation::Kind::Copy,
                .terms = {termOf({at.operand(at.column / at.width(0), at.row, at.column % at.width(0))})}};
    }

    PythonCode python(const PythonNames& names) const {
        return {names.library == "np" ? "np.concatenate(head_outputs, axis=1)"
                                      : "torch.cat(head_outputs, dim=1)"};
    }
};

} // namespace miradas
