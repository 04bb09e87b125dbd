#include "ui/state/sources.h"

#include "core/training/built_in.h"
#include "ui/state/files.h"
#include "ui/state/hub/catalogue.h"
#include "ui/state/hub/find.h"
#include "ui/state/messages/messages.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace miradas {
namespace {

RgbImage decodeImage(const ImageFile& file) {
    QBuffer buffer;
    buffer.setData(file.bytes ? QByteArray::fromRawData(file.bytes->data(), std::ssize(*file.bytes))
                              : readFile(":/sample.png", maxImageBytes));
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
    const QImage image = isDrawing ? QImage() : reader.read();
    if (image.isNull()) {
        throw WordedError(
            QObject::tr("That is not a picture that can be read. Try PNG, JPEG, WebP, TIFF or BMP."));
    }
    QImage flat(image.size(), QImage::Format_RGB888);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(flat.rect(), image);
    RgbImage rgb{flat.width(), flat.height()};
    for (int row = 0; row < flat.height(); ++row) {
        rgb.bytes.insert(rgb.bytes.end(), flat.constScanLine(row),
                         flat.constScanLine(row) + 3 * flat.width());
    }
    return rgb;
}

ImageFile imageFileOfBytes(const QByteArray& bytes) {
    return {std::make_shared<const std::string>(bytes.toStdString())};
}

} // namespace

Sources systemSources() {
    return {[](const std::string& name) {
                return QFileInfo(findModel(QString::fromStdString(name))).filesystemAbsoluteFilePath();
            },
            decodeImage};
}

ImageFile readImageFile(const QString& path) {
    return imageFileOfBytes(readFile(path, maxImageBytes));
}

ImageFile imageFileOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return imageFileOfBytes(buffer.data());
}

bool looksLikeImage(const QString& path) {
    return QImageReader::supportedImageFormats().contains(QFileInfo(path).suffix().toLower().toUtf8());
}

void useModel(Scene& scene, const QString& nameOrPath) {
    const QFileInfo info(nameOrPath);
    const QString name = canonicalModelName(nameOrPath);
    const bool known = std::ranges::count(builtInModelNames, name.toStdString()) > 0 || isInCatalogue(name) ||
                       findCachedModel(name);
    const bool isPath = isModelFolder(nameOrPath) || (info.exists() && !known);
    setModel(scene, isPath && info.isFile() ? WeightSource::Maps : WeightSource::Model,
             (isPath ? info.absoluteFilePath() : name).toStdString());
}

} // namespace miradas
