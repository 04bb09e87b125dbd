#include "core/model/families/settings.h"

namespace miradas {

static ModelSpec describeWhisper(const ModelConfig& config) {
    config.allowOnly("scale_embedding", false);
    const auto tower = [&](const std::string& name) {
        TowerSpec made = bartLikeTower(config, name, true);
        made.layer = [usual = made.layer](int index) {
            LayerSpec layer = usual(index);
            layer.attention.key.biased = false;
            if (layer.cross) {
                layer.cross->key.biased = false;
            }
            return layer;
        };
        return made;
    };
    ModelSpec spec{.width = config.count("d_model"),
                   .positions = config.count("max_target_positions", 448),
                   .encoder = tower("encoder"),
                   .decoder = tower("decoder"),
                   .head = {{"proj_out"}}};
    const int frames = config.count("max_source_positions", 1500);
    if (frames > maxTokens) {
        config.unsupported("max_source_positions");
    }
    spec.encoder.input = SoundInputSpec{{"encoder.conv1", "encoder.conv2"},
                                        config.count("num_mel_bins", 80),
                                        "encoder.embed_positions",
                                        frames};
    spec.decoder.input = bartLikeInput(config, "decoder");
    return spec;
}

Family whisperFamily() {
    return {"whisper", "model.", Topology::EncoderDecoder, Modality::Sound, describeWhisper};
}

} // namespace miradas
