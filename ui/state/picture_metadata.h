#pragma once

#include <QByteArray>

#include <optional>

namespace miradas {

/// A picture's file, less everything that its pixels do not need.
struct BarePicture {
    QByteArray bytes;
    bool whole = false;
    /// The EXIF orientation, from 1 to 8, that a PNG or a WebP had. A JPEG keeps its own.
    int lostOrientation = 1;
};

/// Leaves the compressed pixels as they are, so nothing is lost and a photo stays small. It knows JPEG, PNG
/// and still WebP.
std::optional<BarePicture> stripMetadata(const QByteArray& file);

} // namespace miradas
