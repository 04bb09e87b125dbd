#pragma once

#include "core/scene/pass.h"
#include "ui/figures/canvas.h"

namespace miradas {

struct PictureOverlay {
    std::vector<float>
        light;       ///< For each patch; the greater, the less it is dimmed. Empty leaves all bright.
    int marked = -1; ///< The patch to outline.
    std::function<Cell(int patch)> cellOf; ///< What pointing at a patch selects, if anything.
    float brightest = 0; ///< The light that leaves a patch as it is; 0 for the greatest that there is.
};

/// The picture cut into its patches, as large as fits `area`.
void drawPicture(Canvas& canvas, const PatchedPicture& picture, const PictureOverlay& overlay,
                 const QRectF& area);

/// The scale of an overlay's light, from 0 to `brightest`.
void drawLightLegend(Canvas& canvas, float brightest, QRectF rect);

} // namespace miradas
