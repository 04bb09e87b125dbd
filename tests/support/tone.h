#pragma once

#include <cmath>
#include <numbers>
#include <vector>

namespace miradas::test {

/// The sound that `make_model_fixtures.py` makes by the same rule: 9,000 samples at 16 kHz.
inline std::vector<float> risingTone() {
    std::vector<float> samples(9000);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double time = static_cast<double>(index) / 16000;
        samples[index] =
            static_cast<float>(std::sin(2 * std::numbers::pi * (200 + 6000 * time) * time) * (0.1 + time));
    }
    return samples;
}

} // namespace miradas::test
