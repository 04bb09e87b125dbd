#pragma once

#include "core/graph/ops/normalize.h"
#include "core/graph/recorder.h"

namespace miradas {

// The two operations that have parameters, each with the stages that it records.

/// input × weight + bias.
struct Linear {
    Weights weight;    ///< inputs × outputs.
    SharedMatrix bias; ///< 1 × outputs, or empty.

    int outputs() const { return weight.columns(); }
};

/// LayerNorm or RMSNorm, with what it learned.
struct Norm {
    Normalize operation;
    SharedMatrix gain; ///< 1 × width.
    SharedMatrix bias; ///< 1 × width, or empty.
};

/// Where the result, the weight or gain, and the bias go.
struct LayerSites {
    Site result;
    Site weight;
    Site bias;
};

/// The operation's inputs: `input`, and then the parameters that it has.
std::vector<Node> withParameters(const Recorder& record, const LayerSites& sites, const Node& input,
                                 const StageValues& weight, const SharedMatrix& bias);

Node project(const Recorder& record, const LayerSites& sites, const Linear& linear, const Node& input);
Node normalize(const Recorder& record, const LayerSites& sites, const Norm& norm, const Node& input);

} // namespace miradas
