#pragma once

#include "core/analysis/evaluate.h"
#include "ui/figures/canvas.h"

namespace miradas {

/// The steps in a line, each with the shape of what it computes. Each leads to its step.
void drawRail(Canvas& canvas, const std::shared_ptr<const Result>& result, const View& shown, QRectF area);

struct RailStop {
    QString name;
    QString sizes; ///< Written under the name.
    Hotspot spot;  ///< With its name and its action.
};

/// A row of steps, filled as far as the one `reached`. Unless `there`, that one is not marked.
void drawRailStops(Canvas& canvas, const std::vector<RailStop>& stops, int reached, bool there, QRectF area);

} // namespace miradas
