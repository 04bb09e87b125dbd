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

/// How a model wants its pictures: a square, as (byte × scale − mean) ÷ deviation, in patches.
struct ImageFormat {
    int side = 224;
    int patchSide = 16;
    Resampling resampling = Resampling::Bilinear;
    double scale = 1.0 / 255;
    std::array<float, 3> mean{0.5F, 0.5F, 0.5F};
    std::array<float, 3> deviation{0.5F, 0.5F, 0.5F};

    /// With one, the picture keeps its shape at that size and the square is its middle; else it is stretched.
    int shortestSide = 0;

    int patchesPerSide() const { return side / patchSide; }
};

struct PreparedImage {
    RgbImage picture;     ///< As the model sees it.
    SharedMatrix patches; ///< A row for each patch in reading order; its columns run by channel, y and x.
};

/// Byte for byte what Pillow's `resize` gives. The image must not be empty. With a `middle`, only the central
/// square of that side is made.
RgbImage resized(const RgbImage& image, int width, int height, Resampling resampling, int middle = 0);

/// The positions of CLS and of a square grid of patches, for a grid of another side, by PyTorch's bicubic
/// interpolation.
SharedMatrix stretchedPositions(const SharedMatrix& positions, int from, int to);

/// Fails with `NeedsImage` on an empty image.
PreparedImage prepareImage(const RgbImage& image, const ImageFormat& format);

} // namespace miradas
