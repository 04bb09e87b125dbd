#include "core/graph/ops/rotate.h"

#include "core/tensor/row_kernels.h"
#include "core/tensor/rows.h"

namespace miradas {

Rotate Rotate::inverse() const {
    Rotate back = *this;
    std::ranges::transform(frequencies, back.frequencies.begin(), std::negate());
    return back;
}

void Rotate::apply(const MatrixSpan& values) const {
    forEachRow(values, [&, rotate = rowKernels().rotate](float* row, int index) {
        rotate(row, static_cast<float>(positionOf(index)), frequencies, std::max(headWidth, 2 * pairs()),
               values.cols());
    });
}

SharedMatrix Rotate::compute(Inputs inputs) const {
    return appliedToCopy(*this, inputs[0]);
}

void Rotate::backward(Flow& flow, Matrix gradient) const {
    inverse().apply(gradient);
    flow.pass(0, std::move(gradient));
}

Explanation Rotate::explain(const Subject& at) const {
    if (at.column >= 2 * pairs()) {
        return {.kind = Explanation::Kind::Copy, .terms = {termOf({at.sameCellOf(0)})}};
    }
    const bool first = at.column < pairs();
    const double angle = angleOf(at.row, at.column % pairs());
    const Operand partner = at.operand(0, at.row, first ? at.column + pairs() : at.column - pairs());
    return {.kind = Explanation::Kind::Sum,
            .terms = {termOf({at.sameCellOf(0)}, std::cos(angle)),
                      termOf({partner}, first ? -std::sin(angle) : std::sin(angle))},
            .angle = angle};
}

PythonCode Rotate::python(const PythonNames& names) const {
    const std::string& library = names.library;
    return {"rotate(" + names[0] + ")",
            "def rotate(m):\n    places = array([[" + std::to_string(firstPosition) +
                " + i] for i in range(len(m))])\n"
                "    angles = places * array(" +
                pythonRow(frequencies) +
                ")\n    pairs = angles.shape[1]\n"
                "    a, b, cos, sin = m[:, :pairs], m[:, pairs : 2 * pairs], " +
                library + ".cos(angles), " + library +
                ".sin(angles)\n"
                "    return " +
                library + ".hstack([a * cos - b * sin, b * cos + a * sin, m[:, 2 * pairs :]])"};
}

} // namespace miradas
