#include "ui/figures/label_placer.h"

namespace miradas {

void LabelPlacer::avoid(const QLineF& line) {
    const int dots = 1 + static_cast<int>(std::min(100.0, line.length() / 9));
    for (int dot = 0; dot <= dots; ++dot) {
        avoid(centred({8, 8}, line.pointAt(1.0 * dot / dots)));
    }
}

QRectF LabelPlacer::place(QSizeF size, QPointF anchor, double degrees) {
    const auto areaOf = [](const QRectF& rect) { return rect.width() * rect.height(); };
    QRectF best;
    double least = std::numeric_limits<double>::infinity();
    for (const double distance : {9, 22, 40}) {
        for (const int turn : {0, 45, -45, 90, -90, 135, -135, 180}) {
            const QPointF way = QLineF::fromPolar(1, degrees + turn).p2();
            const auto reach = [&](double along, double side) {
                return std::clamp(1.5 * along, -1.0, 1.0) * side / 2;
            };
            QRectF rect =
                centred(size, anchor + way * distance +
                                  QPointF(reach(way.x(), size.width()), reach(way.y(), size.height())));
            rect.moveLeft(std::max(m_bounds.left(), std::min(rect.left(), m_bounds.right() - size.width())));
            rect.moveTop(std::max(m_bounds.top(), std::min(rect.top(), m_bounds.bottom() - size.height())));
            double cost = distance + std::abs(turn) / 20.0;
            for (const QRectF& taken : m_taken) {
                cost += 2 * areaOf(rect & taken);
            }
            if (cost < least) {
                least = cost;
                best = rect;
            }
        }
    }
    avoid(best);
    return best;
}

} // namespace miradas
