#pragma once

#include "ui/figures/steps/exhibit.h"

namespace miradas {

/// One stage of every head, drawn apart, and the matrix in which they stand together.
struct HeadBlocks {
    StageId stage; ///< The one in which they stand together.
    QRectF whole;
    QRectF apart;
    double gaps = 0; ///< How much of `apart` is space between blocks.
    bool labelled = false;
};

/// Bands from each head's columns in the whole to its block.
void drawHeadLinks(Canvas& canvas, const Exhibit& exhibit, const HeadBlocks& blocks);

/// With `slideOut`, a transition shows the blocks leaving the whole; otherwise it shows them joining it.
void drawHeadBlocks(Canvas& canvas, const Exhibit& exhibit, const HeadBlocks& blocks, bool slideOut);

} // namespace miradas
