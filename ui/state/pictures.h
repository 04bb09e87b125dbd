#pragma once

#include "core/scene/pass.h"

#include <QImage>

namespace miradas {

inline constexpr qint64 maxImageBytes = 50'000'000;
inline constexpr int maxImageMegapixels = 100;

/// The pixels of a scene's picture, over white where it is transparent.
RgbImage decodeImage(const ImageFile& file);

/// The same pixels, in a file that says nothing of who made it, when or where.
ImageFile withoutMetadata(const ImageFile& file);

/// Upright as its EXIF data says, and without metadata. A file that is cut short is refused.
ImageFile readImageFile(const QString& path);
ImageFile imageFileOf(const QImage& image);
bool looksLikeImage(const QString& path);

} // namespace miradas
