#include "core/model/families/settings.h"

namespace miradas {

// Llama, and Qwen2, which differs from it in its biases.

namespace {

struct LlamaBiases {
    bool projections;
    bool output;
    bool mlp;
};

ModelSpec describeLlamaLike(const ModelConfig& config, std::optional<int> usualKeyValueHeads,
                            LlamaBiases biased) {
    const int width = config.count("hidden_size");
    const int heads = config.count("num_attention_heads");
    const HeadSizes sizes{heads, config.count("num_key_value_heads", usualKeyValueHeads.value_or(heads)),
                          config.count("head_dim", width / heads)};
    if (heads % sizes.keyValueHeads != 0) {
        config.reject("num_key_value_heads");
    }
    config.allowOnly("rope_interleaved", false);
    const int positions = config.count("max_position_embeddings", maxTokens);
    const int hiddenWidth = config.count("intermediate_size");
    const Normalize norm = normOf(config, "rms_norm_eps", 1e-6, false);
    const Activation activation = activationOf(config, "hidden_act", "silu");
    const std::vector<float> frequencies =
        frequenciesOf(config, sizes.width, positions, {config.number("rope_theta", 10000)});

    const auto layer = [=](int index) -> LayerSpec {
        const std::string stem = stemOf("layers", index);
        return {.attention = {.sizes = sizes,
                              .query = {stem + "self_attn.q_proj", biased.projections},
                              .key = {stem + "self_attn.k_proj", biased.projections},
                              .value = {stem + "self_attn.v_proj", biased.projections},
                              .output = {stem + "self_attn.o_proj", biased.output},
                              .frequencies = frequencies,
                              .branch = {.before = {stem + "input_layernorm", norm}}},
                .mlp = {.hiddenWidth = hiddenWidth,
                        .activation = activation,
                        .up = {stem + "mlp.up_proj", biased.mlp},
                        .gate = {stem + "mlp.gate_proj", biased.mlp},
                        .down = {stem + "mlp.down_proj", biased.mlp},
                        .branch = {.before = {stem + "post_attention_layernorm", norm}}}};
    };
    return {.width = width,
            .positions = positions,
            .decoder = {.input = TextInputSpec{.tokens = {"embed_tokens"},
                                               .vocabulary = config.count("vocab_size")},
                        .layers = config.count("num_hidden_layers"),
                        .layer = layer,
                        .finalNorm = {"norm", norm}},
            .head = {.weights = {"lm_head"}, .tied = false}};
}

ModelSpec describeLlama(const ModelConfig& config) {
    refuseShortWindow(config, "sliding_window", true);
    const bool attention = config.flag("attention_bias", false);
    return describeLlamaLike(config, std::nullopt, {attention, attention, config.flag("mlp_bias", false)});
}

ModelSpec describeQwen2(const ModelConfig& config) {
    refuseShortWindow(config, "use_sliding_window", config.flag("use_sliding_window", false));
    return describeLlamaLike(config, 32, {true, false, false});
}

} // namespace

Family llamaFamily() {
    return {"llama", "model.", Topology::Decoder, Modality::Text, describeLlama};
}

Family qwen2Family() {
    return {"qwen2", "model.", Topology::Decoder, Modality::Text, describeQwen2};
}

} // namespace miradas
