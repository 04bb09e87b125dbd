#include "ui/figures/color_map.h"

#include "ui/figures/numbers.h"

#include <qcustomplot.h>

namespace miradas {
namespace {

QMap<double, QColor> sequentialStops(const Theme& theme) {
    const bool dark = theme.name == ThemeName::Dark;
    const auto from = [&](const QColor& colour) {
        return QMap<double, QColor>{{0, theme.tint(colour, 0.03)}, {1, colour}};
    };
    const auto through = [&](std::initializer_list<QRgb> lightToDark) {
        QMap<double, QColor> stops;
        double index = 0;
        for (const QRgb colour : lightToDark) {
            const double position = index++ / static_cast<double>(lightToDark.size() - 1);
            stops[dark ? 1 - position : position] = QColor(colour);
        }
        return stops;
    };
    switch (theme.scale) {
    case ColorScale::Violet: return from(theme.accent());
    case ColorScale::Blue: return through({0xFCFDE8, 0xA9DCC6, 0x3F9FC4, 0x27519E, 0x101C4A});
    case ColorScale::Warm: return through({0xFFFBE3, 0xFBC363, 0xE0663A, 0x922460, 0x250F3C});
    case ColorScale::Grey: break;
    }
    return from(theme.ink);
}

QMap<double, QColor> stopsOf(const ColorMap& colors, const Theme& theme) {
    if (colors.sequential) {
        return sequentialStops(theme);
    }
    // The ends are pale enough for digits, and the least number on either side already differs from 0.
    const QColor negative = theme.opposite(colors.role);
    const QColor positive = theme.of(colors.role);
    return {{0, theme.tint(negative, 0.55)},
            {0.496, theme.tint(negative, 0.13)},
            {0.5, theme.tint(positive, 0.035)},
            {0.504, theme.tint(positive, 0.12)},
            {1, theme.tint(positive, 0.58)}};
}

/// A gradient fills a table of colours at its first use, so each is kept.
QCPColorGradient& gradientOf(const ColorMap& colors, const Theme& theme) {
    thread_local std::map<std::tuple<ThemeName, ColorScale, bool, Role>, QCPColorGradient> gradients;
    const auto [entry, isNew] =
        gradients.try_emplace({theme.name, theme.scale, colors.sequential, colors.role});
    if (isNew) {
        entry->second.setLevelCount(257);
        entry->second.setColorStops(stopsOf(colors, theme));
        entry->second.setNanHandling(QCPColorGradient::nhTransparent);
    }
    return entry->second;
}

} // namespace

ColorMap ColorMap::forWeights(double largest, int keys) {
    const double top = largest > 1.001 ? std::ceil(largest * 4) / 4
                       : largest > 0.1 ? std::min(1.0, std::ceil(largest * 20 - 1e-3) / 20)
                                       : niceCeiling(largest);
    const double timesUniform = top * keys;
    return {true, Role::Attention, top, timesUniform > 200 ? 2 : timesUniform > 6 ? 1 : 0};
}

ColorMap ColorMap::forSigned(Role role, double extent) {
    return {false, role, extent > 0 ? extent : 1};
}

ColorMap ColorMap::forSigned(Role role, double extent, const SharedMatrix& values) {
    constexpr int samples = 997;
    const long long cells = 1LL * values.rows() * values.columns();
    std::vector<float> magnitudes;
    for (long long sample = 0; cells > 2 * samples && sample < samples; ++sample) {
        const long long cell = sample * 2654435761 % cells;
        const float value = values(cell / values.columns(), cell % values.columns());
        if (std::isfinite(value) && value != 0) {
            magnitudes.push_back(std::abs(value));
        }
    }
    if (magnitudes.size() < samples / 4) {
        return forSigned(role, extent);
    }
    const auto high = magnitudes.begin() + std::ssize(magnitudes) * 95 / 100;
    std::ranges::nth_element(magnitudes, high);
    return extent > 2.5 * *high ? ColorMap{.role = role, .top = niceCeiling(0.7 * *high), .beyond = extent}
                                : forSigned(role, extent);
}

QImage ColorMap::colorize(const MatrixView& values, const Theme& theme) const {
    QCPColorGradient& gradient = gradientOf(*this, theme);
    QImage image(values.cols(), values.rows(), QImage::Format_ARGB32_Premultiplied);
    std::vector<double> levels(values.cols());
    for (int row = 0; row < image.height(); ++row) {
        const float* source = values.row(row).data();
        for (double& level : levels) {
            const float value = *source++;
            level = value == blocked ? qQNaN() : std::clamp(value / top + lift, -1.0, 1.0);
            if (!sequential) { // The gradient rounds down, which would give the least numbers the colour of
                               // 0.
                level =
                    (level != 0 ? std::copysign(std::max(std::abs(level), 1.0 / 100), level) : 0) + 1.0 / 512;
            }
            for (int root = 0; root < roots && level > 0; ++root) {
                level = std::sqrt(level);
            }
        }
        gradient.colorize(levels.data(), {sequential ? 0.0 : -1.0, 1},
                          reinterpret_cast<QRgb*>(image.scanLine(row)), image.width());
        for (int column = 0; column < image.width(); ++column) {
            if (std::isnan(values(row, column))) {
                image.setPixelColor(column, row, theme.danger);
            }
        }
    }
    return image;
}

void drawLegend(Canvas& canvas, const ColorMap& colors, const QRectF& rect, double textSize) {
    const Type type{textSize, canvas.theme.muted};
    const QString top =
        colors.sequential ? percent(colors.top) : (colors.beyond > 0 ? "≥" : "") + brief(colors.top);
    const QString bottom =
        colors.sequential ? percent(0) : (colors.beyond > 0 ? "≤" : "") + brief(-colors.top);
    QRectF area = rect;
    canvas.text(bottom, takeLeft(area, textWidth(bottom, textSize) + 6), type, Qt::AlignLeft);
    canvas.text(top, takeRight(area, textWidth(top, textSize) + 6), type, Qt::AlignRight);
    QRectF bar = centred({std::max(8.0, area.width()), textSize - 2}, area.center());
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    const QMap<double, QColor> stops = stopsOf(colors, canvas.theme);
    for (auto stop = stops.begin(); stop != stops.end(); ++stop) {
        gradient.setColorAt(stop.key(), stop.value());
    }
    const auto drawPart = [&](const QRectF& part) {
        canvas.painter.setBrush(gradient);
        canvas.painter.setPen(QPen(canvas.theme.border, 0.6));
        canvas.painter.drawRect(part);
    };
    if (colors.roots > 0) { // The scale is not linear, so its middle is named too.
        const QString middle = percent(colors.top * std::pow(0.5, 1 << colors.roots));
        const double gap = textWidth(middle, textSize) + 8;
        drawPart(takeLeft(bar, std::max(2.0, bar.width() - gap) / 2));
        canvas.text(middle, takeLeft(bar, gap), type);
    }
    drawPart(bar);
}

} // namespace miradas
