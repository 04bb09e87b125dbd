#pragma once

#include "core/analysis/labs/cost.h"
#include "core/attention/tiled.h"
#include "core/scene/pass.h"
#include "core/scene/view.h"

namespace miradas {

struct Result;
struct Context;

inline constexpr int scalingLabKeys = 16;

/// Means over random queries and keys whose numbers have variance 1.
struct SoftmaxStatistics {
    double spread = 0;          ///< The scores' standard deviation.
    double entropy = 0;         ///< Of a row of weights, in bits.
    double gradient = 0;        ///< The Frobenius norm of softmax's Jacobian.
    std::vector<float> example; ///< One row of weights.
};

struct ScalingSample {
    int headWidth = 0;
    SoftmaxStatistics raw;
    SoftmaxStatistics scaled;
};

/// For d_k = 2, 4, … 512.
std::vector<ScalingSample> sampleScaling(int draw);

/// One head, computed a token at a time with a key/value cache.
struct CacheRun {
    Tokens tokens;
    int prompt = 1;         ///< How many tokens go in at the first step.
    bool generated = false; ///< Whether a model chose the others.
    SharedMatrix queries;
    SharedMatrix keys;
    SharedMatrix values;
    SharedMatrix weights;
    SharedMatrix mask;
    double difference = 0; ///< The largest, between these outputs and those of full causal attention.

    int steps() const { return static_cast<int>(tokens.size()) - prompt + 1; }
    /// Key rows projected up to and including a step.
    long long rowsProjected(int step, bool withCache) const;
};

CacheRun runWithCache(const Result& result, const Context& context);

/// The head in focus, computed by tiles and stopped after one of them.
struct FlashRun {
    int tileSide = 0;
    int tiles = 0; ///< One more step shows the end.
    Tile tile;
    RunningSoftmax before;
    RunningSoftmax after;
    SharedMatrix output;
    double difference = 0; ///< The largest, from the plain algorithm's output.
    long long scores = 0;
    /// Worked on at once: every score and the output; or a whole tile, and its rows' maxima, sums and
    /// outputs.
    long long plainNumbers = 0;
    long long tiledNumbers = 0;
};

/// The smallest tile that leaves few enough to step through.
int smallestTile(const Result& result);
FlashRun runFlash(const Result& result, int tileSide, int step);

/// The preset at that index, or after the last of them the scene's own sizes.
LayerSizes sizesOfPreset(const Result& result, int preset);

/// The numbers of the lab on show; those of the others are empty.
struct LabResult {
    LabView view; ///< With its step within range.
    int steps = 1;
    std::vector<ScalingSample> scaling;
    std::optional<CacheRun> cache;
    std::optional<FlashRun> flash;
    std::optional<Measurement> measurement;
};

LabResult runLab(const Result& result, const LabView& view, const Context& context);

} // namespace miradas
