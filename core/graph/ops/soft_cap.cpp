#include "core/graph/ops/soft_cap.h"

#include "core/tensor/row_kernels.h"
#include "core/tensor/rows.h"

namespace miradas {

void SoftCap::apply(const MatrixSpan& values) const {
    forEachRow(values, [&, &kernels = rowKernels()](float* row, int) {
        kernels.divide(row, row, limit, values.cols());
        kernels.activate(row, row, Activation::Tanh, values.cols());
        kernels.divide(row, row, 1 / limit, values.cols());
    });
}

void SoftCap::applyBackward(const MatrixView& input, const MatrixSpan& gradient) const {
    const Matrix shrunk = input / limit;
    forEachRow(gradient, [&, slope = rowKernels().activationGradient](float* row, int index) {
        slope(row, shrunk.row(index).data(), Activation::Tanh, gradient.cols());
    });
}

SharedMatrix SoftCap::compute(Inputs inputs) const {
    return appliedToCopy(*this, inputs[0]);
}

void SoftCap::backward(Flow& flow, Matrix gradient) const {
    applyBackward(flow.inputs[0].view(), gradient);
    flow.pass(0, std::move(gradient));
}

Explanation SoftCap::explain(const Subject& at) const {
    return {.kind = Explanation::Kind::Capped, .terms = {termOf({at.sameCellOf(0)})}, .divisor = limit};
}

PythonCode SoftCap::python(const PythonNames& names) const {
    return {pythonNumber(limit) + " * " + names.library + ".tanh(" + names[0] + " / " + pythonNumber(limit) +
            ")"};
}

} // namespace miradas
