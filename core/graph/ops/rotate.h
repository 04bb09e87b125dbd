#pragma once

#include "core/graph/operation.h"

namespace miradas {

/// RoPE: in each head, turns dimensions m and m + frequencies.size() by the angle position × frequencies[m].
struct Rotate {
    std::vector<float> frequencies;
    int firstPosition = 0;
    int headWidth = 0; ///< 0 if the pairs fill the head. The dimensions after them stay as they are.
    int period = 0;    ///< If the rows are several texts of one length, that length.

    int pairs() const { return static_cast<int>(frequencies.size()); }
    int positionOf(int row) const { return firstPosition + (period > 0 ? row % period : row); }
    /// In radians, and in float32, as the models that use it were trained.
    float angleOf(int row, int pair) const { return static_cast<float>(positionOf(row)) * frequencies[pair]; }
    Rotate inverse() const;

    void apply(const MatrixSpan& values) const;
    SharedMatrix compute(Inputs inputs) const;
    void backward(Flow& flow, Matrix gradient) const;
    Explanation explain(const Subject& at) const;
    PythonCode python(const PythonNames& names) const;
};

} // namespace miradas
