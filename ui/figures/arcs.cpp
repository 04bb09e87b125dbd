#include "ui/figures/arcs.h"

#include "core/analysis/steps.h"
#include "core/graph/explanation.h"
#include "ui/figures/numbers.h"
#include "ui/figures/reading_order.h"
#include "ui/figures/terms.h"

#include <QPainterPath>

#include <ranges>

namespace miradas {
namespace {

/// A band that is thickest in the middle: filling it is far quicker than stroking a wide curve.
QPainterPath arcBetween(QPointF from, QPointF to, double rise, double thickness) {
    const QPointF middle((from.x() + to.x()) / 2, std::min(from.y(), to.y()) - 2 * rise);
    const QPointF side(std::copysign(thickness / 2.5, to.x() - from.x()), 0);
    QPainterPath band(from - side);
    band.quadTo(middle - QPointF(0, thickness), to + side);
    band.lineTo(to - side);
    band.quadTo(middle + QPointF(0, thickness), from + side);
    return band;
}

} // namespace

void drawArcs(Canvas& canvas, const Arcs& arcs, QRectF area) {
    const Theme& theme = canvas.theme;
    const QStringList labels = labelsOf(arcs.keys);
    const int count = static_cast<int>(labels.size());
    const int query =
        static_cast<int>(std::ranges::find(arcs.rowOfKey, arcs.selected.row) - arcs.rowOfKey.begin());
    const bool amongKeys = query < std::ssize(arcs.rowOfKey);
    const std::vector<double> weights(arcs.weights.row(arcs.selected.row),
                                      arcs.weights.row(arcs.selected.row) + count);
    const double largest = std::max(1e-9, std::ranges::max(weights));

    // Each token gets the width of its text if the sentence fits; otherwise all get the same and few are
    // named.
    double needed = 0;
    const auto widthOf = [&](int key) {
        return std::clamp(textWidth(labels[key], 1, Face::Bold), 2.0, 9.0) + 0.5;
    };
    for (int key = 0; key < count; ++key) {
        needed += widthOf(key);
    }
    const bool allNamed = area.width() / needed >= 12;
    // A paper has no pointer to name the others, so it puts every other name on a lower line.
    const bool staggered = !allNamed && canvas.setting.isForPaper();
    const double size = allNamed
                            ? std::min(area.height() < 70 ? 15.0 : 19.0, std::floor(area.width() / needed))
                        : staggered ? 12
                                    : 14;
    const double drop = takeBottom(area, staggered ? 34 : 0).height();
    const double padding = std::min(170.0, (area.width() - needed * size) / count);
    QRectF line = allNamed ? centred({needed * size + padding * count, 0}, area.center())
                           : area.adjusted(30, 0, -30, 0);
    const double evenPitch = line.width() / count;
    std::vector<QRectF> places(count);
    for (const int key : leftToRight(arcs.keys, readsRightToLeft(arcs.keys))) {
        places[key] = takeLeft(line, allNamed ? widthOf(key) * size + padding : evenPitch);
    }
    const QRectF percents = takeBottom(area, area.height() < 70 ? 13 : 16);
    const QRectF names = takeBottom(area, size + (area.height() < 57 ? 2 : 7));
    const auto footOf = [&](int key) { return QPointF(places[key].center().x(), area.bottom()); };

    constexpr int mostArcs = 24;
    std::vector<int> order = leadingTerms(weights, mostArcs).shown;
    std::ranges::stable_sort(order, {}, [&](int key) { return weights[key]; });
    const QPointF start = amongKeys ? footOf(query) : QPointF(area.center().x(), area.top() + 4);
    if (!amongKeys) {
        canvas.text(arcs.query, centred({200, 18}, start - QPointF(0, 12)),
                    {16, theme.of(Role::Query), Face::Bold});
    }
    for (const int key : order) {
        if (!(weights[key] > 0.004 * largest)) {
            continue;
        }
        const double share = weights[key] / largest;
        const double thickness = 0.9 + 8 * share * std::sqrt(std::min(1.0, largest));
        QColor colour = theme.accent();
        colour.setAlphaF(static_cast<float>(0.25 + 0.65 * share));
        if (amongKeys && key == query) {
            canvas.box(centred({18, 18}, start - QPointF(0, 10)), 9, {}, colour, thickness * 0.7);
            continue;
        }
        const double reach = std::sqrt(std::abs(footOf(key).x() - start.x()) / area.width());
        const double rise = amongKeys ? (area.height() - 3) * std::min(1.0, 0.2 + reach) : 0;
        canvas.painter.fillPath(arcBetween(start, footOf(key), rise, thickness), colour);
    }

    if (allNamed) {
        order.resize(count);
        std::iota(order.begin(), order.end(), 0);
    } else {
        canvas.line(area.bottomLeft() + QPointF(30, 0), area.bottomRight() - QPointF(30, 0), theme.border);
        order.insert_range(order.begin(), std::views::iota(0, staggered ? count : 0));
        order.push_back(arcs.selected.column);
        order.push_back(amongKeys ? query : arcs.selected.column);
        std::ranges::reverse(order);
    }
    std::vector<QRectF> taken;
    for (const int key : order) {
        const double lowered = key % 2 * drop;
        QRectF name = centred({widthOf(key) * size - 1, names.height()},
                              {footOf(key).x(), names.center().y() + lowered});
        if (!allNamed && amongKeys && taken.size() == 1 && key == arcs.selected.column && key != query &&
            taken.front().intersects(name)) {
            footOf(key).x() < footOf(query).x() ? name.moveRight(taken.front().left() - 1)
                                                : name.moveLeft(taken.front().right() + 1);
        }
        const bool matters =
            staggered || taken.empty() || key == arcs.selected.column || weights[key] >= 0.0005;
        if (!allNamed && (!matters || std::ranges::any_of(taken, [&](const QRectF& other) {
                return other.intersects(name);
            }))) {
            continue;
        }
        taken.push_back(name);
        const bool chosen = key == arcs.selected.column;
        canvas.text(labels[key], name,
                    {size, theme.ink, chosen || (amongKeys && key == query) ? Face::Bold : Face::Regular});
        canvas.text(percent(weights[key]),
                    {name.left() - 12, percents.top() + lowered, name.width() + 24, percents.height()},
                    {std::clamp(size - 4, 11.0, 14.0), chosen ? theme.accent() : theme.muted,
                     chosen ? Face::Bold : Face::Regular});
        Cell cell = arcs.selected;
        arcs.rowOfKey.empty() ? cell.column = key : cell.row = arcs.rowOfKey[key];
        canvas.hotspot({"token:" + QString::number(key + 1),
                        name.adjusted(0, 0, 0, percents.height()),
                        [cell](Scene&, View& view) { view = pinning(view, cell); },
                        {},
                        allNamed ? std::optional(cell) : std::nullopt});
    }
}

} // namespace miradas
