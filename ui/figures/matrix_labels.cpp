#include "ui/figures/matrix_labels.h"

#include <QtMath>

#include <numbers>

namespace miradas {
namespace {

constexpr double labelGap = 7;
constexpr double backRowSize = 14; ///< 18 px when presenting on 1366×768.
constexpr int neverThinned = 32;   ///< Fewer labels than this get smaller rather than fewer.

/// In units of the type size; very long tokens are cut.
double widestLabel(const QStringList& labels) {
    constexpr double longest = 7.4;
    double widest = 0;
    for (const QString& label : labels) {
        widest = std::max(widest, textWidth(label, 1, Face::Bold));
        if (widest > longest) {
            return longest;
        }
    }
    return widest;
}

/// The largest type, up to `wanted`, for labels whose lines are `pitch` apart.
double typeFor(const Canvas& canvas, qsizetype count, double pitch, double wanted) {
    return std::floor(std::clamp(
        pitch * 1.02, count >= neverThinned || canvas.setting.leastText > 0 ? canvas.smallestText() : 3,
        wanted));
}

double sideLabelSize(const Canvas& canvas, qsizetype count, double pitch) {
    return typeFor(canvas, count, pitch * 0.95, std::clamp(7.5 + pitch * 0.2, backRowSize, 22.0));
}

struct TopStyle {
    double size;
    int degrees;

    double sine() const { return std::sin(qDegreesToRadians(1.0 * degrees)); }
};

TopStyle topStyleOf(const Canvas& canvas, const QStringList& labels, double pitch) {
    const double upright =
        std::floor(std::min(std::clamp(pitch / 4, 18.0, 22.0), (pitch - 3) / widestLabel(labels)));
    if (upright >= backRowSize) {
        return {upright, 0};
    }
    const bool steep = labels.size() < neverThinned && pitch * std::numbers::sqrt2 / 2 < backRowSize;
    return {typeFor(canvas, labels.size(), steep ? pitch : pitch * std::numbers::sqrt2 / 2, backRowSize),
            steep ? 90 : 45};
}

/// Calls `draw` for the labels in sight that do not collide, `spacing` cells being what one takes.
template <class Draw>
void forLabelsInSight(const Canvas& canvas, int count, const Span& span, double spacing, int emphasised,
                      const Draw& draw) {
    // In print they cannot get smaller, so they may nearly touch.
    const bool thins = count >= neverThinned || (canvas.setting.leastText > 0 && spacing > 1.45);
    const int stride = thins ? static_cast<int>(std::ceil(spacing - 0.02)) : 1;
    const int first = static_cast<int>(std::ceil(span.first * count - 0.5));
    const int last =
        std::min(count - 1, static_cast<int>(std::floor((span.first + span.length) * count - 0.5)));
    for (int index = std::max(0, first); index <= last; ++index) {
        const bool clear = emphasised < 0 || std::abs(index - emphasised) >= stride;
        if (index == emphasised || (clear && index % std::max(1, stride) == 0)) {
            draw(index);
        }
    }
}

} // namespace

double sideLabelWidth(const Canvas& canvas, const QStringList& labels, double height) {
    return labels.empty()
               ? 0
               : widestLabel(labels) * sideLabelSize(canvas, labels.size(), height / labels.size()) +
                     labelGap + 1;
}

double topLabelHeight(const Canvas& canvas, const QStringList& labels, double width) {
    if (labels.empty()) {
        return 0;
    }
    const TopStyle style = topStyleOf(canvas, labels, width / labels.size());
    return style.degrees > 0 ? (widestLabel(labels) + 0.6) * style.size * style.sine() + 4 : style.size + 9;
}

void drawSideLabels(Canvas& canvas, const QStringList& labels, const PlacedMatrix& placed, int emphasised) {
    const double room = sideLabelWidth(canvas, labels, placed.rect.height());
    const double pitch = placed.cellSize().height();
    const double size = sideLabelSize(canvas, labels.size(), placed.rect.height() / placed.rows);
    const double spacing = (pitch < size ? 1.25 : 1) * size / pitch;
    forLabelsInSight(canvas, labels.size(), placed.rowSpan, spacing, emphasised, [&](int row) {
        const QRectF cell = placed.rectOf(QRect(0, row, 1, 1));
        canvas.text(labels[row], {placed.rect.left() - room, cell.top(), room - labelGap, pitch},
                    {size, canvas.theme.ink, row == emphasised ? Face::Bold : Face::Regular}, Qt::AlignRight);
    });
}

void drawTopLabels(Canvas& canvas, const QStringList& labels, const PlacedMatrix& placed, int emphasised,
                   bool below) {
    if (labels.empty()) {
        return;
    }
    const double pitch = placed.cellSize().width();
    const TopStyle style = topStyleOf(canvas, labels, placed.rect.width() / placed.columns);
    const double length = widestLabel(labels) * style.size + 1;
    const double crowding = style.degrees > 0 ? style.size / (pitch * style.sine()) : 1;
    forLabelsInSight(
        canvas, labels.size(), placed.columnSpan, crowding * (crowding > 1.02 ? 1.2 : 1), emphasised,
        [&](int column) {
            const Type type{style.size, canvas.theme.ink, column == emphasised ? Face::Bold : Face::Regular};
            const double x = placed.rectOf(QRect(column, 0, 1, 1)).center().x();
            const double away = style.degrees > 0 ? 3 + style.size / 4 : style.size / 2 + 5;
            const QPointF anchor(x, below ? placed.rect.bottom() + away : placed.rect.top() - away);
            if (style.degrees == 0) {
                canvas.text(labels[column], centred({pitch, style.size}, anchor), type);
                return;
            }
            const QTransform upright = canvas.painter.transform();
            canvas.painter.translate(anchor);
            canvas.painter.rotate(-style.degrees);
            canvas.text(labels[column], {below ? -length : 0, -style.size / 2, length, style.size}, type,
                        below ? Qt::AlignRight : Qt::AlignLeft);
            canvas.painter.setTransform(upright);
        });
}

} // namespace miradas
