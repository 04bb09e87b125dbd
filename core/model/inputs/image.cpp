#include "core/model/inputs/image.h"

#include "core/model/model_problem.h"
#include "core/tensor/products.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace miradas {
namespace {

/// Pillow weighs pixels in fixed point, with this many bits after the point.
constexpr int tapBits = 22;

/// The consecutive source pixels that make one resized pixel.
struct Taps {
    int first = 0;
    std::vector<int> weights;
};

/// Keys's cubic, with slope `a` at a distance of 1.
double cubicAt(double distance, double a) {
    const double x = std::abs(distance);
    if (x < 1) {
        return ((a + 2) * x - (a + 3)) * x * x + 1;
    }
    return x < 2 ? a * (((x - 5) * x + 8) * x - 4) : 0;
}

double filterAt(Resampling resampling, double distance) {
    return resampling == Resampling::Bilinear ? std::max(0.0, 1 - std::abs(distance))
                                              : cubicAt(distance, -0.5);
}

Taps tapsOf(int pixel, int from, int to, Resampling resampling) {
    const double step = static_cast<double>(from) / to;
    const double widening = std::max(1.0, step); // Shrinking widens the filter, against aliasing.
    const double reach = widening * (resampling == Resampling::Bilinear ? 1 : 2);
    const double centre = (pixel + 0.5) * step;
    Taps taps{.first = std::max(0, static_cast<int>(std::lround(centre - reach)))};
    std::vector<double> weights;
    for (int source = taps.first; source < std::min<long>(from, std::lround(centre + reach)); ++source) {
        weights.push_back(filterAt(resampling, (source - centre + 0.5) * (1 / widening)));
    }
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (const double weight : weights) {
        taps.weights.push_back(std::lround(weight / sum * (1 << tapBits)));
    }
    return taps;
}

/// Resizes the middle dimension of an array of `outer` × `from` × `inner` bytes, and keeps the `kept` in its
/// middle.
std::vector<std::uint8_t> resizedAlong(const std::vector<std::uint8_t>& bytes, std::size_t outer, int from,
                                       int to, int kept, std::size_t inner, Resampling resampling) {
    std::vector<Taps> allTaps(kept);
    for (int pixel = 0; pixel < kept; ++pixel) {
        allTaps[pixel] = tapsOf((to - kept) / 2 + pixel, from, to, resampling);
    }
    std::vector<std::uint8_t> result;
    result.reserve(outer * kept * inner);
    for (std::size_t line = 0; line < outer; ++line) {
        for (const Taps& taps : allTaps) {
            const std::uint8_t* source = bytes.data() + (line * from + taps.first) * inner;
            for (std::size_t part = 0; part < inner; ++part) {
                int sum = 1 << (tapBits - 1);
                for (std::size_t tap = 0; tap < taps.weights.size(); ++tap) {
                    sum += source[tap * inner + part] * taps.weights[tap];
                }
                result.push_back(std::clamp(sum >> tapBits, 0, 255));
            }
        }
    }
    return result;
}

} // namespace

RgbImage resized(const RgbImage& image, int width, int height, Resampling resampling, int middle) {
    const auto withWidth = [&, kept = middle > 0 ? middle : width](const RgbImage& from) -> RgbImage {
        return {kept, from.height,
                resizedAlong(from.bytes, from.height, from.width, width, kept, 3, resampling)};
    };
    const auto withHeight = [&, kept = middle > 0 ? middle : height](const RgbImage& from) -> RgbImage {
        return {from.width, kept,
                resizedAlong(from.bytes, 1, from.height, height, kept, 3L * from.width, resampling)};
    };
    // Each pass rounds to bytes, so their order shows in the result. This is Pillow 13's.
    const bool heightFirst = image.height - height > std::max(0LL, 2LL * (image.width - width));
    return heightFirst ? withWidth(withHeight(image)) : withHeight(withWidth(image));
}

SharedMatrix stretchedPositions(const SharedMatrix& positions, int from, int to) {
    if (from == to) {
        return positions;
    }
    Matrix mix = Matrix::Zero(to, from); // Along either side.
    for (int place = 0; place < to; ++place) {
        const double centre = (place + 0.5) * from / to - 0.5;
        const int nearest = static_cast<int>(std::floor(centre));
        for (int source = nearest - 1; source <= nearest + 2; ++source) {
            mix(place, std::clamp(source, 0, from - 1)) +=
                static_cast<float>(cubicAt(source - centre, -0.75));
        }
    }
    const int width = positions.columns();
    const Matrix rows = multiply(mix, Eigen::Map<const Matrix>(positions.row(1), from, 1L * from * width));
    Matrix stretched(1 + to * to, width);
    stretched.row(0) = positions.view().row(0);
    for (int row = 0; row < to; ++row) {
        stretched.middleRows(1 + row * to, to) =
            multiply(mix, Eigen::Map<const Matrix>(rows.row(row).data(), from, width));
    }
    return SharedMatrix(std::move(stretched));
}

PreparedImage prepareImage(const RgbImage& image, const ImageFormat& format) {
    if (image.width <= 0 || image.height <= 0 ||
        std::ssize(image.bytes) != 3LL * image.width * image.height) {
        fail(ModelProblem::NeedsImage);
    }
    const auto lengthOf = [&](double own) {
        return format.shortestSide == 0
                   ? format.side
                   : static_cast<int>(
                         std::min(1e9, format.shortestSide * own / std::min(image.width, image.height)));
    };
    RgbImage picture =
        resized(image, lengthOf(image.width), lengthOf(image.height), format.resampling, format.side);
    const int side = format.patchSide;
    const int across = format.patchesPerSide();
    Matrix patches(across * across, 3 * side * side);
    for (int y = 0; y < across * side; ++y) {
        for (int x = 0; x < across * side; ++x) {
            for (int channel = 0; channel < 3; ++channel) {
                const auto value =
                    static_cast<float>(picture.bytes[(y * format.side + x) * 3 + channel] * format.scale);
                patches(y / side * across + x / side, (channel * side + y % side) * side + x % side) =
                    (value - format.mean.at(channel)) / format.deviation.at(channel);
            }
        }
    }
    return {std::move(picture), SharedMatrix(std::move(patches))};
}

} // namespace miradas
