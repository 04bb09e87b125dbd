#include "core/model/families/settings.h"

namespace miradas {

// Gemma 2, and Gemma 3's text models, which norm Q and K where it capped the scores.

namespace {

std::optional<SoftCap> softCapOf(const ModelConfig& config, const std::string& key,
                                 std::optional<double> usual) {
    return config.has(key) || (usual && !config.isNull(key))
               ? std::optional(SoftCap{static_cast<float>(config.number(key, usual))})
               : std::nullopt;
}

/// What differs between a layer with a sliding window and one without.
struct GemmaLayers {
    std::vector<bool> slides;
    UsualRotation sliding;
    UsualRotation full;
};

ModelSpec describeGemma(const ModelConfig& config, const GemmaLayers& layers, std::optional<SoftCap> cap,
                        bool normsHeads) {
    config.allowOnly("use_bidirectional_attention", false);
    // Published checkpoints also have these names, which transformers does not read.
    config.find("hidden_act");
    config.find("sliding_window_size");
    const int headWidth = config.count("head_dim", 256);
    const std::vector<float> near = frequenciesOf(config, headWidth, maxTokens, layers.sliding);
    const std::vector<float> far = frequenciesOf(config, headWidth, maxTokens, layers.full);
    const double square = config.number("query_pre_attn_scalar", 256);
    const bool biased = config.flag("attention_bias", false);

    const auto amend = [=, window = slidingWindowOf(config)](LayerSpec& layer, int index) {
        AttentionSpec& attention = layer.attention;
        const auto norm = [&, operation = attention.branch.before.operation](const std::string& name) {
            return NormSpec{stemOf("layers", index) + name, operation, true};
        };
        attention.frequencies = layers.slides[index] ? near : far;
        attention.mask = layers.slides[index] ? window : MaskRules();
        attention.divisor =
            square == headWidth ? std::nullopt : std::optional(static_cast<float>(std::sqrt(square)));
        attention.cap = cap;
        if (normsHeads) {
            attention.queryNorm = norm("self_attn.q_norm");
            attention.keyNorm = norm("self_attn.k_norm");
        }
        attention.branch = {norm("input_layernorm"), norm("post_attention_layernorm")};
        layer.mlp.branch = {norm("pre_feedforward_layernorm"), norm("post_feedforward_layernorm")};
    };
    ModelSpec spec = describeLlamaLike(
        config, {4, headWidth, biased, biased, false, "hidden_activation", "gelu_pytorch_tanh"}, amend);
    std::get<TextInputSpec>(spec.decoder.input).tokenScale = std::sqrt(static_cast<float>(spec.width));
    spec.decoder.finalNorm.fromOne = true;
    spec.head.tied = true;
    return spec;
}

ModelSpec describeGemma2(const ModelConfig& config) {
    const UsualRotation rotation{config.number("rope_theta", 10000)};
    ModelSpec spec = describeGemma(
        config, {slidingLayersOf(config, [](int layer) { return layer % 2 == 0; }), rotation, rotation},
        softCapOf(config, "attn_logit_softcapping", 50), false);
    spec.head.cap = softCapOf(config, "final_logit_softcapping", 30);
    return spec;
}

ModelSpec describeGemma3(const ModelConfig& config) {
    config.allowOnly("attn_logit_softcapping", nullptr);
    const int period = config.count("sliding_window_pattern", 6);
    ModelSpec spec = describeGemma(
        config,
        {slidingLayersOf(config, [period](int layer) { return (layer + 1) % period != 0; }),
         {.base = config.number("rope_local_base_freq", 10000), .layerType = "sliding_attention"},
         {.base = config.number("rope_theta", 1e6), .layerType = "full_attention"}},
        {}, true);
    spec.head.cap = softCapOf(config, "final_logit_softcapping", {});
    return spec;
}

} // namespace

Family gemma2Family() {
    return {"gemma2", "model.", Topology::Decoder, Modality::Text, describeGemma2};
}

Family gemma3Family() {
    return {"gemma3_text", "model.", Topology::Decoder, Modality::Text, describeGemma3};
}

} // namespace miradas
