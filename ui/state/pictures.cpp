#include "ui/state/pictures.h"

#include "ui/state/files.h"
#include "ui/state/messages/messages.h"
#include "ui/state/picture_metadata.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace miradas {
namespace {

QByteArray bytesOfImage(const ImageFile& file) {
    return file.bytes ? QByteArray::fromRawData(file.bytes->data(), std::ssize(*file.bytes))
                      : readFile(":/sample.png", maxImageBytes);
}

ImageFile imageFileOfBytes(const QByteArray& bytes) {
    return {std::make_shared<const std::string>(bytes.toStdString())};
}

/// Qt turns a JPEG or a TIFF upright, and no other format.
QImage readPixels(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    // A drawing can point at other files, and a scene may come from anyone.
    const bool isDrawing = reader.format().startsWith("svg");
    if (!isDrawing &&
        1LL * reader.size().width() * reader.size().height() > maxImageMegapixels * 1'000'000LL) {
        throw WordedError(
            QObject::tr("The picture is too large: the limit is %1 megapixels.").arg(maxImageMegapixels));
    }
    QImageReader::setAllocationLimit(8 * maxImageMegapixels);
    QImage image = isDrawing ? QImage() : reader.read();
    if (image.isNull()) {
        throw WordedError(
            QObject::tr("That is not a picture that can be read. Try PNG, JPEG, WebP, TIFF or BMP."));
    }
    return image;
}

QImage overWhite(const QImage& image) {
    QImage flat(image.size(), QImage::Format_RGB888);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(flat.rect(), image);
    return flat;
}

/// Undoes one of EXIF's eight orientations.
QImage upright(const QImage& image, int orientation) {
    const std::array<QTransform, 8> turns{{{1, 0, 0, 1, 0, 0},
                                           {-1, 0, 0, 1, 0, 0},
                                           {-1, 0, 0, -1, 0, 0},
                                           {1, 0, 0, -1, 0, 0},
                                           {0, 1, 1, 0, 0, 0},
                                           {0, 1, -1, 0, 0, 0},
                                           {0, -1, -1, 0, 0, 0},
                                           {0, -1, 1, 0, 0, 0}}};
    return overWhite(image).transformed(turns.at(orientation - 1));
}

} // namespace

RgbImage decodeImage(const ImageFile& file) {
    const QImage flat = overWhite(readPixels(bytesOfImage(file)));
    RgbImage rgb{flat.width(), flat.height()};
    for (int row = 0; row < flat.height(); ++row) {
        rgb.bytes.insert(rgb.bytes.end(), flat.constScanLine(row),
                         flat.constScanLine(row) + 3 * flat.width());
    }
    return rgb;
}

ImageFile withoutMetadata(const ImageFile& file) {
    if (!file.bytes) {
        return file;
    }
    const QByteArray bytes = bytesOfImage(file);
    const std::optional<BarePicture> bare = stripMetadata(bytes);
    return !bare                  ? imageFileOf(readPixels(bytes))
           : bare->bytes == bytes ? file
                                  : imageFileOfBytes(bare->bytes);
}

ImageFile readImageFile(const QString& path) {
    const QByteArray bytes = readFile(path, maxImageBytes);
    const std::optional<BarePicture> bare = stripMetadata(bytes);
    if (bare && !bare->whole) {
        throw WordedError(QObject::tr("The picture “%1” is cut short. Copy or download it again.").arg(path));
    }
    return bare && bare->lostOrientation == 1
               ? imageFileOfBytes(bare->bytes)
               : imageFileOf(upright(readPixels(bytes), bare ? bare->lostOrientation : 1));
}

ImageFile imageFileOf(const QImage& image) {
    QBuffer buffer;
    overWhite(image).save(&buffer, "png");
    return imageFileOfBytes(stripMetadata(buffer.data()).value_or(BarePicture()).bytes);
}

bool looksLikeImage(const QString& path) {
    return QImageReader::supportedImageFormats().contains(QFileInfo(path).suffix().toLower().toUtf8());
}

} // namespace miradas
