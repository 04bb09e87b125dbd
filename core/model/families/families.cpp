#include "core/model/families/families.h"

namespace miradas {
namespace {

Family gpt2Family() {
    return {.type = "gpt2",
            .prefix = "transformer.",
            .kind = ModelKind::Causal,
            .normPlace = NormPlace::Before,
            .layout = Layout::Plain,
            .read = readGpt2Settings,
            .decoder = {.tokens = {"wte"},
                        .positions = "wpe",
                        .layer = "h.",
                        .attention = {.query = "attn.c_attn", .output = "attn.c_proj", .norm = "ln_1"},
                        .mlp = {"mlp.c_fc", "mlp.c_proj", "ln_2"},
                        .finalNorm = "ln_f"},
            .head = {"lm_head"}};
}

Family bertFamily() {
    return {.type = "bert",
            .prefix = "bert.",
            .kind = ModelKind::Encoder,
            .normPlace = NormPlace::After,
            .read = readBertSettings,
            .encoder = {.tokens = {"embeddings.word_embeddings"},
                        .positions = "embeddings.position_embeddings",
                        .types = "embeddings.token_type_embeddings",
                        .embeddingNorm = "embeddings.LayerNorm",
                        .layer = "encoder.layer.",
                        .attention = {"attention.self.query", "attention.self.key", "attention.self.value",
                                      "attention.output.dense", "attention.output.LayerNorm"},
                        .mlp = {"intermediate.dense", "output.dense", "output.LayerNorm"}},
            .head = {"cls.predictions.decoder",
                     {"cls.predictions.decoder.bias", "cls.predictions.bias"},
                     "cls.predictions.transform.dense",
                     "cls.predictions.transform.LayerNorm"}};
}

Family distilBertFamily() {
    return {.type = "distilbert",
            .prefix = "distilbert.",
            .kind = ModelKind::Encoder,
            .normPlace = NormPlace::After,
            .read = readDistilBertSettings,
            .encoder = {.tokens = {"embeddings.word_embeddings"},
                        .positions = "embeddings.position_embeddings",
                        .embeddingNorm = "embeddings.LayerNorm",
                        .layer = "transformer.layer.",
                        .attention = {"attention.q_lin", "attention.k_lin", "attention.v_lin",
                                      "attention.out_lin", "sa_layer_norm"},
                        .mlp = {"ffn.lin1", "ffn.lin2", "output_layer_norm"}},
            .head = {"vocab_projector", {"vocab_projector.bias"}, "vocab_transform", "vocab_layer_norm"}};
}

Family robertaFamily(std::string_view type) {
    Family family = bertFamily();
    family.type = type;
    family.prefix = "roberta.";
    family.read = readRobertaSettings;
    family.head = {
        "lm_head.decoder", {"lm_head.decoder.bias", "lm_head.bias"}, "lm_head.dense", "lm_head.layer_norm"};
    return family;
}

Family llamaFamily(std::string_view type, decltype(Family::read) read) {
    return {.type = type,
            .prefix = "model.",
            .kind = ModelKind::Causal,
            .normPlace = NormPlace::Before,
            .read = read,
            .decoder = {.tokens = {"embed_tokens"},
                        .layer = "layers.",
                        .attention = {"self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj",
                                      "self_attn.o_proj", "input_layernorm"},
                        .mlp = {.down = "mlp.down_proj",
                                .norm = "post_attention_layernorm",
                                .gate = "mlp.gate_proj",
                                .gatedUp = "mlp.up_proj"},
                        .finalNorm = "norm"},
            .head = {"lm_head"}};
}

Family t5Family() {
    const auto attention = [](const std::string& part, const std::string& kind) {
        const std::string stem = part + kind;
        return AttentionNames{stem + ".q", stem + ".k", stem + ".v", stem + ".o", part + "layer_norm"};
    };
    const auto tower = [&](const std::string& name, const std::string& mlpPart) {
        const std::string mlp = mlpPart + "DenseReluDense.";
        return TowerNames{.tokens = {name + ".embed_tokens", "shared"},
                          .relativeBias = name + ".block.0.layer.0.SelfAttention.relative_attention_bias",
                          .layer = name + ".block.",
                          .attention = attention("layer.0.", "SelfAttention"),
                          .mlp = {mlp + "wi", mlp + "wo", mlpPart + "layer_norm", mlp + "wi_0", mlp + "wi_1"},
                          .finalNorm = name + ".final_layer_norm"};
    };
    TowerNames decoder = tower("decoder", "layer.2.");
    decoder.cross = attention("layer.1.", "EncDecAttention");
    return {.type = "t5",
            .kind = ModelKind::EncoderDecoder,
            .normPlace = NormPlace::Before,
            .read = readT5Settings,
            .encoder = tower("encoder", "layer.1."),
            .decoder = decoder,
            .head = {"lm_head"}};
}

Family marianFamily() {
    const auto attention = [](const std::string& stem) {
        return AttentionNames{stem + ".q_proj", stem + ".k_proj", stem + ".v_proj", stem + ".out_proj",
                              stem + "_layer_norm"};
    };
    const auto tower = [&](const std::string& name) {
        return TowerNames{.tokens = {name + ".embed_tokens", "shared"},
                          .positions = name + ".embed_positions",
                          .layer = name + ".layers.",
                          .attention = attention("self_attn"),
                          .mlp = {"fc1", "fc2", "final_layer_norm"}};
    };
    TowerNames decoder = tower("decoder");
    decoder.cross = attention("encoder_attn");
    return {.type = "marian",
            .prefix = "model.",
            .kind = ModelKind::EncoderDecoder,
            .normPlace = NormPlace::After,
            .read = readMarianSettings,
            .encoder = tower("encoder"),
            .decoder = decoder,
            .head = {"lm_head", {"final_logits_bias"}}};
}

Family vitFamily() {
    return {
        .type = "vit",
        .prefix = "vit.",
        .kind = ModelKind::Image,
        .normPlace = NormPlace::Before,
        .read = readVitSettings,
        .encoder = {.layer = "encoder.layer.",
                    .attention = {"attention.attention.query", "attention.attention.key",
                                  "attention.attention.value", "attention.output.dense", "layernorm_before"},
                    .mlp = {"intermediate.dense", "output.dense", "layernorm_after"},
                    .finalNorm = "layernorm"},
        .patches = {"embeddings.patch_embeddings.projection", "embeddings.cls_token",
                    "embeddings.position_embeddings"},
        .head = {"classifier", {"classifier.bias"}}};
}

} // namespace

std::span<const Family> families() {
    static const std::vector<Family> all{gpt2Family(),
                                         bertFamily(),
                                         distilBertFamily(),
                                         robertaFamily("roberta"),
                                         robertaFamily("xlm-roberta"),
                                         llamaFamily("llama", readLlamaSettings),
                                         llamaFamily("qwen2", readQwen2Settings),
                                         t5Family(),
                                         marianFamily(),
                                         vitFamily()};
    return all;
}

} // namespace miradas
