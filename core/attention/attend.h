#pragma once

#include "core/attention/attention.h"
#include "core/attention/mask.h"

namespace miradas {

/// The keys (after any rotation) and values of the tokens that a layer has already seen.
struct KeyValueCache {
    SharedMatrix keys;
    SharedMatrix values;
};

/// Multi-head attention: queries × d_model in and out. Keys and values come from `source`, which is `x` in
/// self-attention. With a cache, `source` holds only the tokens that it lacks, which may be none, and they
/// are added to it.
///
/// A trace receives every stage but the score-shaped ones, which `traceHead` adds for the heads on show.
Node attend(const Recorder& record, const Attention& attention, const Node& x, const Node& source,
            KeyValueCache* cache = nullptr);

/// The same from plain matrices. Without `source`, it is self-attention.
SharedMatrix attend(const Recorder& record, const Attention& attention, const SharedMatrix& x,
                    const SharedMatrix& source = {}, KeyValueCache* cache = nullptr);

/// As much of `attend` as the recorder's `onWeights` and the cache need.
void attendUpToWeights(const Recorder& record, const Attention& attention, const Node& x, const Node& source,
                       KeyValueCache* cache);

/// One attention layer with its stages.
struct TracedLayer {
    Attention attention;
    Trace trace;
    std::vector<Intervention> interventions;
    MaskRules rules; ///< Those that made its mask, if nothing else did.
};

/// Adds one head's `scores`, `scaled`, `masked` and `weights` to `trace`, which began as a copy of the
/// layer's.
void traceHead(const TracedLayer& layer, int head, Trace& trace);

} // namespace miradas
