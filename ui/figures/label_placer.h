#pragma once

#include "ui/figures/canvas.h"

namespace miradas {

/// Finds room for the labels of a drawing, away from its lines and from one another.
class LabelPlacer {
public:
    explicit LabelPlacer(const QRectF& bounds) : m_bounds(bounds) {}

    void avoid(const QLineF& line);
    void avoid(const QRectF& rect) { m_taken.push_back(rect); }

    /// The freest place near `anchor`, from `degrees` round to either side. Later labels avoid it.
    QRectF place(QSizeF size, QPointF anchor, double degrees);

private:
    QRectF m_bounds;
    std::vector<QRectF> m_taken;
};

} // namespace miradas
