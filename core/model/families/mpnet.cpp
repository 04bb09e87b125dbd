#include "core/model/families/settings.h"

namespace miradas {

// RoBERTa's layers and positions, with T5's bias for distances besides.

static ModelSpec describeMpnet(const ModelConfig& config) {
    config.allowOnly("relative_attention_num_buckets", 32);
    config.allowOnly("pad_token_id", 1);
    const int width = config.count("hidden_size");
    const int hiddenWidth = config.count("intermediate_size");
    const HeadSizes sizes = evenHeads(config, "num_attention_heads", width);
    const Normalize norm = normOf(config, "layer_norm_eps", 1e-12);
    const Activation activation = activationOf(config, "hidden_act", "gelu");

    const auto layer = [=](int index) -> LayerSpec {
        const std::string stem = stemOf("encoder.layer", index);
        return {.attention = {.sizes = sizes,
                              .query = {stem + "attention.attn.q"},
                              .key = {stem + "attention.attn.k"},
                              .value = {stem + "attention.attn.v"},
                              .output = {stem + "attention.attn.o"},
                              .branch = {.afterSum = {stem + "attention.LayerNorm", norm}}},
                .mlp = {.hiddenWidth = hiddenWidth,
                        .activation = activation,
                        .up = {stem + "intermediate.dense"},
                        .down = {stem + "output.dense"},
                        .branch = {.afterSum = {stem + "output.LayerNorm", norm}}}};
    };
    return {.width = width,
            .positions = config.count("max_position_embeddings", 512, 3),
            .paddingId = 1,
            .encoder = {.input = TextInputSpec{.tokens = {"embeddings.word_embeddings"},
                                               .vocabulary = config.count("vocab_size"),
                                               .positions = "embeddings.position_embeddings",
                                               .norm = {"embeddings.LayerNorm", norm}},
                        .layers = config.count("num_hidden_layers"),
                        .layer = layer,
                        .relativeBias = {"encoder.relative_attention_bias", 32, 128}},
            .head = {.weights = {"lm_head.decoder"},
                     .biases = {"lm_head.decoder.bias", "lm_head.bias"},
                     .transform = {"lm_head.dense"},
                     .norm = {"lm_head.layer_norm", norm}},
            .tasks = {{Answers::Class, taskHead("classifier.out_proj", "classifier.dense")},
                      {Answers::Tags, taskHead("classifier")},
                      {Answers::Span, taskHead("qa_outputs")}}};
}

Family mpnetFamily() {
    return {"mpnet", "mpnet.", Topology::Encoder, Modality::Text, describeMpnet};
}

} // namespace miradas
