#pragma once

#include "core/model/inputs/embedding.h"
#include "core/model/kept_rows.h"

#include <map>

namespace miradas {

struct HeadAddress {
    Stack stack = Stack::Decoder;
    int layer = 0;
    int head = 0;

    auto operator<=>(const HeadAddress&) const = default;
};

/// Heads whose output is made zero.
using HeadsOff = std::set<HeadAddress>;

struct ForwardOptions {
    Job job;
    HeadsOff headsOff;
    /// Receives each head's queries × keys weights. Layers come in the order they are computed (a decoder's
    /// alternate with its cross layers), and a layer's heads from several threads at once. It must not throw.
    std::function<void(Stack stack, int layer, int head, const MatrixView& weights)> onWeights;
    /// Called on the caller's thread once all of a layer's weights have been given. It may throw.
    std::function<void(Stack stack, int layer)> onLayer;
    /// Leaves out what follows the last layer's weights; `lastOutput` computes it if it is wanted after all.
    bool mapsOnly = false;
    /// Keeps a decoder's keys and values, so that `extend` and `generate` need not compute them again.
    bool keepCache = false;
    /// Records what gradients need. Only for `forward`, without `mapsOnly` or `keepCache`.
    Tape* tape = nullptr;
};

struct KeptLayer {
    KeptRows input; ///< The residual stream as the layer receives it.
    KeptRows keys;  ///< Its cache, with `keepCache`.
    KeptRows values;
};

struct KeptStack {
    std::vector<KeptLayer> layers;
    int reused = 0; ///< The leading queries that `extend` took from the earlier pass.
};

/// What is kept of a forward pass. Copies share the numbers.
struct ModelPass {
    ModelInput input; ///< With the start token filled in.
    HeadsOff headsOff;
    std::map<Stack, KeptStack> stacks;
    SharedMatrix encoded; ///< The encoder's output, which cross-attention reads.
    SharedMatrix output;  ///< The last layer's, after any final norm. Empty with `mapsOnly`.
};

/// Fails with a `ModelProblem` if the input does not fit the model.
ModelPass forward(const Model& model, const ModelInput& input, const ForwardOptions& options = {});

/// The same as `forward`, without computing again what an earlier pass of this model has in common with it:
/// an unchanged encoder and, if it has its cache, the leading tokens of a decoder. `onWeights` receives only
/// the queries after the `reused` ones, which is nothing of an unchanged encoder.
ModelPass extend(const Model& model, const ModelPass& earlier, const ModelInput& input,
                 const ForwardOptions& options = {});

/// `pass.output`, computed now if the pass left it out.
SharedMatrix lastOutput(const Model& model, const ModelPass& pass, const Job& job = {});

/// One attention layer with its stages.
struct TracedLayer {
    Attention attention; ///< With the pass's mask, bias and heads switched off, ready for `traceHead`.
    Trace trace;
};

/// One layer's stages, from `residual` (in the first layer, from `embedding`) to `output`, or with
/// `withBlock` to the end of its block. The layer must be one that the model has. `earlier` may be
/// the same layer's trace in the pass that this one extended, which spares computing the reused rows.
TracedLayer retrace(const Model& model, const ModelPass& pass, Stack stack, int layer, const Job& job = {},
                    bool withBlock = false, const Trace* earlier = nullptr);

} // namespace miradas
