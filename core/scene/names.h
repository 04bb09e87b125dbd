#pragma once

#include "core/model/topology.h"
#include "core/scene/import.h"
#include "core/scene/scene.h"
#include "core/scene/view.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <string_view>

namespace miradas {

/// How files and the command line spell the values of an enum, in the enum's order.
template <class Enum>
inline constexpr auto namesOf = nullptr;

template <class... Names>
constexpr auto spelled(Names... names) {
    return std::array<std::string_view, sizeof...(names)>{names...};
}

template <>
inline constexpr auto namesOf<WeightSource> =
    spelled("simple", "random", "designed", "identity", "meaning", "model", "maps");
template <>
inline constexpr auto namesOf<Positions> = spelled("none", "sinusoidal", "learned", "rope", "alibi");
template <>
inline constexpr auto namesOf<BlockKind> = spelled("none", "pre-norm", "post-norm");
template <>
inline constexpr auto namesOf<Reading> = spelled("words", "patches", "both");
template <>
inline constexpr auto namesOf<Mistake> =
    spelled("none", "no-scaling", "wrong-axis", "overflow", "inverted-mask", "forgotten-padding", "late-mask",
            "blocked-row", "future-leak", "dropout-on", "shared-projection", "uneven-heads");
template <>
inline constexpr auto namesOf<LabelSides> = spelled("none", "rows", "columns", "both");
template <>
inline constexpr auto namesOf<MaskTruth> = spelled("allows", "blocks");
template <>
inline constexpr auto namesOf<Stack> = spelled("encoder", "decoder", "cross");
template <>
inline constexpr auto namesOf<Step> =
    spelled("input", "projection", "split", "qk_norm", "rotation", "scores", "scaling", "capping", "mask",
            "softmax", "dropout", "values", "heatmaps", "concat", "w_o", "residual", "mlp", "contrast");
template <>
inline constexpr auto namesOf<Page> = spelled("steps", "heads", "lab", "lessons", "model");
template <>
inline constexpr auto namesOf<ModelStep> =
    spelled("tokens", "embeddings", "blocks", "norm", "logits", "probabilities", "lens", "why", "head",
            "intervene", "generate");
template <>
inline constexpr auto namesOf<Chat> = spelled("off", "on", "auto");
template <>
inline constexpr auto namesOf<MapKind> = spelled("head", "mean", "rollout", "values");
template <>
inline constexpr auto namesOf<Panel> = spelled("map", "lines", "text", "prediction", "compare", "path");
template <>
inline constexpr auto namesOf<WhyMethod> = spelled("attribution", "ablation", "patching", "lens");
template <>
inline constexpr auto namesOf<HeadOrder> =
    spelled("layer", "previous", "next", "self", "first", "repeated", "induction", "entropy", "pair",
            "attribution", "ablation", "patching", "alignment");
template <>
inline constexpr auto namesOf<Lab> = spelled("scaling", "cache", "flash", "cost", "training");

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf<Enum>.at(static_cast<std::size_t>(value));
}

/// In any letter case.
template <class Enum>
std::optional<Enum> named(std::string_view name) {
    for (std::size_t index = 0; index < namesOf<Enum>.size(); ++index) {
        if (std::ranges::equal(
                name, namesOf<Enum>[index], {}, [](unsigned char c) { return std::tolower(c); })) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace miradas
