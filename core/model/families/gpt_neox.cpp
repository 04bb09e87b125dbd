#include "core/model/families/settings.h"

namespace miradas {

static ModelSpec describeGptNeoX(const ModelConfig& config) {
    const int width = config.count("hidden_size");
    const int positions = config.count("max_position_embeddings", 2048);
    const int hiddenWidth = config.count("intermediate_size");
    const HeadSizes sizes = evenHeads(config, "num_attention_heads", width);
    const Normalize norm = normOf(config, "layer_norm_eps", 1e-5);
    const Activation activation = activationOf(config, "hidden_act", "gelu");
    const bool biased = config.flag("attention_bias", true);
    const bool parallel = config.flag("use_parallel_residual", true);
    const std::vector<float> frequencies =
        frequenciesOf(config, sizes.width, positions,
                      {config.number("rotary_emb_base", 10000), config.number("rotary_pct", 0.25)});
    config.allowOnly("head_dim", sizes.width);

    const auto layer = [=](int index) -> LayerSpec {
        const std::string stem = stemOf("layers", index);
        return {.attention = {.sizes = sizes,
                              .packing = Packing::ByHead,
                              .query = {stem + "attention.query_key_value", biased},
                              .output = {stem + "attention.dense", biased},
                              .frequencies = frequencies,
                              .branch = {.before = {stem + "input_layernorm", norm}}},
                .mlp = {.hiddenWidth = hiddenWidth,
                        .activation = activation,
                        .up = {stem + "mlp.dense_h_to_4h"},
                        .down = {stem + "mlp.dense_4h_to_h"},
                        .branch = {.before = {stem + "post_attention_layernorm", norm}},
                        .parallel = parallel}};
    };
    return {
        .width = width,
        .positions = positions,
        .decoder = {.input = TextInputSpec{.tokens = {"embed_in"}, .vocabulary = config.count("vocab_size")},
                    .layers = config.count("num_hidden_layers"),
                    .layer = layer,
                    .finalNorm = {"final_layer_norm", norm}},
        .head = {.weights = {"embed_out", "lm_head"}, .tied = false}};
}

Family gptNeoXFamily() {
    return {"gpt_neox", "gpt_neox.", Topology::Decoder, Modality::Text, describeGptNeoX};
}

} // namespace miradas
