#pragma once

#include "ui/figures/steps/exhibit.h"

namespace miradas {

/// One scale for all the heads of the layer in focus.
ColorMap heatmapColors(const Result& result);

/// What a head that rests on the first token does besides; empty for any other head.
QString labelBesides(const HeadScores& scores, const Tokens& keys);

/// A kept map as a panel, with token labels.
MatrixPanel mapPanel(const StackMaps& maps, const HeadMap& head, const ColorMap& colors);

/// What a head was measured to do, or nothing.
QString headLabel(const HeadScores& scores, const Tokens& keys);

/// How much of `room` `drawHeatmaps` takes for so many heads.
QSizeF heatmapsSize(const Canvas& canvas, const StackMaps& maps, int count, QSizeF room);

/// Some heads of a layer in the grid that gives them most room. With an exhibit, they mark its selection.
void drawHeatmaps(Canvas& canvas, const StackMaps& maps, int layer, const std::vector<int>& heads,
                  const ColorMap& colors, const QRectF& area, const Exhibit* exhibit = nullptr,
                  bool labelled = true);

/// The followed query's weights, as arcs over the sentence.
void drawFollowedRow(Canvas& canvas, const Exhibit& exhibit, QRectF area);

/// The scene's picture, shaded by the followed query's row of `weights` or of `masked`.
void drawPictureOfRow(Canvas& canvas, const Exhibit& exhibit, const HeadStage& stage, const QRectF& area);

} // namespace miradas
