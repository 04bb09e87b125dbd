#pragma once

#include "core/graph/operation.h"
#include "core/tensor/row_kernels.h"
#include "core/tensor/rows.h"

namespace miradas {

/// input ÷ divisor.
struct Scale {
    float divisor = 1;
    bool isRootOfWidth = false; ///< Whether the divisor is √d_k.

    void apply(const MatrixSpan& values) const {
        if (divisor != 1) {
            forEachRow(values, [&, divide = rowKernels().divide](float* row, int) {
                divide(row, row, divisor, values.cols());
            });
        }
    }

    SharedMatrix compute(Inputs inputs) const {
        return divisor == 1 ? inputs[0].matrix() : appliedToCopy(*this, inputs[0]);
    }

    void backward(Flow& flow, Matrix gradient) const {
        apply(gradient);
        flow.pass(0, std::move(gradient));
    }

    Explanation explain(const Subject& at) const {
        return {
            .kind = Explanation::Kind::Quotient, .terms = {termOf({at.sameCellOf(0)})}, .divisor = divisor};
    }

    PythonCode python(const PythonNames& names) const {
        return {names[0] + " / " + (isRootOfWidth ? "d_k ** 0.5" : pythonNumber(divisor))};
    }
};

} // namespace miradas
