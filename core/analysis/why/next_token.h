#pragma once

#include "core/scene/answer.h"

namespace miradas {

/// How a token's logit becomes its chance of being drawn.
struct Odds {
    int id = 0;
    std::string label;
    float logit = 0;
    double divided = 0;          ///< By the temperature, unless that is 0.
    float probability = 0;       ///< The softmax of that.
    std::optional<float> inTopK; ///< Its share of the k most probable, if it is one of them.
    float running = 0;           ///< That, with the shares of the tokens above it.
    float chance = 0;            ///< 0 if top-k or top-p drops it.
};

struct NextToken {
    std::vector<Odds> odds; ///< Of the most probable.
    Odds others;            ///< The sums of all the rest.
    int kept = 0;           ///< How many tokens can be drawn.
    double lot = 0;
    Candidate drawn;
    bool ended = false; ///< Whether the model has written its end token.
    bool full = false;  ///< Whether the context has no room for another.

    bool goesOn() const { return !ended && !full; }
};

/// `ranked` has all the `rankedIds`.
NextToken nextTokenOf(const Asked& asked, std::span<const int> ranked, const Scene& scene);

} // namespace miradas
