#pragma once

#include "ui/figures/color_map.h"

#include <QStringList>

namespace miradas {

/// A matrix and how to show it. Rows, columns and blocks are the stored matrix's, even if `transposed`.
struct MatrixPanel {
    StageId stage;       ///< Without a name, the matrix does not answer to the pointer.
    SharedMatrix values; ///< `blocked` cells are hatched.
    SharedMatrix mask;   ///< Of the same shape, to hatch more cells; or empty.
    int pool = 1;        ///< Tokens to a stored cell, along both axes.
    int rows = 0;        ///< Before pooling.
    int columns = 0;
    bool transposed = false;
    ColorMap colors;
    int decimals = 2;
    QString rowAxis; ///< Names for zooming; without them the matrix does not zoom.
    QString columnAxis;
    QStringList rowLabels;
    QStringList columnLabels;
    bool showRowLabels = true;
    bool showColumnLabels = true;
    bool columnLabelsBelow = false;
    std::vector<QRect> lit; ///< Operands of the selected cell; x counts columns.
    std::optional<QPoint> selected;
    std::optional<QRect> framed; ///< A row that is being followed across panels.
    int rowBand = 0;             ///< Draws a divider after every so many rows.
    int columnBand = 0;
    int border = 0;      ///< Draws a line after so many rows and columns, where patches end and words begin.
    SharedMatrix before; ///< The values before an edit, to mark what changed; or empty.
    /// Says which cells are kept from the class; all are shown if it is empty.
    std::function<bool(int row, int column)> concealed;
    std::optional<QRectF> origin; ///< Where it slides in from.

    /// A matrix that is no stage of a trace.
    static MatrixPanel of(const SharedMatrix& values, const ColorMap& colors);

    int shownRows() const { return transposed ? columns : rows; }
    int shownColumns() const { return transposed ? rows : columns; }
    /// The labels on the left and along the top, as drawn; empty if there are none.
    QStringList sideLabels() const;
    QStringList topLabels() const;
};

/// Draws the cells inside `rect` and the labels outside it. Every matrix in the program is drawn by this.
PlacedMatrix drawMatrix(Canvas& canvas, const MatrixPanel& panel, const QRectF& rect);

/// A line that lies wholly outside the pixels of `rect`, whose first and last columns may be one pixel wide.
void drawFrameAround(Canvas& canvas, const QRectF& rect, const QColor& colour, double thickness);

/// Fills `rect` with the pattern of blocked cells.
void drawHatching(Canvas& canvas, const QRectF& rect);

} // namespace miradas
