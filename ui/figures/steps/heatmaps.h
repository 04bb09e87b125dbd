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

/// The maps of a stack's heads, as they are or as a survey has regrouped them. Both must outlive it.
struct HeadSheet {
    HeadSheet(const StackMaps& all, const ColorMap& colors, const Survey* survey = nullptr);

    const StackMaps& maps;
    const std::vector<std::vector<HeadMap>>& layers;
    MatrixPanel blank; ///< With the labels, and without a head's numbers.

    const HeadMap& at(const HeadAddress& head) const { return layers[head.layer][head.head]; }
    /// Puts those heads on one scale.
    void scaleTo(std::span<const HeadAddress> heads);
};

std::vector<HeadAddress> headsOfLayer(const StackMaps& maps, int layer);

/// How much of `room` `drawHeatmaps` takes for so many heads.
QSizeF heatmapsSize(const Canvas& canvas, const HeadSheet& sheet, int count, QSizeF room);

/// Some heads in the grid that gives them most room. With an exhibit, they mark its selection.
void drawHeatmaps(Canvas& canvas, const HeadSheet& sheet, const std::vector<HeadAddress>& heads,
                  const QRectF& area, const Exhibit* exhibit = nullptr, bool labelled = true);

/// The head's name if it fits that width, or else its number; with its layer unless all of `heads` share it.
QString headTitle(const HeadAddress& head, std::span<const HeadAddress> heads, double width);

/// The followed query's weights, as arcs over the sentence.
void drawFollowedRow(Canvas& canvas, const Exhibit& exhibit, QRectF area);

/// The scene's picture, shaded by the followed query's row of `weights` or of `masked`.
void drawPictureOfRow(Canvas& canvas, const Exhibit& exhibit, const HeadStage& stage, const QRectF& area);

} // namespace miradas
