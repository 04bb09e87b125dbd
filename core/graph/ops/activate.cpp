#include "core/graph/ops/activate.h"

#include "core/graph/ops/multiply.h"
#include "core/tensor/rows.h"

namespace miradas {

SharedMatrix Activate::compute(Inputs inputs) const {
    const int width = inputs[0].columns();
    return makeRows(inputs[0].rows(), width, [&, &kernels = rowKernels()](float* values, int row) {
        kernels.activate(values, inputs[0].row(row), function, width);
        if (inputs.size() > 1) {
            kernels.multiply(values, values, inputs[1].row(row), width);
        }
    });
}

void Activate::backward(Flow& flow, Matrix gradient) const {
    if (flow.inputs.size() > 1) {
        Matrix ofFactor = gradient;
        multiplyCells(ofFactor, compute(flow.inputs.first(1)).view());
        flow.pass(1, std::move(ofFactor));
        multiplyCells(gradient, flow.inputs[1].view());
    }
    forEachRow(gradient, [&, slope = rowKernels().activationGradient](float* row, int index) {
        slope(row, flow.inputs[0].row(index), function, gradient.cols());
    });
    flow.pass(0, std::move(gradient));
}

Explanation Activate::explain(const Subject& at) const {
    Term term{.factors = {at.sameCellOf(0)}};
    float activated = 0;
    rowKernels().activate(&activated, &term.factors[0].value, function, 1);
    term.value = activated;
    if (at.inputs() > 1) {
        term.factors.push_back(at.sameCellOf(1));
        term.value *= term.factors[1].value;
    }
    return {.kind = Explanation::Kind::Activated, .terms = {term}, .activated = activated};
}

PythonCode Activate::python(const PythonNames& names) const {
    const std::string& library = names.library;
    const std::array<std::pair<std::string, std::string>, 5> functions{{
        {"relu", "m * (m > 0)"},
        {"gelu", "m * (1 + " + std::string(library == "np" ? "np.vectorize(math.erf)" : "torch.erf") +
                     "(m / 2**0.5)) / 2"},
        {"gelu_tanh", "m * (1 + " + library + ".tanh((2 / math.pi) ** 0.5 * (m + 0.044715 * m**3))) / 2"},
        {"silu", "m / (1 + " + library + ".exp(-m))"},
        {"tanh", library + ".tanh(m)"},
    }};
    const auto& [name, body] = functions.at(static_cast<std::size_t>(function));
    return {name + "(" + names[0] + ")" + names.ifPresent(1, " * "),
            "def " + name + "(m):\n    return " + body};
}

} // namespace miradas
