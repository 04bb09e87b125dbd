#pragma once

#include "ui/figures/canvas.h"

#include <QStringList>

namespace miradas {

struct Arcs {
    QStringList keys;
    SharedMatrix weights;     ///< queries × keys.
    Cell selected;            ///< Its row is drawn.
    bool sameSentence = true; ///< Whether the query is one of the keys, so that the arcs can start from it.
    QString query;            ///< Its label, written where the arcs start if it is not.
};

/// One query's weights as arcs over the sentence, thicker where they are larger. A token leads to its own
/// row.
void drawArcs(Canvas& canvas, const Arcs& arcs, QRectF area);

} // namespace miradas
