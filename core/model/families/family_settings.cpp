// Reads each family's config.json. The fallbacks are those of the family's class in transformers.

#include "core/model/families/families.h"

#include <cmath>

namespace miradas {
namespace {

Activation activationOf(const ModelConfig& config, const std::string& key, const std::string& fallback) {
    static const std::map<std::string, Activation> known{
        {"relu", Activation::Relu},          {"gelu", Activation::Gelu},
        {"gelu_new", Activation::GeluTanh},  {"gelu_pytorch_tanh", Activation::GeluTanh},
        {"gelu_fast", Activation::GeluTanh}, {"silu", Activation::Silu},
        {"swish", Activation::Silu},         {"gated-gelu", Activation::GeluTanh},
        {"gated-relu", Activation::Relu},    {"gated-silu", Activation::Silu}};
    const std::string name = config.text(key, fallback);
    if (!known.contains(name) || (name.starts_with("gated-") && key != "feed_forward_proj")) {
        config.unsupported(key);
    }
    return known.at(name);
}

/// Sizes of layers whose heads divide the width among them.
TowerSizes evenSizes(const ModelConfig& config, int width, const std::string& layersKey,
                     const std::string& headsKey, int hiddenWidth, int vocabulary) {
    const int heads = config.count(headsKey);
    if (width % heads != 0) {
        config.reject(headsKey);
    }
    return {config.count(layersKey), heads, heads, width / heads, hiddenWidth, vocabulary};
}

/// What BERT and ViT call by the same names.
FamilySettings encoderSettings(const ModelConfig& config, int vocabulary) {
    const int width = config.count("hidden_size");
    return {.width = width,
            .encoder = evenSizes(config, width, "num_hidden_layers", "num_attention_heads",
                                 config.count("intermediate_size"), vocabulary),
            .norm = {static_cast<float>(config.number("layer_norm_eps", 1e-12))},
            .activation = activationOf(config, "hidden_act", "gelu")};
}

void readRotation(const ModelConfig& config, FamilySettings& settings) {
    const ModelConfig parameters = config.section("rope_parameters");
    const bool scales = config.has("rope_scaling") && !config.find("rope_scaling")->empty();
    const ModelConfig rope = scales ? config.section("rope_scaling") : parameters;
    const auto originalContext = [&](const ModelConfig& place, double fallback) {
        return place.number("original_max_position_embeddings", fallback);
    };
    const double context = originalContext(config, originalContext(rope, settings.positions));
    config.allowOnly("partial_rotary_factor", 1);
    rope.allowOnly("partial_rotary_factor", 1);
    settings.rotationBase = rope.number("rope_theta", config.number("rope_theta", 10000));
    const std::string type = rope.text("rope_type", rope.text("type", "default"));
    if (type == "llama3") {
        settings.rotationScaling = {rope.number("factor"), rope.number("low_freq_factor"),
                                    rope.number("high_freq_factor"), context};
        if (settings.rotationScaling->highFrequencyFactor <= settings.rotationScaling->lowFrequencyFactor) {
            rope.reject("high_freq_factor");
        }
    } else if (type != "default") {
        rope.unsupported(rope.has("rope_type") ? "rope_type" : "type");
    }
    for (const std::string& key : rope.unread()) {
        rope.unknown(key);
    }
}

/// transformers also takes a size under these other names, which then win.
void requireAliasesAgree(const ModelConfig& config, int width, const TowerSizes& sizes) {
    config.allowOnly("hidden_size", width);
    config.allowOnly("num_attention_heads", sizes.heads);
    config.allowOnly("num_hidden_layers", sizes.layers);
    config.allowOnly("head_dim", sizes.headWidth);
}

/// A window changes nothing if no input can be longer.
void refuseShortWindow(const ModelConfig& config, const std::string& key, bool slides) {
    if (config.count("sliding_window", 4096) < maxTokens && slides) {
        config.unsupported(key);
    }
}

/// What Llama and Qwen2 share.
FamilySettings rotarySettings(const ModelConfig& config, std::optional<int> usualKeyValueHeads) {
    const int width = config.count("hidden_size");
    const int heads = config.count("num_attention_heads");
    FamilySettings settings{
        .width = width,
        .decoder = {config.count("num_hidden_layers"), heads,
                    config.count("num_key_value_heads", usualKeyValueHeads.value_or(heads)),
                    config.count("head_dim", width / heads), config.count("intermediate_size"),
                    config.count("vocab_size")},
        .positions = config.count("max_position_embeddings", maxTokens),
        .norm = {static_cast<float>(config.number("rms_norm_eps", 1e-6)), false},
        .activation = activationOf(config, "hidden_act", "silu"),
        .gated = true,
        .outputBias = false,
        .mlpBias = false,
        .tied = false};
    if (heads % settings.decoder.keyValueHeads != 0) {
        config.reject("num_key_value_heads");
    }
    if (settings.decoder.headWidth == 0 || settings.decoder.headWidth % 2 != 0) {
        config.reject("head_dim");
    }
    config.allowOnly("rope_interleaved", false);
    readRotation(config, settings);
    return settings;
}

std::array<float, 3> perChannel(const ModelConfig& config, const std::string& key, bool positive) {
    const std::vector<double> values = config.has(key) ? config.numbers(key) : std::vector{0.5};
    if ((values.size() != 1 && values.size() != 3) || (positive && std::ranges::min(values) < 1e-9)) {
        config.reject(key);
    }
    return {static_cast<float>(values.front()), static_cast<float>(values[values.size() / 2]),
            static_cast<float>(values.back())};
}

} // namespace

FamilySettings readGpt2Settings(const ModelConfig& config) {
    const int width = config.count("n_embd");
    FamilySettings settings{.width = width,
                            .decoder =
                                evenSizes(config, width, "n_layer", "n_head",
                                          config.count("n_inner", 4 * width), config.count("vocab_size")),
                            .positions = config.count("n_positions", 1024),
                            .norm = {static_cast<float>(config.number("layer_norm_epsilon", 1e-5))},
                            .activation = activationOf(config, "activation_function", "gelu_new"),
                            .scalesScores = config.flag("scale_attn_weights", true),
                            .scalesByLayer = config.flag("scale_attn_by_inverse_layer_idx", false)};
    requireAliasesAgree(config, width, settings.decoder);
    config.allowOnly("max_position_embeddings", settings.positions);
    return settings;
}

FamilySettings readBertSettings(const ModelConfig& config) {
    config.allowOnly("position_embedding_type", "absolute");
    config.allowOnly("is_decoder", false);
    FamilySettings settings = encoderSettings(config, config.count("vocab_size"));
    settings.positions = config.count("max_position_embeddings", 512);
    settings.types = config.count("type_vocab_size", 2);
    return settings;
}

FamilySettings readDistilBertSettings(const ModelConfig& config) {
    const int width = config.count("dim");
    FamilySettings settings{.width = width,
                            .encoder = evenSizes(config, width, "n_layers", "n_heads",
                                                 config.count("hidden_dim"), config.count("vocab_size")),
                            .positions = config.count("max_position_embeddings", 512),
                            .norm = {1e-12F},
                            .activation = activationOf(config, "activation", "gelu")};
    requireAliasesAgree(config, width, settings.encoder);
    return settings;
}

FamilySettings readRobertaSettings(const ModelConfig& config) {
    FamilySettings settings = readBertSettings(config);
    settings.paddingId = config.count("pad_token_id", 1, 0);
    settings.headActivation = Activation::Gelu;
    if (*settings.paddingId + 1 >= settings.positions) {
        config.reject("pad_token_id");
    }
    return settings;
}

FamilySettings readLlamaSettings(const ModelConfig& config) {
    FamilySettings settings = rotarySettings(config, std::nullopt);
    settings.projectionBias = settings.outputBias = config.flag("attention_bias", false);
    settings.mlpBias = config.flag("mlp_bias", false);
    refuseShortWindow(config, "sliding_window", true);
    return settings;
}

FamilySettings readQwen2Settings(const ModelConfig& config) {
    refuseShortWindow(config, "use_sliding_window", config.flag("use_sliding_window", false));
    return rotarySettings(config, 32);
}

FamilySettings readT5Settings(const ModelConfig& config) {
    const int width = config.count("d_model");
    const int heads = config.count("num_heads");
    const TowerSizes sizes{
        config.count("num_layers"), heads, heads, config.count("d_kv"), config.count("d_ff"),
        config.count("vocab_size")};
    const bool scalesOutput = config.flag("scale_decoder_outputs", config.flag("tie_word_embeddings", true));
    FamilySettings settings{
        .width = width,
        .encoder = sizes,
        .decoder = sizes,
        .positions = config.count("n_positions", maxTokens),
        .norm = {static_cast<float>(config.number("layer_norm_epsilon", 1e-6)), false},
        .activation =
            activationOf(config, config.has("dense_act_fn") ? "dense_act_fn" : "feed_forward_proj", "relu"),
        .gated = config.flag("is_gated_act", config.text("feed_forward_proj", "relu").starts_with("gated-")),
        .projectionBias = false,
        .outputBias = false,
        .mlpBias = false,
        .scalesScores = false,
        .buckets = config.count("relative_attention_num_buckets", 32, 4),
        .farthest = config.count("relative_attention_max_distance", 128),
        .headDivisor = scalesOutput ? std::sqrt(static_cast<float>(width)) : 1};
    settings.decoder.layers = config.count("num_decoder_layers", sizes.layers);
    requireAliasesAgree(config, width, sizes);
    if (settings.farthest <= settings.buckets / 2) {
        config.reject("relative_attention_max_distance");
    }
    return settings;
}

FamilySettings readMarianSettings(const ModelConfig& config) {
    const int width = config.count("d_model");
    const int vocabulary = config.count("vocab_size");
    const bool shared = config.flag("share_encoder_decoder_embeddings", true);
    const int decoderVocabulary = config.count("decoder_vocab_size", vocabulary);
    FamilySettings settings{
        .width = width,
        .encoder = evenSizes(config, width, "encoder_layers", "encoder_attention_heads",
                             config.count("encoder_ffn_dim"), vocabulary),
        .decoder = evenSizes(config, width, "decoder_layers", "decoder_attention_heads",
                             config.count("decoder_ffn_dim"), shared ? vocabulary : decoderVocabulary),
        .positions = config.count("max_position_embeddings", 1024),
        .sinusoids = true,
        .tokenScale = config.flag("scale_embedding", false) ? std::sqrt(static_cast<float>(width)) : 1,
        .activation = activationOf(config, "activation_function", "gelu")};
    requireAliasesAgree(config, width, settings.encoder);
    // Published checkpoints spell out what Marian always does.
    config.allowOnly("static_position_embeddings", true);
    for (const char* key :
         {"normalize_before", "normalize_embedding", "add_final_layer_norm", "add_bias_logits"}) {
        config.allowOnly(key, false);
    }
    return settings;
}

FamilySettings readVitSettings(const ModelConfig& config) {
    config.allowOnly("num_channels", 3);
    FamilySettings settings = encoderSettings(config, 1);
    settings.projectionBias = config.flag("qkv_bias", true);
    config.allowOnly("head_dim", settings.encoder.headWidth);
    return settings;
}

ImageFormat readImageFormat(const ModelConfig& config, const ModelConfig& preprocessor) {
    constexpr int largestSide = 4096;
    ImageFormat format{.side = config.count("image_size", 224), .patchSide = config.count("patch_size", 16)};
    if (format.patchSide > format.side) {
        config.reject("patch_size");
    }
    if (format.side > largestSide || format.patchesPerSide() * format.patchesPerSide() >= maxTokens) {
        config.unsupported(config.has("image_size") ? "image_size" : "patch_size");
    }
    preprocessor.allowOnly("do_resize", true);
    preprocessor.allowOnly("do_center_crop", false);
    // Other processors have other defaults, and crop.
    for (const char* key : {"image_processor_type", "feature_extractor_type"}) {
        if (!preprocessor.text(key, "ViT").starts_with("ViT") &&
            !(preprocessor.has("do_center_crop") && preprocessor.has("resample"))) {
            preprocessor.unsupported(key);
        }
    }
    const nlohmann::json* size = preprocessor.find("size");
    if (size != nullptr && size->is_object()) {
        preprocessor.allowOnly("size", {{"height", format.side}, {"width", format.side}});
    } else if (preprocessor.count("size", 224) != format.side) {
        preprocessor.reject("size");
    }
    // Pillow's numbers for its filters.
    if (preprocessor.count("resample", 2, 0) == 3) {
        format.resampling = Resampling::Bicubic;
    } else {
        preprocessor.allowOnly("resample", 2);
    }
    const double scale = preprocessor.number("rescale_factor", format.scale);
    format.scale = preprocessor.flag("do_rescale", true) ? scale : 1;
    format.mean = perChannel(preprocessor, "image_mean", false);
    format.deviation = perChannel(preprocessor, "image_std", true);
    if (!preprocessor.flag("do_normalize", true)) {
        format.mean.fill(0);
        format.deviation.fill(1);
    }
    return format;
}

} // namespace miradas
