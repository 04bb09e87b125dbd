#include "core/model/families/settings.h"

namespace miradas {

static ModelSpec describeMarian(const ModelConfig& config) {
    // Published checkpoints spell out what Marian always does.
    config.allowOnly("static_position_embeddings", true);
    for (const char* key :
         {"normalize_before", "normalize_embedding", "add_final_layer_norm", "add_bias_logits"}) {
        config.allowOnly(key, false);
    }
    const int vocabulary = config.count("vocab_size");
    const int decoderVocabulary = config.count("decoder_vocab_size", vocabulary);
    const auto tower = [&](const std::string& name, int tokens) {
        TextInputSpec input = bartLikeInput(config, name);
        input.vocabulary = tokens;
        input.sinusoids = true;
        TowerSpec made = bartLikeTower(config, name);
        made.input = input;
        return made;
    };
    return {.width = config.count("d_model"),
            .positions = config.count("max_position_embeddings", 1024),
            .encoder = tower("encoder", vocabulary),
            .decoder =
                tower("decoder",
                      config.flag("share_encoder_decoder_embeddings", true) ? vocabulary : decoderVocabulary),
            .head = {{"lm_head"}, {"final_logits_bias"}}};
}

Family marianFamily() {
    return {"marian", "model.", Topology::EncoderDecoder, Modality::Text, describeMarian};
}

} // namespace miradas
