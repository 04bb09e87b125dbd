#include "core/model/families/settings.h"

namespace miradas {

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

Normalize normOf(const ModelConfig& config, const std::string& key, double fallback, bool centred) {
    return {static_cast<float>(config.number(key, fallback)), centred};
}

HeadSizes evenHeads(const ModelConfig& config, const std::string& key, int width) {
    const int heads = config.count(key);
    if (width % heads != 0) {
        config.reject(key);
    }
    return {heads, heads, width / heads};
}

void requireAliasesAgree(const ModelConfig& config, int width, int layers, const HeadSizes& sizes) {
    config.allowOnly("hidden_size", width);
    config.allowOnly("num_attention_heads", sizes.heads);
    config.allowOnly("num_hidden_layers", layers);
    config.allowOnly("head_dim", sizes.width);
}

MaskRules slidingWindowOf(const ModelConfig& config) {
    const int window = config.count("sliding_window", 4096);
    return window < maxTokens ? MaskRules{{MaskKind::Local, window - 1}} : MaskRules();
}

std::vector<bool> slidingLayersOf(const ModelConfig& config, const std::function<bool(int)>& usual) {
    const nlohmann::json* types = config.find("layer_types");
    std::vector<bool> slides(config.count("num_hidden_layers"));
    if (types != nullptr && (!types->is_array() || types->size() != slides.size())) {
        config.reject("layer_types");
    }
    for (int layer = 0; layer < std::ssize(slides); ++layer) {
        slides[layer] = types != nullptr ? types->at(layer) == "sliding_attention" : usual(layer);
        if (types != nullptr && !slides[layer] && types->at(layer) != "full_attention") {
            config.unsupported("layer_types");
        }
    }
    return slides;
}

std::vector<float> frequenciesOf(const ModelConfig& config, int headWidth, int positions,
                                 const UsualRotation& usual) {
    const ModelConfig all = config.section("rope_parameters");
    const ModelConfig parameters = usual.layerType.empty() ? all : all.section(usual.layerType);
    const bool scales = config.has("rope_scaling") && !config.find("rope_scaling")->empty() &&
                        usual.layerType != "sliding_attention";
    const ModelConfig rope = scales ? config.section("rope_scaling") : parameters;
    const auto originalContext = [&](const ModelConfig& place, double fallback) {
        return place.number("original_max_position_embeddings", fallback);
    };
    const double context = originalContext(config, originalContext(rope, positions));
    const double share = usual.share ? rope.number("partial_rotary_factor", usual.share) : 1;
    config.allowOnly("partial_rotary_factor", share);
    rope.allowOnly("partial_rotary_factor", share);
    const int turned = static_cast<int>(headWidth * std::min(share, 1.0));
    if (share > 1 || turned == 0 || turned % 2 != 0) {
        config.reject(usual.share ? "partial_rotary_factor" : "head_dim");
    }
    std::optional<Llama3Scaling> scaling;
    const std::string type = rope.text("rope_type", rope.text("type", "default"));
    if (type == "llama3") {
        scaling = {rope.number("factor"), rope.number("low_freq_factor"), rope.number("high_freq_factor"),
                   context};
        if (scaling->highFrequencyFactor <= scaling->lowFrequencyFactor) {
            rope.reject("high_freq_factor");
        }
    } else if (type != "default" && type != "linear") {
        rope.unsupported(rope.has("rope_type") ? "rope_type" : "type");
    }
    const double base = rope.number(
        "rope_theta", usual.layerType.empty() ? usual.base : parameters.number("rope_theta", usual.base));
    const auto slowing = static_cast<float>(type == "linear" ? rope.number("factor") : 1);
    for (const std::string& key : rope.unread()) {
        rope.unknown(key);
    }
    std::vector<float> frequencies = rotationFrequencies(turned, base, scaling);
    std::ranges::for_each(frequencies, [slowing](float& frequency) { frequency /= slowing; });
    return frequencies;
}

} // namespace miradas
