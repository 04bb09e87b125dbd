#pragma once

#include "core/text/token.h"
#include "ui/figures/canvas.h"

#include <QStringList>

namespace miradas {

struct Arcs {
    Tokens keys;
    SharedMatrix weights; ///< queries × keys.
    Cell selected;        ///< Its row is drawn.
    QString query;        ///< Its label, written where the arcs start unless it is one of the keys.
    /// The row of each key's own token; empty in cross-attention.
    std::vector<int> rowOfKey;
};

/// One query's weights as arcs over the sentence, thicker where they are larger. A token leads to its own
/// row.
void drawArcs(Canvas& canvas, const Arcs& arcs, QRectF area);

} // namespace miradas
