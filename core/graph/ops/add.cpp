#include "core/graph/ops/add.h"

#include "core/tensor/row_kernels.h"
#include "core/tensor/rows.h"

namespace miradas {

SharedMatrix Add::compute(Inputs inputs) const {
    if (inputs.size() == 1) {
        return inputs[0];
    }
    return makeRows(
        inputs[0].rows(), inputs[0].columns(), [inputs, add = rowKernels().add](float* sum, int row) {
            for (std::size_t term = 1; term < inputs.size(); ++term) {
                add(sum, term == 1 ? inputs[0].row(row) : sum, inputs[term].row(row), inputs[0].columns());
            }
        });
}

void Add::backward(Flow& flow, Matrix gradient) const {
    for (int input = 1; input < std::ssize(flow.inputs); ++input) {
        flow.pass(input, gradient);
    }
    flow.pass(0, std::move(gradient));
}

Explanation Add::explain(const Subject& at) const {
    Explanation explanation{.kind = Explanation::Kind::Sum};
    for (int input = 0; input < at.inputs(); ++input) {
        explanation.terms.push_back(termOf({at.sameCellOf(input)}));
    }
    return explanation;
}

PythonCode Add::python(const PythonNames& names) const {
    return {names[0] + names.ifPresent(1, " + ") + names.ifPresent(2, " + ")};
}

void addTo(const MatrixSpan& values, const MatrixView& term) {
    forEachRow(values, [&, add = rowKernels().add](float* row, int index) {
        add(row, row, term.row(index).data(), values.cols());
    });
}

void addRows(const MatrixView& gradient, MatrixSpan rowGradient) {
    const auto add = rowKernels().add;
    for (Eigen::Index row = 0; row < gradient.rows(); ++row) {
        add(rowGradient.data(), rowGradient.data(), gradient.row(row).data(), gradient.cols());
    }
}

} // namespace miradas
