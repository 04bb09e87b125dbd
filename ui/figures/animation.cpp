#include "ui/figures/animation.h"

#include <QHash>
#include <QImage>

#include <gif_lib.h>

#include <span>

namespace miradas {
namespace {

// A GIF counts time in hundredths of a second.
constexpr int frameTime = 4;
constexpr int restTime = 300;

/// Around all the pixels that differ; at least one pixel.
QRect changedBetween(const QImage& before, const QImage& after) {
    QRect changed;
    for (int y = 0; y < after.height(); ++y) {
        const std::span now(reinterpret_cast<const QRgb*>(after.constScanLine(y)), after.width());
        const std::span old(reinterpret_cast<const QRgb*>(before.constScanLine(y)), after.width());
        if (const auto left = std::ranges::mismatch(now, old).in1 - now.begin(); left < after.width()) {
            const auto right = now.rend() - std::mismatch(now.rbegin(), now.rend(), old.rbegin()).first;
            changed |= QRect(static_cast<int>(left), y, static_cast<int>(right - left), 1);
        }
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

/// With the commonest colours, which keeps every flat fill exact. Near twins count as one.
QImage withPalette(const QImage& image) {
    struct Family {
        QRgb colour = 0;
        std::ptrdiff_t longestRun = 0;
        std::ptrdiff_t pixels = 0;
    };
    QHash<QRgb, Family> families;
    const auto* pixel = reinterpret_cast<const QRgb*>(image.constBits());
    for (const QRgb* end = pixel + qsizetype{image.width()} * image.height(); pixel != end;) {
        const QRgb colour = *pixel;
        const QRgb* start =
            std::exchange(pixel, std::find_if(pixel, end, [colour](QRgb other) { return other != colour; }));
        Family& family = families[colour & 0xFCFCFCU];
        family = {pixel - start > family.longestRun ? colour : family.colour,
                  std::max(family.longestRun, pixel - start), family.pixels + (pixel - start)};
    }
    QList<Family> ranked = families.values();
    std::ranges::sort(ranked, std::greater(),
                      [](const Family& each) { return std::pair(each.pixels, each.colour); });
    QList<QRgb> palette;
    for (const Family& family : ranked.mid(0, 256)) {
        palette << family.colour;
    }
    return image.convertToFormat(QImage::Format_Indexed8, palette);
}

class GifWriter {
public:
    explicit GifWriter(QSize size) {
        const OutputFunc append = [](GifFileType* file, const GifByteType* bytes, int count) {
            static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
            return count;
        };
        m_file.reset(EGifOpen(&m_bytes, append, nullptr));
        require(m_file ? GIF_OK : GIF_ERROR);
        EGifSetGifVersion(m_file.get(), true);
        require(EGifPutScreenDesc(m_file.get(), size.width(), size.height(), 8, 0, nullptr));
        constexpr std::array<GifByteType, 3> endless{1, 0, 0};
        require(EGifPutExtensionLeader(m_file.get(), APPLICATION_EXT_FUNC_CODE));
        require(EGifPutExtensionBlock(m_file.get(), 11, "NETSCAPE2.0"));
        require(EGifPutExtensionBlock(m_file.get(), endless.size(), endless.data()));
        require(EGifPutExtensionTrailer(m_file.get()));
    }

    /// Only what has changed is written.
    void add(const QImage& image, int time) {
        const QRect part = m_last.isNull() ? image.rect() : changedBetween(m_last, image);
        m_last = image;
        QImage indexed = withPalette(image.copy(part));
        std::array<GifColorType, 256> colours{};
        std::ranges::transform(indexed.colorTable(), colours.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)),
                                static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        const ColorMapObject palette{256, 8, false, colours.data()};
        const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, time, NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&timing, extension.data());
        require(EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
        require(
            EGifPutImageDesc(m_file.get(), part.x(), part.y(), part.width(), part.height(), false, &palette));
        for (int y = 0; y < part.height(); ++y) {
            require(EGifPutLine(m_file.get(), indexed.scanLine(y), part.width()));
        }
    }

    QByteArray finish() {
        m_file.reset();
        return m_bytes;
    }

private:
    struct Closer {
        void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
    };

    /// It writes to memory, so nothing else can go wrong.
    static void require(int status) {
        if (status != GIF_OK) {
            throw std::bad_alloc();
        }
    }

    QByteArray m_bytes;
    std::unique_ptr<GifFileType, Closer> m_file;
    QImage m_last;
};

} // namespace

QByteArray renderAnimation(const std::vector<Slide>& slides, const RenderOptions& options, const Job& job) {
    RenderOptions opaque = options;
    opaque.transparent = false;
    GifWriter gif(options.size);
    for (int index = 0; index < std::ssize(slides); ++index) {
        const int frames = slides[index].earlier ? transitionMilliseconds / 10 / frameTime : 1;
        const std::function<QImage(int)> frameAt = framesOf(slides[index], opaque, frames);
        // The finished slide comes first, because a paused or printed GIF shows its first picture.
        if (slides.size() == 1 && frames > 1) {
            gif.add(frameAt(frames - 1), frameTime);
        }
        for (int frame = 0; frame < frames; ++frame) {
            job.report((index + 1.0F * frame / frames) / std::ssize(slides));
            gif.add(frameAt(frame), frame + 1 < frames ? frameTime : restTime);
        }
    }
    return gif.finish();
}

} // namespace miradas
