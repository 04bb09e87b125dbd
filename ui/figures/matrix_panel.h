#pragma once

#include "ui/figures/color_map.h"

#include <QStringList>

namespace miradas {

/// How a matrix arrives during a transition.
enum class Entrance {
    None,
    Turns,    ///< From upright to transposed.
    Computed, ///< The selected cell when its arithmetic is done, and then the others.
    Masked,   ///< Its blocked cells fall on it.
};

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
    QPoint border;       ///< Lines after so many columns and rows part two texts, or patches from words.
    SharedMatrix before; ///< The values before an edit, to mark what changed; or empty.
    /// Says which cells are kept from the class; all are shown if it is empty.
    std::function<bool(int row, int column)> concealed;
    std::optional<QRectF> origin; ///< Where it slides in from.
    Entrance entrance = Entrance::None;
    SharedMatrix beneath; ///< What its blocked cells held before the mask fell on them.

    bool fixedDecimals = false;  ///< Whether `decimals` holds even where fewer would fit better.
    bool trimsZeros = false;     ///< Whether each number has only the decimals that it needs, and 0 is faint.
    double wantedType = 0;       ///< A decimal is dropped if numbers would otherwise be smaller than this.
    std::vector<int> storedRows; ///< See `PlacedMatrix`.
    std::vector<int> storedColumns;

    /// Some of its rows and columns, without labels. An empty list stands for all.
    MatrixPanel excerpt(std::vector<int> someRows, std::vector<int> someColumns = {}) const;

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

/// Lets the pointer find a panel's cells in `rect`, where the caller draws them in another form.
void placeMatrix(Canvas& canvas, const MatrixPanel& panel, const QRectF& rect);

/// A line that lies wholly outside the pixels of `rect`, whose first and last columns may be one pixel wide.
void drawFrameAround(Canvas& canvas, const QRectF& rect, const QColor& colour, double thickness);

/// Fills `rect` with the pattern of blocked cells.
void drawHatching(Canvas& canvas, const QRectF& rect);

} // namespace miradas
