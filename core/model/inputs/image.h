#pragma once

#include "core/tensor/matrix.h"

#include <array>
#include <cstdint>
#include <vector>

namespace miradas {

/// Rows from the top, without padding, of red, green and blue bytes.
struct RgbImage {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> bytes;

    bool operator==(const RgbImage&) const = default;
};

enum class Resampling { Bilinear, Bicubic };

/// How a model wants its pictures: stretched to a square, as (byte × scale − mean) ÷ deviation, in patches.
struct ImageFormat {
    int side = 224;
    int patchSide = 16;
    Resampling resampling = Resampling::Bilinear;
    double scale = 1.0 / 255;
    std::array<float, 3> mean{0.5F, 0.5F, 0.5F};
    std::array<float, 3> deviation{0.5F, 0.5F, 0.5F};

    int patchesPerSide() const { return side / patchSide; }
};

struct PreparedImage {
    RgbImage picture;     ///< As the model sees it.
    SharedMatrix patches; ///< A row for each patch in reading order; its columns run by channel, y and x.
};

/// Byte for byte what Pillow's `resize` gives. The image must not be empty.
RgbImage resized(const RgbImage& image, int width, int height, Resampling resampling);

/// Fails with `NeedsImage` on an empty image.
PreparedImage prepareImage(const RgbImage& image, const ImageFormat& format);

} // namespace miradas
