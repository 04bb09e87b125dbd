#pragma once

#include "core/model/predict.h"

namespace miradas {

/// The tokens that can be drawn, the most probable first, with chances that add up to 1.
std::vector<Guess> chancesOf(const Matrix& logits, const Sampling& sampling);

/// The token for that place of the text. Each place has a random number of its own, so a text that is drawn
/// in several goes comes out as one that is drawn at once.
int drawToken(const Matrix& logits, const Sampling& sampling, int place);

} // namespace miradas
