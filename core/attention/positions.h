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

/// The 2017 paper has sines in the even columns and cosines in the odd ones; Marian has all the sines first.
enum class SinusoidOrder { Alternating, SinesFirst };

/// `count` × `width`: the table's rows from position `first` on.
Matrix sinusoids(int first, int count, int width, SinusoidOrder order);

/// T5's learned bias for each head and bucket of distances. Near distances have a bucket each.
struct RelativeBias {
    SharedMatrix table; ///< buckets × heads.
    int farthest = 128; ///< From this distance on, all share the last bucket.
    bool bidirectional = true;
};

/// Per head, tokens × tokens.
std::vector<SharedMatrix> scoreBiasOf(const RelativeBias& bias, int tokens);

} // namespace miradas
