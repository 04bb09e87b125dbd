// A head's weighted Values, added tip to tail: where they take the word, here and in the compared sentence.

#include "ui/figures/follow/follow_parts.h"
#include "ui/figures/label_placer.h"
#include "ui/figures/numbers.h"
#include "ui/figures/terms.h"

#include <Eigen/Geometry>

namespace miradas {
namespace {

struct DrawnWalk {
    ValueWalk walk;
    QStringList keys;
    QString where; ///< Which sentence it is in.
    QColor colour;
    double thickness;
    bool compared = false;
};

/// From the numbers to the figure, so that 0 and every tip are in sight.
QTransform fittingPlane(const std::vector<DrawnWalk>& walks, const QRectF& frame, double leastReach) {
    Eigen::AlignedBox2d box(Eigen::Vector2d::Zero(), Eigen::Vector2d::Constant(leastReach));
    for (const DrawnWalk& each : walks) {
        box.extend(each.walk.start);
        for (const ValueWalk::Move& move : each.walk.moves) {
            box.extend(move.to);
        }
    }
    const double margin = box.sizes().maxCoeff() * 0.14;
    // A word that starts on an axis needs room on its other side too.
    const Eigen::Array2d nearest = box.min().array().min(walks.front().walk.start.array() - margin / 2);
    const Eigen::Array2d low = (nearest < 0).select(nearest - margin, 0);
    const Eigen::Array2d size = (box.max().array() + margin - low).max(4 * margin);
    const double unit = std::min(frame.width() / size.x(), frame.height() / size.y());
    return {unit, 0, 0, -unit, frame.left() - low.x() * unit, frame.bottom() + low.y() * unit};
}

void drawPlaneAxes(Canvas& canvas, const QTransform& plane, const QRectF& frame, const QStringList& names,
                   LabelPlacer& placer) {
    const Theme& theme = canvas.theme;
    const QPointF origin = plane.map(QPointF());
    const QLineF across(frame.left(), origin.y(), frame.right(), origin.y());
    const QLineF up(origin.x(), frame.bottom(), origin.x(), frame.top());
    const double unit = niceCeiling(70 / plane.m11());
    const QRectF sight = plane.inverted().mapRect(frame.adjusted(0, 24, -24, 0));
    for (int tick = -12; tick <= 12; ++tick) {
        const QPointF at = plane.map(QPointF(tick * unit, tick * unit));
        if (tick != 0 && tick * unit >= sight.left() && tick * unit <= sight.right()) {
            canvas.line({at.x(), frame.top()}, {at.x(), frame.bottom()}, theme.tint(theme.ink, 0.06));
            canvas.text(brief(tick * unit), centred({50, 16}, {at.x(), origin.y() + 12}),
                        {followedType, theme.muted});
        }
        if (tick != 0 && tick * unit >= sight.top() && tick * unit <= sight.bottom()) {
            canvas.line({frame.left(), at.y()}, {frame.right(), at.y()}, theme.tint(theme.ink, 0.06));
            canvas.text(brief(tick * unit), {origin.x() - 55, at.y() - 8, 50, 16},
                        {followedType, theme.muted}, Qt::AlignRight);
        }
    }
    placer.avoid(QRectF(frame.left(), origin.y(), frame.width(), 20)); // The ticks' figures.
    placer.avoid(QRectF(origin.x() - 30, frame.top(), 30, frame.height()));
    for (const QLineF& axis : {across, up}) {
        canvas.arrow(axis.p1(), axis.p2(), theme.muted, 1.6);
        placer.avoid(axis);
    }
    const Type type{18, theme.of(Role::Value), Face::Bold};
    const QRectF right(frame.right() - 160, origin.y() - 30, 160, 24);
    const QRectF top(origin.x() + 10, frame.top() - 4, 160, 24);
    const double width =
        canvas.text(names.value(0, QObject::tr("column %1").arg(1)), right, type, Qt::AlignRight);
    placer.avoid(right.adjusted(160 - width, 0, 0, 0));
    placer.avoid(QRectF(
        top.topLeft(),
        QSizeF(canvas.text(names.value(1, QObject::tr("column %1").arg(2)), top, type, Qt::AlignLeft), 24)));
}

void drawSolidArrow(Canvas& canvas, const QLineF& line, const DrawnWalk& style) {
    const double length = std::min(line.length(), 7 + 2.2 * style.thickness);
    const QPointF base = line.pointAt(1 - length / line.length());
    const QPointF side = QLineF::fromPolar(0.45 * length, line.angle() + 90).p2();
    canvas.painter.setPen(
        QPen(style.colour, style.thickness, style.compared ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
    canvas.painter.drawLine(line.p1(), base);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(style.colour);
    canvas.painter.drawPolygon(QPolygonF({line.p2(), base + side, base - side}));
}

void drawPointName(Canvas& canvas, LabelPlacer& placer, QPointF point, double degrees, const QString& word,
                   const QString& where, const QColor& colour) {
    const double width = std::min(250.0, std::max(textWidth(word, 18, Face::Bold), textWidth(where, 14)));
    QRectF place = placer.place({width + 2, 40}, point, degrees);
    const Qt::Alignment side = place.left() > point.x()    ? Qt::AlignLeft
                               : place.right() < point.x() ? Qt::AlignRight
                                                           : Qt::AlignHCenter;
    canvas.text(word, takeTop(place, 22), {18, colour, Face::Bold}, side);
    canvas.text(where, place, {14, colour}, side);
}

} // namespace

bool showsValuePlane(const Exhibit& exhibit) {
    return exhibit.view.follows && exhibit.view.step == Step::Values &&
           exhibit.result.attention.valueWidth() == 2 &&
           exhibit.view.plane != (exhibit.result.scene.weights == WeightSource::Meaning) && !exhibit.guessing;
}

void drawValuePlane(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Result& result = exhibit.result;
    std::vector<DrawnWalk> walks{{valueWalkOf(result, exhibit.query), exhibit.keys,
                                  QObject::tr("in this sentence"), theme.of(Role::Value), 3.6}};
    if (const std::optional<int> there = placeInCompared(result, exhibit.query)) {
        walks.push_back({valueWalkOf(*result.compared, *there),
                         toldApart(labelsOf(result.compared->maps().keys)),
                         QObject::tr("in “%1”").arg(
                             printable(QString::fromStdString(result.scene.comparison).simplified())),
                         theme.muted, 2.2, true});
    }
    const QRectF frame = area.adjusted(26, 8, -4, -22);
    const QTransform plane =
        fittingPlane(walks, frame, result.scene.weights == WeightSource::Meaning ? 1 : 0.1);
    const auto pointOf = [&](const Eigen::Vector2d& value) {
        return plane.map(QPointF(value.x(), value.y()));
    };
    LabelPlacer placer(area.adjusted(-14, 0, 8, 0));
    drawPlaneAxes(canvas, plane, frame, exhibit.panel(exhibit.ofHead(stages::headV)).columnLabels, placer);

    const auto forEachMove = [&](const auto& use) {
        for (const DrawnWalk& each : walks) {
            QPointF from = pointOf(each.walk.start);
            const double turn = 0.62 / std::max<double>(1, std::ssize(each.walk.moves));
            double start = 0.28;
            for (const ValueWalk::Move& move : each.walk.moves) {
                use(each, move, QLineF(from, pointOf(move.to)), canvas.phase(start, start + turn));
                from = pointOf(move.to);
                start += turn;
            }
        }
    };
    forEachMove([&](const DrawnWalk& each, const ValueWalk::Move&, const QLineF& line, double drawn) {
        placer.avoid(line);
        if (drawn * line.length() > 3) {
            // An arrow that ends under the last dot stops short of it.
            const bool last = QLineF(line.p2(), pointOf(each.walk.end())).length() < 8;
            drawSolidArrow(
                canvas, {line.p1(), line.pointAt(drawn * std::max(0.5, 1 - (last ? 7 : 0) / line.length()))},
                each);
        }
    });
    const QPointF start = pointOf(walks.front().walk.start);
    placer.avoid(centred({18, 18}, start));
    canvas.painter.setOpacity(canvas.phase(0.85, 1));
    for (const DrawnWalk& each : walks) {
        const QPointF end = pointOf(each.walk.end());
        canvas.box(centred({15, 15}, end), 7.5, each.colour);
        placer.avoid(centred({16, 16}, end));
        drawPointName(canvas, placer, end, &each == walks.data() ? 90 : 0, exhibit.quotedQuery(), each.where,
                      each.colour);
    }
    canvas.painter.setOpacity(1);
    // Where both sentences go the same way, the labels of one are enough.
    const double apart = QLineF(start, pointOf(walks.front().walk.end()))
                             .angleTo(QLineF(start, pointOf(walks.back().walk.end())));
    const bool alike = std::min(apart, 360 - apart) < 25;
    if (result.scene.weights == WeightSource::Meaning) {
        canvas.box(centred({14, 14}, start), 7, theme.card, theme.ink, 2.4);
        drawPointName(canvas, placer, start, 225, exhibit.quotedQuery(), QObject::tr("alone"), theme.ink);
    }
    forEachMove([&](const DrawnWalk& each, const ValueWalk::Move& move, const QLineF& line, double drawn) {
        if (line.length() > (move.key < 0 ? 40 : 12) && !(each.compared && alike)) {
            const QString text =
                move.key < 0 ? QObject::tr("%1 of the others").arg(percent(move.weight))
                             : QObject::tr("%1 of %2").arg(percent(move.weight), quoted(each.keys[move.key]));
            canvas.painter.setOpacity(drawn);
            canvas.text(
                text,
                placer.place({textWidth(text, 14, Face::Medium) + 2, 18}, line.center(), line.angle() - 90),
                {14, each.colour, Face::Medium});
        }
    });
    canvas.painter.setOpacity(1);
}

} // namespace miradas
