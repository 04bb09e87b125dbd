#include "core/model/inputs/speech_settings.h"

namespace miradas {

void readSpeechSettings(Model& model, const SoundInputSpec& input, const ModelConfig& preprocessor,
                        const ModelConfig& generation) {
    SoundFormat& format = model.sound.emplace(input.bands, input.frames);
    preprocessor.allowOnly("sampling_rate", sampleRate);
    preprocessor.allowOnly("n_fft", SoundFormat::window);
    preprocessor.allowOnly("hop_length", SoundFormat::hop);
    preprocessor.allowOnly("feature_size", format.bands);
    preprocessor.allowOnly("chunk_length", 1.0 * format.samples() / sampleRate);
    preprocessor.allowOnly("padding_value", 0);
    preprocessor.allowOnly("dither", 0);

    if (generation.flag("is_multilingual", false)) {
        const ModelConfig ids = generation.section("lang_to_id");
        for (const std::string& token : ids.unread()) {
            if (token.starts_with("<|") && token.ends_with("|>")) {
                format.languages[token.substr(2, token.size() - 4)] = ids.count(token);
            }
        }
        model.prompt = {generation.section("task_to_id").count("transcribe")};
    }
    model.prompt.push_back(generation.count("no_timestamps_token_id"));
    model.unwritten = generation.ids("suppress_tokens");
    model.unwrittenFirst = generation.ids("begin_suppress_tokens");
}

} // namespace miradas
