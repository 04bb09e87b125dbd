#include "core/model/families/settings.h"

namespace miradas {

// BERT, and RoBERTa, XLM-R and MPNet, which differ from it in their positions and their heads.

static ModelSpec describeBert(const ModelConfig& config) {
    config.allowOnly("position_embedding_type", "absolute");
    config.allowOnly("is_decoder", false);
    const int width = config.count("hidden_size");
    const int hiddenWidth = config.count("intermediate_size");
    const HeadSizes sizes = evenHeads(config, "num_attention_heads", width);
    const Normalize norm = normOf(config, "layer_norm_eps", 1e-12);
    const Activation activation = activationOf(config, "hidden_act", "gelu");

    const auto layer = [=](int index) -> LayerSpec {
        const std::string stem = stemOf("encoder.layer", index);
        return {.attention = {.sizes = sizes,
                              .query = {stem + "attention.self.query"},
                              .key = {stem + "attention.self.key"},
                              .value = {stem + "attention.self.value"},
                              .output = {stem + "attention.output.dense"},
                              .branch = {.afterSum = {stem + "attention.output.LayerNorm", norm}}},
                .mlp = {.hiddenWidth = hiddenWidth,
                        .activation = activation,
                        .up = {stem + "intermediate.dense"},
                        .down = {stem + "output.dense"},
                        .branch = {.afterSum = {stem + "output.LayerNorm", norm}}}};
    };
    return {.width = width,
            .positions = config.count("max_position_embeddings", 512),
            .encoder = {.input = TextInputSpec{.tokens = {"embeddings.word_embeddings"},
                                               .vocabulary = config.count("vocab_size"),
                                               .positions = "embeddings.position_embeddings",
                                               .types = "embeddings.token_type_embeddings",
                                               .typeCount = config.count("type_vocab_size", 2),
                                               .norm = {"embeddings.LayerNorm", norm}},
                        .layers = config.count("num_hidden_layers"),
                        .layer = layer},
            .head = {.weights = {"cls.predictions.decoder"},
                     .biases = {"cls.predictions.decoder.bias", "cls.predictions.bias"},
                     .transform = {"cls.predictions.transform.dense"},
                     .activation = activation,
                     .norm = {"cls.predictions.transform.LayerNorm", norm}},
            .tasks = {{Answers::Class, taskHead("classifier", "pooler.dense")},
                      {Answers::Tags, taskHead("classifier")},
                      {Answers::Span, taskHead("qa_outputs")}}};
}

static ModelSpec describeRoberta(const ModelConfig& config) {
    ModelSpec spec = describeBert(config);
    spec.paddingId = config.count("pad_token_id", 1, 0);
    if (*spec.paddingId + 1 >= spec.positions) {
        config.reject("pad_token_id");
    }
    spec.head = {.weights = {"lm_head.decoder"},
                 .biases = {"lm_head.decoder.bias", "lm_head.bias"},
                 .transform = {"lm_head.dense"},
                 .norm = {"lm_head.layer_norm", spec.head.norm.operation}};
    spec.tasks[Answers::Class] = taskHead("classifier.out_proj", "classifier.dense");
    return spec;
}

/// RoBERTa without token types, and with T5's bias for distances.
static ModelSpec describeMpnet(const ModelConfig& config) {
    config.allowOnly("relative_attention_num_buckets", 32);
    config.allowOnly("pad_token_id", 1);
    ModelSpec spec = describeRoberta(config);
    std::get<TextInputSpec>(spec.encoder.input).types.clear();
    spec.encoder.relativeBias = {"encoder.relative_attention_bias", 32, 128};
    spec.encoder.layer = [usual = spec.encoder.layer](int index) {
        const std::string stem = stemOf("encoder.layer", index) + "attention.";
        LayerSpec layer = usual(index);
        AttentionSpec& attention = layer.attention;
        attention.query = {stem + "attn.q"};
        attention.key = {stem + "attn.k"};
        attention.value = {stem + "attn.v"};
        attention.output = {stem + "attn.o"};
        attention.branch.afterSum.name = stem + "LayerNorm";
        return layer;
    };
    return spec;
}

Family mpnetFamily() {
    return {"mpnet", "mpnet.", Topology::Encoder, Modality::Text, describeMpnet};
}

Family bertFamily() {
    return {"bert", "bert.", Topology::Encoder, Modality::Text, describeBert};
}

Family robertaFamily() {
    return {"roberta", "roberta.", Topology::Encoder, Modality::Text, describeRoberta};
}

Family xlmRobertaFamily() {
    return {"xlm-roberta", "roberta.", Topology::Encoder, Modality::Text, describeRoberta};
}

} // namespace miradas
