#pragma once

#include "ui/figures/canvas.h"

#include <QStringList>

namespace miradas {

// Token labels along a matrix. Where 32 or more do not all fit, every so many are drawn, and the emphasised
// one.

/// The room that labels need on the left of rows that are together `height` tall.
double sideLabelWidth(const Canvas& canvas, const QStringList& labels, double height);
/// The room that labels need over or under columns that are together `width` wide.
double topLabelHeight(const Canvas& canvas, const QStringList& labels, double width);

void drawSideLabels(Canvas& canvas, const QStringList& labels, const PlacedMatrix& placed, int emphasised);
void drawTopLabels(Canvas& canvas, const QStringList& labels, const PlacedMatrix& placed, int emphasised,
                   bool below);

} // namespace miradas
