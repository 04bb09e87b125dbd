#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// Along each row: (input − mean) ÷ √(variance + ε) × gain + bias. The inputs are the values, a gain row and,
/// if there is one, a bias row. A row that is wider than the gain is several heads, each normalised alone.
struct Normalize {
    float epsilon = 1e-5F;
    bool centred = true; ///< False in RMSNorm, which takes the mean to be 0.

    /// A row is normalised as (x − mean) ÷ divisor.
    struct RowSpread {
        double mean;
        double divisor;
    };
    RowSpread spreadOf(const MatrixView& row) const;

    SharedMatrix compute(Inputs inputs) const;
    void backward(Flow& flow, Matrix gradient) const;
    Explanation explain(const Subject& at) const;
    PythonCode python(const PythonNames& names) const;
};

} // namespace miradas
