#include "core/model/families/settings.h"

namespace miradas {

static ModelSpec describeDistilBert(const ModelConfig& config) {
    constexpr Normalize norm{1e-12F};
    const int width = config.count("dim");
    const int layers = config.count("n_layers");
    const int hiddenWidth = config.count("hidden_dim");
    const HeadSizes sizes = evenHeads(config, "n_heads", width);
    const Activation activation = activationOf(config, "activation", "gelu");
    requireAliasesAgree(config, width, layers, sizes);

    const auto layer = [=](int index) -> LayerSpec {
        const std::string stem = stemOf("transformer.layer", index);
        return {.attention = {.sizes = sizes,
                              .query = {stem + "attention.q_lin"},
                              .key = {stem + "attention.k_lin"},
                              .value = {stem + "attention.v_lin"},
                              .output = {stem + "attention.out_lin"},
                              .branch = {.afterSum = {stem + "sa_layer_norm", norm}}},
                .mlp = {.hiddenWidth = hiddenWidth,
                        .activation = activation,
                        .up = {stem + "ffn.lin1"},
                        .down = {stem + "ffn.lin2"},
                        .branch = {.afterSum = {stem + "output_layer_norm", norm}}}};
    };
    return {.width = width,
            .positions = config.count("max_position_embeddings", 512),
            .encoder = {.input = TextInputSpec{.tokens = {"embeddings.word_embeddings"},
                                               .vocabulary = config.count("vocab_size"),
                                               .positions = "embeddings.position_embeddings",
                                               .norm = {"embeddings.LayerNorm", norm}},
                        .layers = layers,
                        .layer = layer},
            .head = {.weights = {"vocab_projector"},
                     .biases = {"vocab_projector.bias"},
                     .transform = {"vocab_transform"},
                     .activation = activation,
                     .norm = {"vocab_layer_norm", norm}},
            .tasks = {{Answers::Class, taskHead("classifier", "pre_classifier", Activation::Relu)},
                      {Answers::Tags, taskHead("classifier")},
                      {Answers::Span, taskHead("qa_outputs")}}};
}

Family distilBertFamily() {
    return {"distilbert", "distilbert.", Topology::Encoder, Modality::Text, describeDistilBert};
}

} // namespace miradas
