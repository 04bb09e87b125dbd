#include "core/graph/ops/multiply.h"

#include "core/graph/ops/add.h"
#include "core/tensor/row_kernels.h"
#include "core/tensor/rows.h"

namespace miradas {

SharedMatrix Multiply::compute(Inputs inputs) const {
    Matrix product = inputs[0].view();
    multiplyCells(product, inputs[1].view());
    return SharedMatrix(std::move(product));
}

void Multiply::backward(Flow& flow, Matrix gradient) const {
    if (flow.wants(1)) {
        Matrix ofFactors = gradient;
        multiplyCells(ofFactors, flow.inputs[0].view());
        flow.inputs[1].rows() == 1 ? addRows(ofFactors, flow.sumOf(1)) : flow.pass(1, std::move(ofFactors));
    }
    multiplyCells(gradient, flow.inputs[1].view());
    flow.pass(0, std::move(gradient));
}

Explanation Multiply::explain(const Subject& at) const {
    const Operand factor = at.operand(1, at.height(1) == 1 ? 0 : at.row, at.column);
    return {.kind = Explanation::Kind::Sum, .terms = {termOf({at.sameCellOf(0), factor})}};
}

void multiplyCells(const MatrixSpan& values, const MatrixView& factors) {
    forEachRow(values, [&, times = rowKernels().multiply](float* row, int index) {
        times(row, row, factors.row(factors.rows() == 1 ? 0 : index).data(), values.cols());
    });
}

} // namespace miradas
