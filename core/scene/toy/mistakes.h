#pragma once

#include "core/attention/attend.h"
#include "core/scene/scene.h"

namespace miradas {

/// By how much the scores are enlarged to show an overflow, in the right calculation too.
inline constexpr float overflowFactor = 100;

/// Makes the layer drop each weight with that probability, and enlarge the others to keep the mean.
void addDropout(Attention& attention, int percent, std::uint64_t seed, int queries, int keys);

/// Breaks a layer that lacks only its score bias. The mistakes that leave out a mask or keep dropout are made
/// while building it.
void breakAttention(Attention& attention, Mistake mistake, int queries, int keys);

} // namespace miradas
