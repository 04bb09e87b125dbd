#pragma once

#include "core/scene/pass.h"

#include <QImage>

namespace miradas {

inline constexpr qint64 maxImageBytes = 50'000'000;
inline constexpr int maxImageMegapixels = 100;

/// Finds models in folders and in the Hugging Face cache, and decodes pictures with Qt: upright as their
/// EXIF data says, and over white where they are transparent.
Sources systemSources();

ImageFile readImageFile(const QString& path);
ImageFile imageFileOf(const QImage& image);
bool looksLikeImage(const QString& path);

/// Makes the scene use a Hub name, a folder or a maps file. A path is kept absolute, so that it still holds
/// when the scene is saved and opened elsewhere.
void useModel(Scene& scene, const QString& nameOrPath);

} // namespace miradas
