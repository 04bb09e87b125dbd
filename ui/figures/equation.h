#pragma once

#include "ui/figures/matrix_panel.h"

namespace miradas {

/// A matrix with its symbol above and a note below or, without a panel, an operator between two of them.
struct Piece {
    QString symbol; ///< A formula.
    std::optional<MatrixPanel> panel;
    QString note;
};

/// Lays the pieces out in a row, with cells as large as fit, and draws them.
void drawEquation(Canvas& canvas, std::vector<Piece> pieces, QRectF area);

/// Under a matrix: its note and, if it is too dense for numbers, its colour scale. Returns the note's width.
double drawMatrixNote(Canvas& canvas, const MatrixPanel& panel, const PlacedMatrix& placed,
                      const QString& note, double room);

/// The greatest value in [low, high] for which `fits` holds, or `low`.
double largestThatFits(double low, double high, const std::function<bool(double)>& fits);

/// Takes room for a picture that goes with an equation: `size`'s width on the right or, where the equation
/// would then be cramped and has height to spare, its height underneath. There is none if it would cost the
/// equation its numbers.
std::optional<QRectF> takeAside(QRectF& area, QSizeF size, const std::vector<Piece>& pieces);

} // namespace miradas
