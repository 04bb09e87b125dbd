#include "core/graph/ops/normalize.h"

#include "core/graph/ops/add.h"
#include "core/tensor/row_kernels.h"
#include "core/tensor/rows.h"

namespace miradas {

SharedMatrix Normalize::compute(Inputs inputs) const {
    const SharedMatrix& input = inputs[0];
    const int width = inputs[1].columns();
    const float* bias = inputs.size() > 2 ? inputs[2].row(0) : nullptr;
    return makeRows(input.rows(), input.columns(),
                    [&, normalize = rowKernels().normalize](float* values, int row) {
                        for (int first = 0; first < input.columns(); first += width) {
                            normalize(values + first, input.row(row) + first, inputs[1].row(0), bias,
                                      {epsilon, centred}, width);
                        }
                    });
}

void Normalize::backward(Flow& flow, Matrix gradient) const {
    const int width = flow.inputs[1].columns();
    const auto slope = rowKernels().normGradient;
    Matrix ofGain = Matrix::Zero(1, width);
    for (int first = 0; first < gradient.cols(); first += width) {
        if (flow.inputs.size() > 2 && flow.wants(2)) {
            addRows(gradient.middleCols(first, width), flow.sumOf(2));
        }
        for (int row = 0; row < gradient.rows(); ++row) {
            slope(&gradient(row, first), flow.inputs[0].row(row) + first, flow.inputs[1].row(0),
                  ofGain.data(), {epsilon, centred}, width);
        }
    }
    flow.pass(1, std::move(ofGain));
    flow.pass(0, std::move(gradient));
}

Normalize::RowSpread Normalize::spreadOf(const MatrixView& row) const {
    const Eigen::ArrayXd values = row.row(0).cast<double>();
    const double mean = centred ? values.mean() : 0;
    return {mean, std::sqrt((values - mean).square().mean() + epsilon)};
}

Explanation Normalize::explain(const Subject& at) const {
    const auto [mean, divisor] = spreadOf(at.input(0).view().row(at.row));
    Explanation explanation{.kind = Explanation::Kind::Normalized,
                            .terms = {termOf({at.sameCellOf(0)})},
                            .divisor = divisor,
                            .shift = mean};
    for (int input = 1; input < at.inputs(); ++input) {
        explanation.terms.push_back(termOf({at.operand(input, 0, at.column)}));
    }
    return explanation;
}

PythonCode Normalize::python(const PythonNames& names) const {
    const std::string function = centred ? "layer_norm" : "rms_norm";
    return {function + "(" + names[0] + ", " + pythonNumber(epsilon) + ") * " + names[1] +
                names.ifPresent(2, " + "),
            "def " + function + "(m, eps):\n" + (centred ? "    m = m - m.mean(-1)[:, None]\n" : "") +
                "    return m / ((m * m).mean(-1)[:, None] + eps) ** 0.5"};
}

} // namespace miradas
