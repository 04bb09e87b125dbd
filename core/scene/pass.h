#pragma once

#include "core/attention/attend.h"
#include "core/attention/head_scores.h"
#include "core/model/stack.h"
#include "core/scene/designed.h"
#include "core/text/token.h"

#include <functional>

namespace miradas {

/// One attention layer with its stages, ready for `traceHead`.
struct TracedLayer {
    Attention attention;
    Trace trace;
};

struct HeadMap {
    SharedMatrix weights; ///< Pooled by the stack's `pool`.
    float largest = 0;
    HeadScores scores;
};

/// The maps of every head of one stack of layers.
class StackMaps {
public:
    /// `fullMask` is queries × keys, or empty.
    StackMaps(Stack which, Tokens queryTokens, Tokens keyTokens, int layerCount, int headCount,
              SharedMatrix fullMask);

    Stack stack;
    Tokens queries;
    Tokens keys;
    /// Tokens to a cell of a map: 1, unless all the maps together would take too much memory.
    int pool = 1;
    SharedMatrix mask; ///< Pooled like the maps; or empty.
    std::vector<std::vector<HeadMap>> layers;

    int layerCount() const { return static_cast<int>(layers.size()); }
    int headCount() const { return static_cast<int>(layers.front().size()); }
    /// Measures and keeps a head's weights. Different heads may be recorded at the same time.
    void record(int layer, int head, const MatrixView& weights);

private:
    KeyFacts m_keyFacts;
    SharedMatrix m_fullMask;
};

/// What is kept of running a scene: every head's map, and the means to trace any layer in full.
struct Pass {
    std::vector<StackMaps> stacks;
    std::function<TracedLayer(Stack stack, int layer, const Job& job)> retrace;
    std::optional<DesignedFeatures> designed;

    /// That stack or, if there is none such, the last.
    const StackMaps& maps(Stack stack) const;
};

} // namespace miradas
