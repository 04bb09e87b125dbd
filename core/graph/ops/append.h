#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// Rows that were computed earlier, with the input under them.
struct Append {
    SharedMatrix earlier;

    SharedMatrix compute(Inputs inputs) const { return stacked(earlier, inputs[0]); }
    void backward(Flow& flow, const Matrix& gradient) const {
        flow.pass(0, gradient.bottomRows(flow.inputs[0].rows()));
    }

    Explanation explain(const Subject& at) const {
        return at.row < earlier.rows()
                   ? Explanation()
                   : Explanation{.kind = Explanation::Kind::Copy,
                                 .terms = {termOf({at.operand(0, at.row - earlier.rows(), at.column)})}};
    }

    PythonCode python(const PythonNames& names) const {
        return {names.library + ".vstack([" + pythonMatrix(earlier) + ", " + names[0] + "])"};
    }
};

} // namespace miradas
