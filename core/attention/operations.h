#pragma once

#include "core/attention/stage.h"

namespace miradas {

/// x · weight + bias. Checkpoints store most weights transposed, as outputs × inputs.
struct Linear {
    SharedMatrix weight;
    SharedMatrix bias; ///< 1 × outputs, or empty.
    Layout layout = Layout::Plain;

    int outputs() const { return layout == Layout::Transposed ? weight.rows() : weight.columns(); }
};

/// LayerNorm or RMSNorm, with what it learned.
struct Norm {
    Normalize operation;
    SharedMatrix gain; ///< 1 × width.
    SharedMatrix bias; ///< 1 × width, or empty.
};

// The bulk form of each operation; `explain` gives the same arithmetic for one cell.

Matrix apply(const Linear& linear, const MatrixView& input);
void apply(const Scale& scale, MatrixSpan values);
/// Turns each head's block of columns, 2 × frequencies wide.
void apply(const Rotate& rotate, MatrixSpan values);
/// Subtracts each row's maximum first. A row that is all `blocked` becomes zeros.
void apply(const Softmax& softmax, MatrixSpan values);
Matrix apply(const Norm& norm, const MatrixView& input);
/// `factor` multiplies the result cell by cell, unless it is empty.
void apply(const Activate& activate, MatrixSpan values, const SharedMatrix& factor = {});
void add(const MatrixView& term, MatrixSpan values);
void multiplyCells(const MatrixView& factors, MatrixSpan values);

} // namespace miradas
