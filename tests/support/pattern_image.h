#pragma once

#include "core/model/model.h"

namespace miradas::test {

/// The picture that make_model_fixtures.py draws by the same rule.
inline RgbImage patternImage(int width, int height) {
    RgbImage image{width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            for (int channel = 0; channel < 3; ++channel) {
                image.bytes.push_back((x * x * 7 + y * y * 3 + x * y + channel * 85) % 256);
            }
        }
    }
    return image;
}

} // namespace miradas::test
