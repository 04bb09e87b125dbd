#pragma once

#include "core/model/forward.h"

namespace miradas {

// What running a pass, resuming it and tracing one of its layers have in common.

struct LayerPlace {
    Stack stack;
    int layer;

    bool operator==(const LayerPlace&) const = default;
};

/// The layers of the tower where that stack is, in the order they are computed.
std::vector<LayerPlace> layersOfTower(const Model& model, Stack stack);

/// Those of the encoder, and then those of the decoder.
std::vector<LayerPlace> layersOfModel(const Model& model);

/// A layer's block with the mask, the bias and the sentences of that input.
Block blockFor(const Model& model, const ModelInput& input, LayerPlace place);

/// Those that are for that layer.
std::vector<Intervention> interventionsAt(const Interventions& all, LayerPlace place);

/// What a layer reads its keys and values from, if that is not its own input.
std::optional<Node> sourceFor(LayerPlace place, const Node& encoded);

Node withFinalNorm(const Recorder& record, const Tower& tower, const Node& stream);

} // namespace miradas
