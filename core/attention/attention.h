#pragma once

#include "core/attention/stages.h"
#include "core/graph/layers.h"
#include "core/graph/ops/rotate.h"
#include "core/graph/ops/scale.h"
#include "core/graph/ops/soft_cap.h"
#include "core/graph/ops/softmax.h"

namespace miradas {

/// Some consecutive queries, and the consecutive keys that they may look at.
struct Band {
    int first = 0;
    int queries = 0;
    int firstKey = 0;
    int keys = 0;
};

/// Everything that defines one attention layer for inputs of a given length.
struct Attention {
    Linear query;  ///< d_model → heads · d_k
    Linear key;    ///< d_model → keyValueHeads · d_k
    Linear value;  ///< d_model → keyValueHeads · d_v
    Linear output; ///< heads · d_v → d_model
    int heads = 1;
    std::optional<float> divisor;        ///< Of the scores; √d_k if absent.
    SharedMatrix mask;                   ///< queries × keys, of 0 and `blocked`; or empty.
    std::vector<SharedMatrix> scoreBias; ///< Per head, queries × keys, added after scaling; or none.
    std::optional<Rotate> rotation;
    std::optional<Norm> queryNorm; ///< Of each head's Query, before any rotation.
    std::optional<Norm> keyNorm;
    std::optional<SoftCap> cap; ///< Of the scaled scores.
    /// Where the rows are a batch, one sentence after another. Each takes the top left of the mask and the
    /// bias.
    std::vector<Band> sentences;
    Softmax softmax;
    /// Gives a head's queries × keys factors for its weights, as dropout does.
    std::function<SharedMatrix(int head)> weightFactors;

    Scale scale() const { return {divisor.value_or(std::sqrt(static_cast<float>(headWidth()))), !divisor}; }
    /// The scores to which the bias and the mask are added.
    const HeadStage& unmasked() const { return cap ? stages::capped : stages::scaled; }
    bool scalesAsUsual() const { return std::abs(std::pow(scale().divisor, 2) - headWidth()) < 1e-3; }
    int headWidth() const { return query.outputs() / heads; }
    int valueWidth() const { return value.outputs() / keyValueHeads(); }
    int keyValueHeads() const { return key.outputs() / headWidth(); }
    /// Consecutive query heads share a key/value head.
    int keyValueHeadOf(int head) const { return head / (heads / keyValueHeads()); }

    HeadSplit querySplit() const { return {heads, headWidth()}; }
    HeadSplit keySplit() const { return {heads, headWidth(), heads / keyValueHeads()}; }
    HeadSplit valueSplit() const { return {heads, valueWidth(), heads / keyValueHeads()}; }
    HeadSplit outputSplit() const { return {heads, valueWidth()}; }
};

/// Self-attention as it is for the tokens from `first` to `end`, when those before them are in a cache.
Attention forNewTokens(Attention attention, int first, int end);

} // namespace miradas
