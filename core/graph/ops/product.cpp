#include "core/graph/ops/product.h"

#include "core/graph/ops/add.h"

namespace miradas {

SharedMatrix Product::compute(Inputs inputs) const {
    const Weights right = layout == Layout::Plain ? inputs[1].stored() : inputs[1].stored().transposed();
    Matrix result(inputs[0].rows(), right.columns());
    multiply(inputs[0].view(), right, result, inputs.size() > 2 ? inputs[2].row(0) : nullptr);
    return SharedMatrix(std::move(result));
}

void Product::backward(Flow& flow, const Matrix& gradient) const {
    const bool plain = layout == Layout::Plain;
    const MatrixView left = flow.inputs[0].view();
    if (flow.wants(0)) {
        flow.pass(0, multiply(gradient, flow.inputs[1].view(), plain ? Layout::Transposed : Layout::Plain));
    }
    if (flow.wants(1)) {
        plain ? addTransposedProduct(left, gradient, flow.sumOf(1))
              : addTransposedProduct(gradient, left, flow.sumOf(1));
    }
    if (flow.inputs.size() > 2 && flow.wants(2)) {
        addRows(gradient, flow.sumOf(2));
    }
}

Explanation Product::explain(const Subject& at) const {
    Explanation explanation{.kind = Explanation::Kind::Sum};
    for (int k = 0; k < at.width(0); ++k) {
        const Operand right =
            layout == Layout::Transposed ? at.operand(1, at.column, k) : at.operand(1, k, at.column);
        explanation.terms.push_back(termOf({at.operand(0, at.row, k), right}));
    }
    if (at.inputs() > 2) {
        explanation.terms.push_back(termOf({at.operand(2, 0, at.column)}));
    }
    return explanation;
}

PythonCode Product::python(const PythonNames& names) const {
    return {names[0] + " @ " + names[1] + (layout == Layout::Transposed ? ".T" : "") +
            names.ifPresent(2, " + ")};
}

} // namespace miradas
