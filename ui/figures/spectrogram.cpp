#include "ui/figures/spectrogram.h"

#include "ui/figures/numbers.h"

namespace miradas {

void drawSpectrogram(Canvas& canvas, const HeardSound& sound, const QRectF& rect) {
    const auto levels = sound.spectrogram.view();
    const float least = levels.minCoeff();
    const float range = std::max(1e-6F, levels.maxCoeff() - least);
    QImage image(levels.rows(), levels.cols(), QImage::Format_RGB32);
    for (int band = 0; band < levels.cols(); ++band) {
        for (int time = 0; time < levels.rows(); ++time) {
            const double share = (levels(time, band) - least) / range;
            image.setPixelColor(time, levels.cols() - 1 - band,
                                canvas.theme.tint(canvas.theme.ink, share * share));
        }
    }
    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    canvas.painter.drawImage(rect, image);
    canvas.painter.restore();
    canvas.box(rect, 0, {}, canvas.theme.border);
}

void drawTimeAxis(Canvas& canvas, const HeardSound& sound, const QRectF& rect) {
    const double perSecond = rect.width() / (sound.frames() * SoundFormat::frameSeconds);
    constexpr std::array steps{0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0};
    const double step =
        *std::find_if(steps.begin(), steps.end() - 1, [&](double each) { return each * perSecond >= 64; });
    for (int tick = 0; tick * step * perSecond <= rect.width() - 12; ++tick) {
        const double x = rect.left() + tick * step * perSecond;
        canvas.line({x, rect.top()}, {x, rect.top() + 5}, canvas.theme.muted);
        canvas.text(brief(tick * step) + " s", {x - 30, rect.top() + 4, 60, rect.height() - 4},
                    {14, canvas.theme.muted});
    }
}

QString timeOfFrame(int frame) {
    return figure(frame * SoundFormat::frameSeconds, 2) + " s";
}

} // namespace miradas
