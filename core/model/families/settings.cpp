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

void refuseShortWindow(const ModelConfig& config, const std::string& key, bool slides) {
    if (config.count("sliding_window", 4096) < maxTokens && slides) {
        config.unsupported(key);
    }
}

std::vector<float> frequenciesOf(const ModelConfig& config, int headWidth, int positions,
                                 UsualRotation usual) {
    const ModelConfig parameters = config.section("rope_parameters");
    const bool scales = config.has("rope_scaling") && !config.find("rope_scaling")->empty();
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
    } else if (type != "default") {
        rope.unsupported(rope.has("rope_type") ? "rope_type" : "type");
    }
    const double base = rope.number("rope_theta", usual.base);
    for (const std::string& key : rope.unread()) {
        rope.unknown(key);
    }
    return rotationFrequencies(turned, base, scaling);
}

} // namespace miradas
