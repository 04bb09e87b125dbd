#include "core/model/families/settings.h"

namespace miradas {

static ModelSpec describeVit(const ModelConfig& config) {
    config.allowOnly("num_channels", 3);
    const int width = config.count("hidden_size");
    const int hiddenWidth = config.count("intermediate_size");
    const HeadSizes sizes = evenHeads(config, "num_attention_heads", width);
    const Normalize norm = normOf(config, "layer_norm_eps", 1e-12);
    const Activation activation = activationOf(config, "hidden_act", "gelu");
    const bool biased = config.flag("qkv_bias", true);
    config.allowOnly("head_dim", sizes.width);

    const auto layer = [=](int index) -> LayerSpec {
        const std::string stem = stemOf("encoder.layer", index);
        return {.attention = {.sizes = sizes,
                              .query = {stem + "attention.attention.query", biased},
                              .key = {stem + "attention.attention.key", biased},
                              .value = {stem + "attention.attention.value", biased},
                              .output = {stem + "attention.output.dense"},
                              .branch = {.before = {stem + "layernorm_before", norm}}},
                .mlp = {.hiddenWidth = hiddenWidth,
                        .activation = activation,
                        .up = {stem + "intermediate.dense"},
                        .down = {stem + "output.dense"},
                        .branch = {.before = {stem + "layernorm_after", norm}}}};
    };
    return {.width = width,
            .encoder = {.input = PatchInputSpec{"embeddings.patch_embeddings.projection",
                                                "embeddings.cls_token", "embeddings.position_embeddings"},
                        .layers = config.count("num_hidden_layers"),
                        .layer = layer,
                        .finalNorm = {"layernorm", norm}},
            .tasks = {{Answers::Class, taskHead("classifier")}}};
}

Family vitFamily() {
    return {"vit", "vit.", Topology::Encoder, Modality::Image, describeVit};
}

} // namespace miradas
