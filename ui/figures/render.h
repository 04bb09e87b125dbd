#pragma once

#include "ui/figures/slides.h"

#include <QByteArray>

namespace miradas {

inline constexpr int minImageSide = 100;
inline constexpr int maxImageSide = 10000;

enum class FileFormat { Png, Svg, Pdf, Gif };

struct RenderOptions {
    QSize size{1920, 1080}; ///< In pixels; 96 to the inch in SVG and PDF.
    Theme theme = themeOf(ThemeName::Light);
    bool transparent = false;
    bool showValues = true;
    bool bare = false;
    bool fromZero = false; ///< Whether layers and heads are numbered from 0.
    /// In millimetres. With one, the figure is laid out for it, without text under 7 pt, and takes the height
    /// that it needs. A PNG then has 600 pixels to the inch.
    std::optional<double> printedWidth;
};

inline constexpr int minPrintedWidth = 60;
inline constexpr int maxPrintedWidth = 400;

// These may run on any thread while the GUI thread handles events.

QImage renderImage(const Slide& slide, const RenderOptions& options);
/// So many pictures of the slide's transition, of which the last is the slide itself.
std::function<QImage(int frame)> framesOf(const Slide& slide, const RenderOptions& options, int frames);

/// The bytes of a file. Vector formats keep text as text and cells crisp.
QByteArray render(const Slide& slide, FileFormat format, const RenderOptions& options);

/// One page a slide.
QByteArray renderPdf(const std::vector<Slide>& slides, const RenderOptions& options, const Job& job = {});

} // namespace miradas
