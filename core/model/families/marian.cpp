#include "core/model/families/settings.h"

namespace miradas {

static ModelSpec describeMarian(const ModelConfig& config) {
    // Published checkpoints spell out what Marian always does.
    config.allowOnly("static_position_embeddings", true);
    for (const char* key :
         {"normalize_before", "normalize_embedding", "add_final_layer_norm", "add_bias_logits"}) {
        config.allowOnly(key, false);
    }
    const int width = config.count("d_model");
    const int vocabulary = config.count("vocab_size");
    const int decoderVocabulary = config.count("decoder_vocab_size", vocabulary);
    const bool shared = config.flag("share_encoder_decoder_embeddings", true);
    const float tokenScale = config.flag("scale_embedding", false) ? std::sqrt(static_cast<float>(width)) : 1;
    const Activation activation = activationOf(config, "activation_function", "gelu");
    requireAliasesAgree(config, width, config.count("encoder_layers"),
                        evenHeads(config, "encoder_attention_heads", width));

    const auto tower = [&](const std::string& name, int tokens) -> TowerSpec {
        const HeadSizes sizes = evenHeads(config, name + "_attention_heads", width);
        const auto attention = [sizes](const std::string& part) -> AttentionSpec {
            return {.sizes = sizes,
                    .query = {part + ".q_proj"},
                    .key = {part + ".k_proj"},
                    .value = {part + ".v_proj"},
                    .output = {part + ".out_proj"},
                    .branch = {.afterSum = {part + "_layer_norm"}}};
        };
        const auto layer = [=, hiddenWidth = config.count(name + "_ffn_dim")](int index) -> LayerSpec {
            const std::string stem = stemOf(name + ".layers", index);
            return {attention(stem + "self_attn"),
                    name == "decoder" ? std::optional(attention(stem + "encoder_attn")) : std::nullopt,
                    {.hiddenWidth = hiddenWidth,
                     .activation = activation,
                     .up = {stem + "fc1"},
                     .down = {stem + "fc2"},
                     .branch = {.afterSum = {stem + "final_layer_norm"}}}};
        };
        return {.input = TextInputSpec{.tokens = {name + ".embed_tokens", "shared"},
                                       .vocabulary = tokens,
                                       .tokenScale = tokenScale,
                                       .positions = name + ".embed_positions",
                                       .sinusoids = true},
                .layers = config.count(name + "_layers"),
                .layer = layer};
    };
    return {.width = width,
            .positions = config.count("max_position_embeddings", 1024),
            .encoder = tower("encoder", vocabulary),
            .decoder = tower("decoder", shared ? vocabulary : decoderVocabulary),
            .head = {{"lm_head"}, {"final_logits_bias"}}};
}

Family marianFamily() {
    return {"marian", "model.", Topology::EncoderDecoder, Modality::Text, describeMarian};
}

} // namespace miradas
