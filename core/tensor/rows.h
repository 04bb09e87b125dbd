#pragma once

#include "core/base/parallel.h"
#include "core/tensor/matrix.h"

namespace miradas {

/// Calls `work(values of the row, its index)` for every row, on several threads where that pays.
template <class Work>
void forEachRow(MatrixSpan values, const Work& work) {
    parallelStretches(values.rows(), values.size() >= (1 << 14), [&](int first, int end) {
        for (int row = first; row < end; ++row) {
            work(values.row(row).data(), row);
        }
    });
}

/// A new matrix, whose rows `work` writes in the same way.
template <class Work>
SharedMatrix makeRows(int rows, int columns, const Work& work) {
    Matrix made(rows, columns);
    forEachRow(made, work);
    return SharedMatrix(std::move(made));
}

} // namespace miradas
