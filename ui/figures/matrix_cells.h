#pragma once

#include "ui/figures/matrix_panel.h"

namespace miradas {

// The cells of `drawMatrix`, in numbers or in colour alone.

/// A block of stored cells as it lies on screen, or the other way round.
QRect oriented(const MatrixPanel& panel, const QRect& block);

/// After every so many columns and rows; 0 draws none.
void drawGridLines(Canvas& canvas, const PlacedMatrix& placed, QSize every, const QPen& pen);

/// Colour alone. Where there are more cells than pixels they are pooled, so that thin patterns survive.
void drawDenseCells(Canvas& canvas, const MatrixPanel& panel, const PlacedMatrix& placed);
/// Around all that an edit changed in a matrix too dense to mark cell by cell.
void drawChangedBlock(Canvas& canvas, const MatrixPanel& panel, const PlacedMatrix& placed);

struct NumberStyle {
    double size;
    int decimals;
};

/// The type in which the longest number fits a cell, if that is large enough to read.
std::optional<NumberStyle> numberStyleOf(const Canvas& canvas, const MatrixPanel& panel, QSizeF cell);
void drawNumberedCells(Canvas& canvas, const MatrixPanel& panel, const PlacedMatrix& placed,
                       NumberStyle style);

} // namespace miradas
