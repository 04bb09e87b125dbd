#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// The first input, with the second written over it from that cell on.
struct Paste {
    int firstRow = 0;
    int firstColumn = 0;

    SharedMatrix compute(Inputs inputs) const {
        Matrix whole = inputs[0].view();
        whole.block(firstRow, firstColumn, inputs[1].rows(), inputs[1].columns()) = inputs[1].view();
        return SharedMatrix(std::move(whole));
    }

    void backward(Flow& flow, Matrix gradient) const {
        auto covered = gradient.block(firstRow, firstColumn, flow.inputs[1].rows(), flow.inputs[1].columns());
        flow.pass(1, covered);
        covered.setZero();
        flow.pass(0, std::move(gradient));
    }
};

} // namespace miradas
