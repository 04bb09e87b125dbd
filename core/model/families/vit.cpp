#include "core/model/families/settings.h"

namespace miradas {

// ViT, and DINOv2, which scales each branch and takes pictures of any size.

static ModelSpec describeVitLike(const ModelConfig& config, int hiddenWidth, double usualEpsilon) {
    config.allowOnly("num_channels", 3);
    const int width = config.count("hidden_size");
    const HeadSizes sizes = evenHeads(config, "num_attention_heads", width);
    const Normalize norm = normOf(config, "layer_norm_eps", usualEpsilon);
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
                        .finalNorm = {"layernorm", norm}}};
}

static ModelSpec describeVit(const ModelConfig& config) {
    ModelSpec spec = describeVitLike(config, config.count("intermediate_size"), 1e-12);
    spec.tasks = {{Answers::Class, taskHead("classifier")}};
    return spec;
}

static ModelSpec describeDinov2(const ModelConfig& config) {
    config.allowOnly("use_swiglu_ffn", false);
    for (const char* key : {"apply_layernorm", "reshape_hidden_states", "use_mask_token"}) {
        config.find(key); // They concern its use as a backbone, and its training.
    }
    const double hiddenWidth = config.count("hidden_size") * config.number("mlp_ratio", 4);
    if (hiddenWidth < 1 || hiddenWidth > 1 << 24) {
        config.reject("mlp_ratio");
    }
    ModelSpec spec = describeVitLike(config, static_cast<int>(hiddenWidth), 1e-6);
    std::get<PatchInputSpec>(spec.encoder.input).storedSide =
        std::max(1, config.count("image_size", 224) / config.count("patch_size", 14));
    spec.encoder.layer = [usual = spec.encoder.layer](int index) {
        const std::string stem = stemOf("encoder.layer", index);
        LayerSpec layer = usual(index);
        const Normalize norm = layer.mlp.branch.before.operation;
        layer.attention.branch = {.before = {stem + "norm1", norm}, .scale = stem + "layer_scale1.lambda1"};
        layer.mlp.branch = {.before = {stem + "norm2", norm}, .scale = stem + "layer_scale2.lambda1"};
        layer.mlp.up = {stem + "mlp.fc1"};
        layer.mlp.down = {stem + "mlp.fc2"};
        return layer;
    };
    return spec;
}

Family dinov2Family() {
    return {"dinov2", "dinov2.", Topology::Encoder, Modality::Image, describeDinov2};
}

Family vitFamily() {
    return {"vit", "vit.", Topology::Encoder, Modality::Image, describeVit};
}

} // namespace miradas
