#pragma once

#include "core/model/families/family.h"

namespace miradas {

// Settings that several families read alike.

Activation activationOf(const ModelConfig& config, const std::string& key, const std::string& fallback);

Normalize normOf(const ModelConfig& config, const std::string& key, double fallback, bool centred = true);

/// Heads that divide the width among them.
HeadSizes evenHeads(const ModelConfig& config, const std::string& key, int width);

/// transformers also takes a size under other names, which then win.
void requireAliasesAgree(const ModelConfig& config, int width, int layers, const HeadSizes& sizes);

/// A window changes nothing if no input can be longer.
void refuseShortWindow(const ModelConfig& config, const std::string& key, bool slides);

/// What RoPE's settings fall back on. Without a `share`, only turning the whole head is accepted.
struct UsualRotation {
    double base = 10000;
    std::optional<double> share;
};

std::vector<float> frequenciesOf(const ModelConfig& config, int headWidth, int positions,
                                 UsualRotation usual);

/// The prefix of one layer's tensors, such as `h.3.`.
inline std::string stemOf(const std::string& layers, int layer) {
    return layers + "." + std::to_string(layer) + ".";
}

} // namespace miradas
