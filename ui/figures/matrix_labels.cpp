#include "ui/figures/matrix_labels.h"

#include <cmath>

namespace miradas {
namespace {

constexpr double labelGap = 7;
constexpr double slant = 0.7072; // sin 45°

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

double sideLabelSize(const Canvas& canvas, double pitch) {
    return std::floor(std::clamp(std::min(pitch * 0.9, 7.5 + pitch * 0.2), canvas.smallestText(), 18.0));
}

struct TopStyle {
    double size;
    bool slanted;
};

TopStyle topStyleOf(const Canvas& canvas, double widest, double pitch) {
    const double upright = std::floor(std::min(18.0, (pitch - 3) / widest));
    if (upright >= 12) {
        return {upright, false};
    }
    return {std::floor(std::clamp(std::min(pitch * slant, 8 + pitch * 0.16), canvas.smallestText(), 14.0)),
            true};
}

/// Calls `draw` for the labels in sight that do not collide, `spacing` cells being what one takes.
template <class Draw>
void forLabelsInSight(int count, const Span& span, double spacing, int emphasised, const Draw& draw) {
    const int stride = static_cast<int>(std::ceil(spacing - 0.02));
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
               : widestLabel(labels) * sideLabelSize(canvas, height / labels.size()) + labelGap + 1;
}

double topLabelHeight(const Canvas& canvas, const QStringList& labels, double width) {
    if (labels.empty()) {
        return 0;
    }
    const double widest = widestLabel(labels);
    const TopStyle style = topStyleOf(canvas, widest, width / labels.size());
    return style.slanted ? (widest + 0.6) * style.size * slant + 4 : style.size + 9;
}

void drawSideLabels(Canvas& canvas, const QStringList& labels, const PlacedMatrix& placed, int emphasised) {
    const double room = sideLabelWidth(canvas, labels, placed.rect.height());
    const double pitch = placed.cellSize().height();
    const double size = sideLabelSize(canvas, placed.rect.height() / placed.rows);
    const double spacing = (pitch < size ? 1.25 : 1) * size / pitch;
    forLabelsInSight(labels.size(), placed.rowSpan, spacing, emphasised, [&](int row) {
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
    const double widest = widestLabel(labels);
    const double pitch = placed.cellSize().width();
    const TopStyle style = topStyleOf(canvas, widest, placed.rect.width() / placed.columns);
    const double crowding = style.size / (pitch * slant);
    const double spacing = style.slanted ? crowding * (crowding > 1.02 ? 1.2 : 1) : 1;
    forLabelsInSight(labels.size(), placed.columnSpan, spacing, emphasised, [&](int column) {
        const Type type{style.size, canvas.theme.ink, column == emphasised ? Face::Bold : Face::Regular};
        const double x = placed.rectOf(QRect(column, 0, 1, 1)).center().x();
        const double away = style.slanted ? 3 + style.size / 4 : style.size / 2 + 5;
        const QPointF anchor(x, below ? placed.rect.bottom() + away : placed.rect.top() - away);
        if (!style.slanted) {
            canvas.text(labels[column], centred({pitch, style.size}, anchor), type);
            return;
        }
        const double length = widest * style.size + 1;
        const QTransform upright = canvas.painter.transform();
        canvas.painter.translate(anchor);
        canvas.painter.rotate(-45);
        canvas.text(labels[column], {below ? -length : 0, -style.size / 2, length, style.size}, type,
                    below ? Qt::AlignRight : Qt::AlignLeft);
        canvas.painter.setTransform(upright);
    });
}

} // namespace miradas
