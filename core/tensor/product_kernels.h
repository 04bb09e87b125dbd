#pragma once

#include "core/tensor/weights.h"

namespace miradas {

/// result = left × right + addend. Steps count numbers.
struct ProductTask {
    const float* left;
    std::ptrdiff_t leftRowStep;
    std::ptrdiff_t leftColumnStep;
    int rows;
    Storage right;
    const float* addend;       ///< May be null, or the result itself.
    std::ptrdiff_t addendStep; ///< 0 for one row that is added to all.
    float* result;
    std::ptrdiff_t resultStep;
};

struct ProductKernels {
    int panelWidth;
    /// Computes the columns of those panels.
    void (*multiply)(const ProductTask& task, int firstPanel, int endPanel);
};

/// Those for the best instructions that this processor has.
const ProductKernels& productKernels();

} // namespace miradas
