#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// A block of the input.
struct Slice {
    int firstColumn = 0;
    int columns = 0;
    int firstRow = 0;
    std::optional<int> rows; ///< All of them, if absent.
    int headsSharing = 0;    ///< If it is a head's part of a matrix, how many heads have that same part.

    bool ofValues = false; ///< Whether a head's columns are d_v, and not d_k.

    SharedMatrix compute(Inputs inputs) const {
        return inputs[0].matrix().block(firstRow, firstColumn, rows.value_or(inputs[0].rows()), columns);
    }

    void backward(Flow& flow, const Matrix& gradient) const {
        flow.sumOf(0).block(firstRow, firstColumn, gradient.rows(), columns) += gradient;
    }

    Explanation explain(const Subject& at) const {
        return {.kind = Explanation::Kind::Copy,
                .terms = {termOf({at.operand(0, firstRow + at.row, firstColumn + at.column)})}};
    }

    PythonCode python(const PythonNames& names) const {
        const std::string index = headsSharing > 1 ? "h // " + std::to_string(headsSharing) : "h";
        const std::string width = ofValues ? " * d_v" : " * d_k";
        return {names[0] +
                (headsSharing == 0 ? "" : "[:, " + index + width + " : (" + index + " + 1)" + width + "]")};
    }
};

} // namespace miradas
