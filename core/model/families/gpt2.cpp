#include "core/model/families/settings.h"

namespace miradas {

static ModelSpec describeGpt2(const ModelConfig& config) {
    const int width = config.count("n_embd");
    const int layers = config.count("n_layer");
    const int positions = config.count("n_positions", 1024);
    const int hiddenWidth = config.count("n_inner", 4 * width);
    const HeadSizes sizes = evenHeads(config, "n_head", width);
    const Normalize norm = normOf(config, "layer_norm_epsilon", 1e-5);
    const Activation activation = activationOf(config, "activation_function", "gelu_new");
    const bool byWidth = config.flag("scale_attn_weights", true);
    const bool byLayer = config.flag("scale_attn_by_inverse_layer_idx", false);
    requireAliasesAgree(config, width, layers, sizes);
    config.allowOnly("max_position_embeddings", positions);

    const auto layer = [=](int index) -> LayerSpec {
        const std::string stem = stemOf("h", index);
        const auto linear = [&](const char* name) { return LinearSpec{stem + name, true, Layout::Plain}; };
        const float divisor = (byWidth ? std::sqrt(static_cast<float>(sizes.width)) : 1) *
                              static_cast<float>(byLayer ? index + 1 : 1);
        return {.attention = {.sizes = sizes,
                              .packing = Packing::SideBySide,
                              .query = linear("attn.c_attn"),
                              .output = linear("attn.c_proj"),
                              .divisor = byWidth && !byLayer ? std::nullopt : std::optional(divisor),
                              .branch = {.before = {stem + "ln_1", norm}}},
                .mlp = {.hiddenWidth = hiddenWidth,
                        .activation = activation,
                        .up = linear("mlp.c_fc"),
                        .down = linear("mlp.c_proj"),
                        .branch = {.before = {stem + "ln_2", norm}}}};
    };
    return {.width = width,
            .positions = positions,
            .decoder = {.input = TextInputSpec{.tokens = {"wte"},
                                               .vocabulary = config.count("vocab_size"),
                                               .positions = "wpe"},
                        .layers = layers,
                        .layer = layer,
                        .finalNorm = {"ln_f", norm}},
            .head = {{"lm_head"}}};
}

Family gpt2Family() {
    return {"gpt2", "transformer.", Topology::Decoder, Modality::Text, describeGpt2};
}

} // namespace miradas
