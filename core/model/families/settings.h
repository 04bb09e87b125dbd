#pragma once

#include "core/model/families/family.h"

namespace miradas {

// Settings that several families read alike.

Activation activationOf(const ModelConfig& config, const std::string& key, const std::string& fallback);

Normalize normOf(const ModelConfig& config, const std::string& key, double fallback, bool centred = true);

/// Heads that divide the width among them.
HeadSizes evenHeads(const ModelConfig& config, const std::string& key, int width);

/// transformers also takes a size under other names, which then win.
void requireAliasesAgree(const ModelConfig& config, int width, int layers, const HeadSizes& sizes);

/// The mask of `sliding_window`, which counts the token itself. There is none if no input can be longer.
MaskRules slidingWindowOf(const ModelConfig& config);

/// Whether each layer has that window: as `layer_types` lists them, or else by the family's rule.
std::vector<bool> slidingLayersOf(const ModelConfig& config, const std::function<bool(int layer)>& usual);

/// What RoPE's settings fall back on. Without a `share`, only turning the whole head is accepted.
struct UsualRotation {
    double base = 10000;
    std::optional<double> share;
    std::string layerType; ///< Where each type of layer has its own; `rope_scaling` is then of the full ones.
};

std::vector<float> frequenciesOf(const ModelConfig& config, int headWidth, int positions,
                                 const UsualRotation& usual);

/// What sets the families apart that are built like Llama.
struct LlamaVariant {
    std::optional<int> usualKeyValueHeads;
    std::optional<int> usualHeadWidth;
    bool biasedProjections = false;
    bool biasedOutput = false;
    bool biasedMlp = false;
    std::string activationKey = "hidden_act";
    std::string usualActivation = "silu";
};

/// `amend` adds to each layer its rotation, and whatever else the family has.
ModelSpec describeLlamaLike(const ModelConfig& config, const LlamaVariant& variant,
                            const std::function<void(LayerSpec& layer, int index)>& amend);

/// The `encoder` or `decoder` of a model built like BART, without its input.
TowerSpec bartLikeTower(const ModelConfig& config, const std::string& name, bool normsFirst = false);
/// Its table of tokens, which the two may share under any of their names, and of positions.
TextInputSpec bartLikeInput(const ModelConfig& config, const std::string& name);

/// The prefix of one layer's tensors, such as `h.3.`.
inline std::string stemOf(const std::string& layers, int layer) {
    return layers + "." + std::to_string(layer) + ".";
}

} // namespace miradas
