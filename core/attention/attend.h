#pragma once

#include "core/base/job.h"
#include "core/graph/operations.h"
#include "core/graph/trace.h"

#include <cmath>
#include <functional>
#include <optional>
#include <set>

namespace miradas {

class Tape;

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
    Linear value;  ///< d_model → keyValueHeads · d_k
    Linear output; ///< heads · d_k → d_model
    int heads = 1;
    std::optional<float> divisor;        ///< Of the scores; √d_k if absent.
    SharedMatrix mask;                   ///< queries × keys, of 0 and `blocked`; or empty.
    std::vector<SharedMatrix> scoreBias; ///< Per head, queries × keys, added after scaling; or none.
    std::optional<Rotate> rotation;
    std::set<int> headsOff; ///< Their weights are still computed, but their output is zero.
    /// Where the rows are a batch, one sentence after another. Each takes the top left of the mask and the
    /// bias.
    std::vector<Band> sentences;

    Softmax softmax;
    /// Gives a head's queries × keys factors for its weights, as dropout does. With it, the stage `softmax`
    /// times the stage `factors` makes `weights`.
    std::function<SharedMatrix(int head)> weightFactors;

    Scale scale() const { return {divisor.value_or(std::sqrt(static_cast<float>(headWidth())))}; }
    bool scalesAsUsual() const { return std::abs(std::pow(scale().divisor, 2) - headWidth()) < 1e-3; }
    int headWidth() const { return query.outputs() / heads; }
    int keyValueHeads() const { return key.outputs() / headWidth(); }
    /// Consecutive query heads share a key/value head.
    int keyValueHeadOf(int head) const { return head / (heads / keyValueHeads()); }
};

/// The keys (after any rotation) and values of the tokens that a layer has already seen.
struct KeyValueCache {
    SharedMatrix keys;
    SharedMatrix values;
};

/// What a caller wants to see besides the output.
struct Observer {
    Job job;
    /// Receives each head's queries × keys weights, from several threads at once. It must not throw.
    std::function<void(int head, const MatrixView& weights)> onWeights;
    /// Receives every stage but the score-shaped ones, which `traceHead` adds for the heads on show.
    /// An `x` that is already there is kept, so a caller can record how it was made.
    Trace* trace = nullptr;
    /// Self-attention appends its keys and values, and `x` holds only the new tokens. Cross-attention fills
    /// an empty cache and reuses a full one. Not together with `trace`.
    KeyValueCache* cache = nullptr;
    /// Stops after the weights, so that the output is empty. Not together with `trace`.
    bool weightsOnly = false;
    /// Records what gradients need. Not together with `cache`, `weightsOnly`, `weightFactors` or a softmax
    /// along columns.
    Tape* tape = nullptr;
    /// With `trace`, in a causal layer: the trace of a text whose first `reusedRows` tokens were the same.
    /// Their rows are copied from it.
    const Trace* earlier = nullptr;
    int reusedRows = 0;
};

/// Multi-head attention: queries × d_model in and out. Keys and values come from `xKeyValue`,
/// or from `x` if that is empty.
Matrix attend(const Attention& attention, const SharedMatrix& x, const SharedMatrix& xKeyValue = {},
              const Observer& observer = {});

/// Adds one head's `scores`, `scaled`, `masked` and `weights` to a trace that `attend` made.
void traceHead(const Attention& attention, int head, Trace& trace);

/// `input` through `linear`, but for the rows that the observer's earlier trace has in the stage `name`.
Matrix applyLinear(const std::string& name, const Linear& linear, const SharedMatrix& input,
                   const Observer& observer);

/// Records `name` = `input` · w_`suffix` + b_`suffix`.
void recordLinear(Trace& trace, const std::string& name, const std::string& suffix, const Linear& linear,
                  const StageId& input, const SharedMatrix& result);

} // namespace miradas
