#include "core/model/families/settings.h"

namespace miradas {

TowerSpec bartLikeTower(const ModelConfig& config, const std::string& name, bool normsFirst) {
    const int width = config.count("d_model");
    const HeadSizes sizes = evenHeads(config, name + "_attention_heads", width);
    const int layers = config.count(name + "_layers");
    if (name == "encoder") {
        requireAliasesAgree(config, width, layers, sizes);
    }
    const auto branch = [normsFirst](const std::string& norm) {
        return normsFirst ? BranchSpec{.before = {norm}} : BranchSpec{.afterSum = {norm}};
    };
    const auto attention = [=](const std::string& part) -> AttentionSpec {
        return {.sizes = sizes,
                .query = {part + ".q_proj"},
                .key = {part + ".k_proj"},
                .value = {part + ".v_proj"},
                .output = {part + ".out_proj"},
                .branch = branch(part + "_layer_norm")};
    };
    const auto layer = [=, hiddenWidth = config.count(name + "_ffn_dim"),
                        activation =
                            activationOf(config, "activation_function", "gelu")](int index) -> LayerSpec {
        const std::string stem = stemOf(name + ".layers", index);
        return {attention(stem + "self_attn"),
                name == "decoder" ? std::optional(attention(stem + "encoder_attn")) : std::nullopt,
                {.hiddenWidth = hiddenWidth,
                 .activation = activation,
                 .up = {stem + "fc1"},
                 .down = {stem + "fc2"},
                 .branch = branch(stem + "final_layer_norm")}};
    };
    return {.layers = layers, .layer = layer, .finalNorm = {normsFirst ? name + ".layer_norm" : ""}};
}

TextInputSpec bartLikeInput(const ModelConfig& config, const std::string& name) {
    return {.tokens = {name + ".embed_tokens", "shared"},
            .vocabulary = config.count("vocab_size"),
            .tokenScale = config.flag("scale_embedding", false)
                              ? std::sqrt(static_cast<float>(config.count("d_model")))
                              : 1,
            .positions = name + ".embed_positions"};
}

static ModelSpec describeBart(const ModelConfig& config) {
    // Published checkpoints spell out what BART always does.
    config.allowOnly("normalize_embedding", true);
    for (const char* key :
         {"normalize_before", "static_position_embeddings", "add_final_layer_norm", "add_bias_logits"}) {
        config.allowOnly(key, false);
    }
    const auto tower = [&](const std::string& name) {
        TextInputSpec input = bartLikeInput(config, name);
        input.tokens.insert(input.tokens.begin() + 1, {"decoder.embed_tokens", "encoder.embed_tokens"});
        input.unusedPositions = 2;
        input.norm = {name + ".layernorm_embedding"};
        TowerSpec made = bartLikeTower(config, name);
        made.input = input;
        return made;
    };
    return {.width = config.count("d_model"),
            .positions = config.count("max_position_embeddings", 1024),
            .encoder = tower("encoder"),
            .decoder = tower("decoder"),
            .head = {{"lm_head"}, {"final_logits_bias"}},
            .prompt = {config.count("bos_token_id", 0, 0)}};
}

Family bartFamily() {
    return {"bart", "model.", Topology::EncoderDecoder, Modality::Text, describeBart};
}

} // namespace miradas
