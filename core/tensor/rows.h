#pragma once

#include "core/tensor/matrix.h"

#include <omp.h>

namespace miradas {

/// Calls `work(values of the row, its index)` for every row, on several threads where that pays.
template <class Work>
void forEachRow(MatrixSpan values, const Work& work) {
    const int rows = values.rows();
    if (values.size() < (1 << 14) || omp_in_parallel() != 0) {
        for (int row = 0; row < rows; ++row) {
            work(values.row(row).data(), row);
        }
        return;
    }
#pragma omp parallel for schedule(static)
    for (int row = 0; row < rows; ++row) {
        work(values.row(row).data(), row);
    }
}

} // namespace miradas
