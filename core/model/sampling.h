#pragma once

#include "core/model/predict.h"

namespace miradas {

/// The tokens that can be drawn, the most probable first, with chances that add up to 1. `ranked` may give
/// all the `rankedIds`, which spares sorting them.
std::vector<Guess> chancesOf(const Matrix& logits, const Sampling& sampling,
                             std::span<const int> ranked = {});

/// From 0 to 1. Each place of a text has a random number of its own, so a text that is drawn in several goes
/// comes out as one that is drawn at once.
double lotAt(const Sampling& sampling, int place);

/// The token on which a lot falls, when the chances are laid end to end.
int tokenAt(std::span<const Guess> chances, double lot);

/// The token for that place of the text.
int drawToken(const Matrix& logits, const Sampling& sampling, int place);

} // namespace miradas
