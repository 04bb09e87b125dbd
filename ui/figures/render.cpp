#include "ui/figures/render.h"

#include "ui/figures/animation.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace miradas {
namespace {

constexpr int dotsPerInch = 96;

/// A slide is laid out in about 1200×675 units whatever its pixels, but never in less than a step needs.
Setting settingFor(const RenderOptions& options) {
    const QSizeF size = options.size;
    const double scale = std::min(
        {std::sqrt(size.width() * size.height() / (1200 * 675)), size.width() / 860, size.height() / 560});
    return {.theme = options.theme, .scale = scale, .showValues = options.showValues};
}

QColor backgroundOf(const RenderOptions& options) {
    return options.transparent ? QColor() : options.theme.card;
}

} // namespace

static QImage blankImage(const RenderOptions& options) {
    QImage image(options.size,
                 options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(options.transparent ? Qt::transparent : options.theme.card);
    return image;
}

QImage renderImage(const Slide& slide, const RenderOptions& options) {
    QImage image = blankImage(options);
    paintFigure(slide.figure, image, options.size, settingFor(options));
    return image;
}

std::function<QImage(int)> framesOf(const Slide& slide, const RenderOptions& options, int frames) {
    Setting first = settingFor(options);
    if (slide.earlier) {
        QImage unseen(1, 1, QImage::Format_RGB32);
        first.origins = paintFigure(slide.earlier, unseen, options.size, first).places();
    }
    return [=](int frame) {
        Setting setting = first;
        setting.progress = (frame + 1.0) / frames;
        QImage image = blankImage(options);
        paintFigure(slide.figure, image, options.size, setting);
        return image;
    };
}

QByteArray render(const Slide& slide, FileFormat format, const RenderOptions& options) {
    if (format == FileFormat::Pdf || format == FileFormat::Gif) {
        return (format == FileFormat::Pdf ? renderPdf : renderAnimation)({slide}, options, {});
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == FileFormat::Png) {
        QImageWriter writer(&buffer, "png");
        writer.setCompression(20); // Flat colours pack nearly as well at a low level, in half the time.
        writer.write(renderImage(slide, options));
        return buffer.data();
    }
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(dotsPerInch);
    svg.setSize(options.size);
    svg.setViewBox(QRect({}, options.size));
    svg.setTitle(printable(slide.title).toHtmlEscaped()); // Qt 6.4 writes it as it is.
    svg.setDescription("Miradas");
    paintFigure(slide.figure, svg, options.size, settingFor(options), backgroundOf(options));
    return buffer.data();
}

QByteArray renderPdf(const std::vector<Slide>& slides, const RenderOptions& options, const Job& job) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(
        QPageSize(QSizeF(options.size) * 72 / dotsPerInch, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(slides.front().title);
    pdf.setCreator("Miradas");
    const Figure pages = [&](Canvas& canvas) {
        for (std::size_t page = 0; page < slides.size(); ++page) {
            job.report(static_cast<float>(page) / static_cast<float>(slides.size()));
            if (page > 0) {
                pdf.newPage();
            }
            if (!options.transparent) {
                canvas.painter.fillRect(canvas.bounds.adjusted(0, 0, 2, 2), options.theme.card);
            }
            slides[page].figure(canvas);
        }
    };
    paintFigure(pages, pdf, options.size, settingFor(options));
    return buffer.data();
}

} // namespace miradas
