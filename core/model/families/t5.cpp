#include "core/model/families/settings.h"

namespace miradas {

static ModelSpec describeT5(const ModelConfig& config) {
    const int width = config.count("d_model");
    const int layers = config.count("num_layers");
    const int hiddenWidth = config.count("d_ff");
    const HeadSizes sizes{config.count("num_heads"), config.count("num_heads"), config.count("d_kv")};
    const Normalize norm = normOf(config, "layer_norm_epsilon", 1e-6, false);
    const Activation activation =
        activationOf(config, config.has("dense_act_fn") ? "dense_act_fn" : "feed_forward_proj", "relu");
    const bool gated =
        config.flag("is_gated_act", config.text("feed_forward_proj", "relu").starts_with("gated-"));
    const bool scalesOutput = config.flag("scale_decoder_outputs", config.flag("tie_word_embeddings", true));
    const int buckets = config.count("relative_attention_num_buckets", 32, 4);
    const int farthest = config.count("relative_attention_max_distance", 128);
    if (farthest <= buckets / 2) {
        config.reject("relative_attention_max_distance");
    }
    requireAliasesAgree(config, width, layers, sizes);

    const auto attention = [=](const std::string& part, const std::string& kind) -> AttentionSpec {
        return {.sizes = sizes,
                .query = {part + kind + ".q", false},
                .key = {part + kind + ".k", false},
                .value = {part + kind + ".v", false},
                .output = {part + kind + ".o", false},
                .divisor = 1,
                .branch = {.before = {part + "layer_norm", norm}}};
    };
    const auto mlp = [=](const std::string& part) -> MlpSpec {
        const std::string stem = part + "DenseReluDense.";
        return {.hiddenWidth = hiddenWidth,
                .activation = activation,
                .up = {stem + (gated ? "wi_1" : "wi"), false},
                .gate = {gated ? stem + "wi_0" : "", false},
                .down = {stem + "wo", false},
                .branch = {.before = {part + "layer_norm", norm}}};
    };
    const auto tower = [&](const std::string& name, int count) -> TowerSpec {
        const auto layer = [=](int index) -> LayerSpec {
            const std::string stem = stemOf(name + ".block", index) + "layer.";
            const bool decodes = name == "decoder";
            return {attention(stem + "0.", "SelfAttention"),
                    decodes ? std::optional(attention(stem + "1.", "EncDecAttention")) : std::nullopt,
                    mlp(stem + (decodes ? "2." : "1."))};
        };
        return {.input = TextInputSpec{.tokens = {name + ".embed_tokens", "shared"},
                                       .vocabulary = config.count("vocab_size")},
                .layers = count,
                .layer = layer,
                .relativeBias = {name + ".block.0.layer.0.SelfAttention.relative_attention_bias", buckets,
                                 farthest},
                .finalNorm = {name + ".final_layer_norm", norm}};
    };
    return {
        .width = width,
        .positions = config.count("n_positions", maxTokens),
        .encoder = tower("encoder", layers),
        .decoder = tower("decoder", config.count("num_decoder_layers", layers)),
        .head = {.weights = {"lm_head"}, .divisor = scalesOutput ? std::sqrt(static_cast<float>(width)) : 1}};
}

Family t5Family() {
    return {"t5", "", Topology::EncoderDecoder, Modality::Text, describeT5};
}

} // namespace miradas
