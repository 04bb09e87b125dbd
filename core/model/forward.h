#pragma once

#include "core/model/inputs/embedding.h"
#include "core/model/kept_rows.h"

#include <map>
#include <set>

namespace miradas {

/// An intervention on a stage of one layer. Those on the embedding belong to a tower's first layer.
struct LayerIntervention {
    Stack stack;
    int layer;
    Intervention intervention;

    bool operator==(const LayerIntervention&) const = default;
};

using Interventions = std::vector<LayerIntervention>;

/// Those that make the heads' outputs zero.
Interventions switchingOff(const std::set<HeadAddress>& heads);

struct ForwardOptions {
    Job job;
    Interventions interventions;
    /// Receives each head's queries × keys weights. Layers come in the order they are computed (a decoder's
    /// alternate with its cross layers), and a layer's heads from several threads at once.
    std::function<void(const HeadAddress& head, const MatrixView& weights)> onWeights;
    /// Called on the caller's thread once all of a layer's weights have been given.
    std::function<void(Stack stack, int layer)> onLayer;
    /// Leaves out what follows the last layer's weights; `lastOutput` computes it if it is wanted after all.
    bool mapsOnly = false;
    /// Keeps a decoder's keys and values, so that `extend` and `generate` need not compute them again.
    bool keepCache = false;
    int reuseMultiple = 1;            ///< `extend` reuses only a multiple of so many tokens.
    bool givesAllWeights = false;     ///< `extend` then reuses only the encoder, and gives even its weights.
    Tape* tape = nullptr;             ///< Receives what gradients need.
    TracedLayer* lastLayer = nullptr; ///< Receives the stages of the last layer.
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

/// What is kept of a forward pass, from which any layer can be run again. Copies share the numbers.
struct Activations {
    ModelInput input; ///< With the start token filled in.
    Interventions interventions;
    std::map<Stack, KeptStack> stacks;
    SharedMatrix encoded; ///< The encoder's output, which cross-attention reads.
    SharedMatrix output;  ///< The last layer's, after any final norm. Empty with `mapsOnly`.
    int outputPlace = Tape::constant;
};

/// Fails with a `ModelProblem` if the input does not fit the model.
Activations forward(const Model& model, const ModelInput& input, const ForwardOptions& options = {});

/// The same as `forward`, without computing again what an earlier pass of this model has in common with it:
/// an unchanged encoder and, if it has its cache, the leading tokens of a decoder. `onWeights` receives only
/// the queries after the `reused` ones, which is nothing of an unchanged encoder.
Activations extend(const Model& model, const Activations& earlier, const ModelInput& input,
                   const ForwardOptions& options = {});

/// Runs a pass again from that layer on, once for each list of further interventions, and gives each one's
/// output. The copies go through the layers together, so the weights are read once for all of them.
std::vector<SharedMatrix> resume(const Model& model, const Activations& pass, Stack stack, int layer,
                                 std::span<const Interventions> copies, const Job& job = {});

/// `pass.output`, computed now if the pass left it out.
SharedMatrix lastOutput(const Model& model, const Activations& pass, const Job& job = {});

/// One layer's stages, from `residual` (in a tower's first layer, from `embedding`) as far as `reach`. The
/// layer must be one that the model has. `earlier` may be the same layer's trace in the pass that this one
/// extended, which spares computing the reused rows.
TracedLayer retrace(const Model& model, const Activations& pass, Stack stack, int layer, const Job& job = {},
                    Reach reach = Reach::Attention, const Trace* earlier = nullptr);

} // namespace miradas
