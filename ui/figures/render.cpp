#include "ui/figures/render.h"

#include "ui/figures/animation.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace miradas {
namespace {

constexpr double millimetresInInch = 25.4;
constexpr int leastPrintedText = 12;
/// So that the least text, in units, is a little over 7 pt.
constexpr double printedUnitsInInch = 72 * leastPrintedText / 7.02;

/// What a slide is painted on.
struct Sheet {
    QSize size;
    int dotsPerInch;
    Setting setting;

    Sheet(const Slide& slide, const RenderOptions& options)
        : size(options.size), dotsPerInch(options.printedWidth ? 600 : 96),
          setting{.theme = options.theme,
                  .showValues = options.showValues,
                  .bare = options.bare,
                  .firstNumber = options.fromZero ? 0 : 1} {
        if (!options.printedWidth) {
            // It is laid out in about 1200×675 units whatever its pixels, but never in less than a step
            // needs.
            setting.scale = std::min({std::sqrt(size.width() * size.height() / (1200.0 * 675)),
                                      size.width() / 860.0, size.height() / 560.0});
            return;
        }
        setting.scale = dotsPerInch / printedUnitsInInch;
        setting.leastText = leastPrintedText;
        size.setWidth(qRound(*options.printedWidth / millimetresInInch * dotsPerInch));
        QImage unseen(1, 1, QImage::Format_RGB32);
        paintFigure(
            [&](const Canvas& canvas) {
                const double height = slide.printedHeight ? slide.printedHeight(canvas)
                                                          : std::max(560.0, canvas.bounds.width() * 9 / 16);
                size.setHeight(std::min(maxImageSide, qCeil(height * setting.scale)));
            },
            unseen, size, setting);
    }

    QImage blankImage(const RenderOptions& options) const {
        QImage image(size, options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
        if (image.isNull()) {
            throw std::bad_alloc();
        }
        image.fill(options.transparent ? Qt::transparent : options.theme.card);
        return image;
    }
};

} // namespace

QImage renderImage(const Slide& slide, const RenderOptions& options) {
    const Sheet sheet(slide, options);
    QImage image = sheet.blankImage(options);
    paintFigure(slide.figure, image, sheet.size, sheet.setting);
    if (options.printedWidth) { // Only now, or text would be laid out for that density.
        const int dotsPerMetre = qRound(1000 * sheet.dotsPerInch / millimetresInInch);
        image.setDotsPerMeterX(dotsPerMetre);
        image.setDotsPerMeterY(dotsPerMetre);
    }
    return image;
}

std::function<QImage(int)> framesOf(const Slide& slide, const RenderOptions& options, int frames) {
    Sheet first(slide, options);
    if (slide.earlier) {
        QImage unseen(1, 1, QImage::Format_RGB32);
        first.setting.origins = paintFigure(slide.earlier, unseen, first.size, first.setting).places();
    }
    return [=](int frame) {
        Setting setting = first.setting;
        setting.progress = (frame + 1.0) / frames;
        QImage image = first.blankImage(options);
        paintFigure(slide.figure, image, first.size, setting);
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
    const Sheet sheet(slide, options);
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(sheet.size * 96 / sheet.dotsPerInch);
    svg.setViewBox(QRect({}, sheet.size));
    svg.setTitle(options.fromZero ? ""
                                  : printable(slide.title).toHtmlEscaped()); // Qt 6.4 writes it as it is.
    svg.setDescription("Miradas");
    paintFigure(slide.figure, svg, sheet.size, sheet.setting,
                options.transparent ? QColor() : options.theme.card);
    return buffer.data();
}

QByteArray renderPdf(const std::vector<Slide>& slides, const RenderOptions& options, const Job& job) {
    const Sheet sheet(slides.front(), options);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(sheet.dotsPerInch);
    pdf.setPageSize(
        QPageSize(QSizeF(sheet.size) * 72 / sheet.dotsPerInch, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(options.fromZero ? "" : slides.front().title); // Which counts from 1.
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
    paintFigure(pages, pdf, sheet.size, sheet.setting);
    return buffer.data();
}

} // namespace miradas
