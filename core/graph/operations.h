#pragma once

#include "core/graph/stage.h"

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

// The gradient of each operation. `gradient` comes as that of the result and, if it is a span, leaves as that
// of the input. A parameter's gradient is added to what is there. Scaling is its own gradient.

/// Returns the input's gradient.
Matrix backward(const Linear& linear, const MatrixView& input, const MatrixView& gradient,
                const MatrixSpan& weightGradient);
void backward(const Rotate& rotate, const MatrixSpan& gradient);
/// Along rows.
void backward(const Softmax& softmax, const MatrixView& result, MatrixSpan gradient);
void backward(const Norm& norm, const MatrixView& input, MatrixSpan gradient, MatrixSpan gainGradient);
/// Returns the gradient of `factor`, if there is one.
Matrix backward(const Activate& activate, const MatrixView& input, const SharedMatrix& factor,
                MatrixSpan gradient);
/// The gradient of a bias, which was added to every row.
void addRows(const MatrixView& gradient, MatrixSpan biasGradient);

} // namespace miradas
