#pragma once

#include "core/graph/operation.h"
#include "core/tensor/rows.h"

namespace miradas {

/// Those rows of a table, times `scale`.
struct LookUp {
    std::vector<int> rows;
    float scale = 1;

    SharedMatrix compute(Inputs inputs) const {
        const Weights table = inputs[0].stored();
        return makeRows(std::ssize(rows), table.columns(), [&](float* values, int row) {
            table.widenRow(rows[row], values);
            Eigen::Map<Eigen::RowVectorXf>(values, table.columns()) *= scale;
        });
    }

    void backward(Flow& flow, const Matrix& gradient) const {
        MatrixSpan sum = flow.sumOf(0);
        for (int row = 0; row < gradient.rows(); ++row) {
            sum.row(rows[row]) += gradient.row(row) * scale;
        }
    }
};

} // namespace miradas
