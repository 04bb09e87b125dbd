#pragma once

#include "core/model/stack.h"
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
inline constexpr auto namesOf<WeightSource> = spelled("simple", "random", "designed");
template <>
inline constexpr auto namesOf<Stack> = spelled("encoder", "decoder", "cross");
template <>
inline constexpr auto namesOf<Step> = spelled("input", "projection", "split", "scores", "scaling", "mask",
                                              "softmax", "values", "heatmaps", "concat", "w_o");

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
