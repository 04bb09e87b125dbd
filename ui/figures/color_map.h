#pragma once

#include "core/tensor/matrix.h"
#include "ui/figures/canvas.h"

namespace miradas {

/// How numbers become colours.
struct ColorMap {
    bool sequential = false; ///< From 0 to `top`, for weights; otherwise diverging, from −`top` to `top`.
    Role role = Role::Neutral;
    double top = 1;
    /// How many square roots are taken of a weight. Over many keys a linear scale would leave the map blank.
    int roots = 0;
    double lift = 0;   ///< Added to every level, so that a mask's zeros have a colour.
    double beyond = 0; ///< The largest magnitude, if it lies off the scale.

    static ColorMap forWeights(double largest, int keys);
    static ColorMap forSigned(Role role, double extent);
    /// Trained models have a few huge numbers; those are left off the scale, so that the others show.
    static ColorMap forSigned(Role role, double extent, const SharedMatrix& values);

    /// One pixel a value, transparent where `blocked`.
    QImage colorize(const MatrixView& values, const Theme& theme) const;
};

/// The scale as a bar between its end values.
void drawLegend(Canvas& canvas, const ColorMap& colors, const QRectF& rect, double textSize = 13);

} // namespace miradas
