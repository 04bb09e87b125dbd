#pragma once

#include "core/tensor/matrix.h"

#include <optional>
#include <vector>

namespace miradas {

/// Llama 3 slows the rotations whose wavelength is long beside the context that it was first trained on.
struct Llama3Scaling {
    double factor = 8;
    double lowFrequencyFactor = 1;
    double highFrequencyFactor = 4;
    double originalContext = 8192;
};

/// RoPE's radians per position for each pair of a head's dimensions, rounded as the models were trained.
std::vector<float> rotationFrequencies(int headWidth, double base,
                                       const std::optional<Llama3Scaling>& scaling = {});

/// Marian's positions × width table: all the sines, then all the cosines.
Matrix splitSinusoids(int positions, int width);

/// T5's learned bias for each head and bucket of distances. Near distances have a bucket each.
struct RelativeBias {
    SharedMatrix table; ///< buckets × heads.
    int farthest = 128; ///< From this distance on, all share the last bucket.
    bool bidirectional = true;
};

/// Per head, queries × keys, where the queries are the last of the keys.
std::vector<SharedMatrix> scoreBiasOf(const RelativeBias& bias, int queries, int keys);

} // namespace miradas
