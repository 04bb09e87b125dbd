#include "ui/figures/picture.h"

#include "core/analysis/steps.h"
#include "ui/figures/numbers.h"

namespace miradas {

/// What is laid over a patch that has that share of the brightest light.
static QColor shadeOf(double share) {
    return {18, 12, 48, qRound(222 * (1 - std::sqrt(share)))};
}

void drawLightLegend(Canvas& canvas, float brightest, QRectF rect) {
    constexpr int steps = 16;
    const Type type{12, canvas.theme.muted};
    takeLeft(rect, canvas.text(percent(0), rect, type, Qt::AlignLeft) + 6);
    takeRight(rect, canvas.text(percent(brightest), rect, type, Qt::AlignRight) + 6);
    const QRectF bar = centred({rect.width(), 10}, rect.center());
    canvas.painter.fillRect(bar, Qt::white);
    for (int step = 0; step < steps; ++step) {
        canvas.painter.fillRect(
            QRectF(bar.left() + step * bar.width() / steps, bar.top(), bar.width() / steps, bar.height()),
            shadeOf(step / (steps - 1.0)));
    }
    canvas.box(bar, 0, {}, canvas.theme.muted, 0.6);
}

void drawPicture(Canvas& canvas, const PatchedPicture& picture, const PictureOverlay& overlay,
                 const QRectF& area) {
    const double side = std::min(area.width(), area.height()) - 4;
    const QRectF frame = centred({side, side}, area.center());
    const RgbImage& image = picture.image;
    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    canvas.painter.drawImage(
        frame, QImage(image.bytes.data(), image.width, image.height, 3 * image.width, QImage::Format_RGB888)
                   .convertToFormat(QImage::Format_RGB32));
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    const double pitch = side / picture.perSide;
    const auto rectOf = [&](int patch) {
        const int row = patch / picture.perSide;
        return QRectF(frame.topLeft() + QPointF(patch % picture.perSide, row) * pitch, QSizeF(pitch, pitch));
    };
    const float brightest =
        overlay.light.empty() ? 1 : std::max({1e-9F, overlay.brightest, std::ranges::max(overlay.light)});
    for (int patch = 0; patch < picture.perSide * picture.perSide; ++patch) {
        if (!overlay.light.empty()) {
            const float light =
                overlay.light[patch] > 0 ? std::min(1.0F, overlay.light[patch] / brightest) : 0;
            canvas.painter.fillRect(rectOf(patch), shadeOf(light));
        }
        if (!overlay.cellOf) {
            continue;
        }
        const Cell cell = overlay.cellOf(patch);
        canvas.hotspot({"patch:" + QString::number(patch + 1),
                        rectOf(patch),
                        [cell](Scene&, View& view) { view = pinning(view, cell); },
                        {},
                        cell});
    }
    const QColor cut(255, 255, 255, overlay.light.empty() ? 210 : 50);
    for (int line = 1; pitch >= 10 && line < picture.perSide; ++line) {
        canvas.line(frame.topLeft() + QPointF(line * pitch, 0), frame.bottomLeft() + QPointF(line * pitch, 0),
                    cut, pitch > 30 ? 2 : 1);
        canvas.line(frame.topLeft() + QPointF(0, line * pitch), frame.topRight() + QPointF(0, line * pitch),
                    cut, pitch > 30 ? 2 : 1);
    }
    canvas.painter.restore();
    if (overlay.marked >= 0 && overlay.marked < picture.perSide * picture.perSide) {
        canvas.box(rectOf(overlay.marked), 2, {}, Qt::black, 4.5);
        canvas.box(rectOf(overlay.marked), 2, {}, QColor(0xFFD24D), 2.5);
    }
}

} // namespace miradas
