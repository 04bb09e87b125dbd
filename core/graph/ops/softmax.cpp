#include "core/graph/ops/softmax.h"

#include "core/tensor/row_kernels.h"
#include "core/tensor/rows.h"

namespace miradas {

void Softmax::apply(MatrixSpan values) const {
    if (alongColumns) {
        Matrix turned = values.transpose();
        Softmax{.naive = naive}.apply(turned);
        values = turned.transpose();
    } else if (naive) {
        values = values.unaryExpr([](float score) { return std::exp(score); });
        values.array().colwise() /= values.rowwise().sum().eval().array();
    } else {
        forEachRow(values, [&, softmax = rowKernels().softmax](float* row, int) {
            softmax(row, row, values.cols());
        });
    }
}

void Softmax::applyBackward(const MatrixView& result, MatrixSpan gradient) const {
    if (alongColumns) {
        Matrix turned = gradient.transpose();
        Softmax().applyBackward(Matrix(result.transpose()), turned);
        gradient = turned.transpose();
        return;
    }
    forEachRow(gradient, [&, slope = rowKernels().softmaxGradient](float* row, int index) {
        slope(row, result.row(index).data(), gradient.cols());
    });
}

SharedMatrix Softmax::compute(Inputs inputs) const {
    return appliedToCopy(*this, inputs[0]);
}

void Softmax::backward(Flow& flow, Matrix gradient) const {
    applyBackward(flow.result.view(), gradient);
    flow.pass(0, std::move(gradient));
}

Explanation Softmax::explain(const Subject& at) const {
    Explanation explanation{.divisor = 0, .own = alongColumns ? at.row : at.column};
    float maximum = blocked;
    for (int index = 0; index < (alongColumns ? at.height(0) : at.width(0)); ++index) {
        const Operand score = alongColumns ? at.operand(0, index, at.column) : at.operand(0, at.row, index);
        explanation.terms.push_back({.factors = {score}});
        maximum = std::max(maximum, score.value);
    }
    const bool empty = maximum == blocked && !naive;
    const bool handSized = maximum >= -1 && maximum <= 5;
    explanation.kind = empty ? Explanation::Kind::EmptyRow : Explanation::Kind::Softmax;
    explanation.shift = empty || handSized || naive ? 0 : maximum;
    for (Term& term : explanation.terms) {
        const float score = term.factors.front().value;
        term.value = naive ? std::exp(score) : std::exp(score - explanation.shift); // In float, it overflows.
        explanation.divisor += term.value;
    }
    return explanation;
}

PythonCode Softmax::python(const PythonNames& names) const {
    const std::string function = naive ? "naive_softmax" : "softmax";
    const std::string remark = "  # A row that is all blocked gives zeros.";
    return {
        function + "(" + names[0] + (alongColumns ? ".T).T" : ")"),
        "def " + function + "(m):\n" +
            (naive ? "    e = " + names.library + ".exp(m)\n    return e / e.sum(-1)[:, None]"
             : names.library == "np"
                 ? "    top = m.max(-1, keepdims=True)\n    e = np.exp(m - np.where(top == -inf, 0, top))\n"
                   "    return e / np.maximum(e.sum(-1, keepdims=True), 1)" +
                       remark
                 : "    return torch.softmax(m, dim=-1).nan_to_num(0.0)" + remark)};
}

} // namespace miradas
