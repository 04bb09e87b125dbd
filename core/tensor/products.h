#pragma once

#include "core/tensor/weights.h"

namespace miradas {

// Every product in the program goes through here.

/// Whether the right operand of a product is stored as it is used, or as its transpose.
enum class Layout { Plain, Transposed };

/// result = left × right, plus `bias` in every row if there is one.
void multiply(const MatrixView& left, const Weights& right, MatrixSpan result, const float* bias = nullptr);

/// result = left × right, or left × rightᵀ.
void multiply(const MatrixView& left, const MatrixView& right, Layout layout, const MatrixSpan& result);
Matrix multiply(const MatrixView& left, const MatrixView& right, Layout layout = Layout::Plain);

/// sum += leftᵀ × right, the form in which gradients are gathered over rows.
void addTransposedProduct(const MatrixView& left, const MatrixView& right, MatrixSpan sum);

/// How many columns of the right operand a product reads at a time: two of this processor's vectors.
int productPanelWidth();

} // namespace miradas
