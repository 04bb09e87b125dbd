#include "core/model/families/settings.h"

namespace miradas {

// Llama, and those that differ from it in little: Mistral and Qwen.

ModelSpec describeLlamaLike(const ModelConfig& config, const LlamaVariant& variant,
                            const std::function<void(LayerSpec&, int)>& amend) {
    const int width = config.count("hidden_size");
    const int heads = config.count("num_attention_heads");
    const HeadSizes sizes{heads,
                          config.count("num_key_value_heads", variant.usualKeyValueHeads.value_or(heads)),
                          config.count("head_dim", variant.usualHeadWidth.value_or(width / heads))};
    if (heads % sizes.keyValueHeads != 0) {
        config.reject("num_key_value_heads");
    }
    config.allowOnly("rope_interleaved", false);
    const int layers = config.count("num_hidden_layers");
    const int hiddenWidth = config.count("intermediate_size");
    const Normalize norm = normOf(config, "rms_norm_eps", 1e-6, false);
    const Activation activation = activationOf(config, variant.activationKey, variant.usualActivation);

    const auto layer = [=](int index) {
        const std::string stem = stemOf("layers", index);
        LayerSpec made{.attention = {.sizes = sizes,
                                     .query = {stem + "self_attn.q_proj", variant.biasedProjections},
                                     .key = {stem + "self_attn.k_proj", variant.biasedProjections},
                                     .value = {stem + "self_attn.v_proj", variant.biasedProjections},
                                     .output = {stem + "self_attn.o_proj", variant.biasedOutput},
                                     .branch = {.before = {stem + "input_layernorm", norm}}},
                       .mlp = {.hiddenWidth = hiddenWidth,
                               .activation = activation,
                               .up = {stem + "mlp.up_proj", variant.biasedMlp},
                               .gate = {stem + "mlp.gate_proj", variant.biasedMlp},
                               .down = {stem + "mlp.down_proj", variant.biasedMlp},
                               .branch = {.before = {stem + "post_attention_layernorm", norm}}}};
        if (index < layers) {
            amend(made, index);
        }
        return made;
    };
    return {.width = width,
            .positions = config.count("max_position_embeddings", maxTokens),
            .decoder = {.input = TextInputSpec{.tokens = {"embed_tokens"},
                                               .vocabulary = config.count("vocab_size")},
                        .layers = layers,
                        .layer = layer,
                        .finalNorm = {"norm", norm}},
            .head = {.weights = {"lm_head"}, .tied = false}};
}

namespace {

/// With one rotation for all layers, and a window in those that `slides` marks.
ModelSpec describeWithRotation(const ModelConfig& config, const LlamaVariant& variant,
                               const std::vector<bool>& slides = {}, bool normsHeads = false) {
    const int headWidth =
        config.count("head_dim", variant.usualHeadWidth.value_or(config.count("hidden_size") /
                                                                 config.count("num_attention_heads")));
    const std::vector<float> frequencies =
        frequenciesOf(config, headWidth, config.count("max_position_embeddings", maxTokens),
                      {config.number("rope_theta", 10000)});
    return describeLlamaLike(config, variant,
                             [=, window = slidingWindowOf(config)](LayerSpec& layer, int index) {
                                 AttentionSpec& attention = layer.attention;
                                 attention.frequencies = frequencies;
                                 attention.mask = !slides.empty() && slides[index] ? window : MaskRules();
                                 if (normsHeads) {
                                     attention.queryNorm = {stemOf("layers", index) + "self_attn.q_norm",
                                                            attention.branch.before.operation};
                                     attention.keyNorm = {stemOf("layers", index) + "self_attn.k_norm",
                                                          attention.branch.before.operation};
                                 }
                             });
}

ModelSpec describeLlama(const ModelConfig& config) {
    if (!slidingWindowOf(config).empty()) {
        config.unsupported("sliding_window");
    }
    const bool biased = config.flag("attention_bias", false);
    return describeWithRotation(
        config,
        {.biasedProjections = biased, .biasedOutput = biased, .biasedMlp = config.flag("mlp_bias", false)});
}

ModelSpec describeMistral(const ModelConfig& config) {
    config.allowOnly("layer_types", nullptr);
    return describeWithRotation(config, {.usualKeyValueHeads = 8},
                                std::vector(config.count("num_hidden_layers"), true));
}

std::vector<bool> slidingLayersOfQwen(const ModelConfig& config) {
    const int first = config.count("max_window_layers", 28, 0);
    return config.flag("use_sliding_window", false)
               ? slidingLayersOf(config, [first](int layer) { return layer >= first; })
               : std::vector<bool>();
}

ModelSpec describeQwen2(const ModelConfig& config) {
    return describeWithRotation(config, {.usualKeyValueHeads = 32, .biasedProjections = true},
                                slidingLayersOfQwen(config));
}

ModelSpec describeQwen3(const ModelConfig& config) {
    const bool biased = config.flag("attention_bias", false);
    return describeWithRotation(config, {32, 128, biased, biased}, slidingLayersOfQwen(config), true);
}

} // namespace

Family llamaFamily() {
    return {"llama", "model.", Topology::Decoder, Modality::Text, describeLlama};
}

Family mistralFamily() {
    return {"mistral", "model.", Topology::Decoder, Modality::Text, describeMistral};
}

Family qwen2Family() {
    return {"qwen2", "model.", Topology::Decoder, Modality::Text, describeQwen2};
}

Family qwen3Family() {
    return {"qwen3", "model.", Topology::Decoder, Modality::Text, describeQwen3};
}

} // namespace miradas
