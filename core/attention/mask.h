#pragma once

#include "core/tensor/matrix.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace miradas {

enum class MaskKind { None, Causal, Padding, Local, Window, Shifted, Sparse, Prefix };

struct MaskKindInfo {
    MaskKind kind;
    std::string_view name;
    bool hasParameter;
    int smallest; ///< The least parameter that means something.
    int usual;    ///< A parameter that shows the pattern on a short sentence.
};

/// In the order of `MaskKind`.
inline constexpr std::array<MaskKindInfo, 8> maskKinds{{
    {MaskKind::None, "none", false, 0, 0},
    {MaskKind::Causal, "causal", false, 0, 0},
    {MaskKind::Padding, "padding", true, 0, 2},
    {MaskKind::Local, "local", true, 0, 1},
    {MaskKind::Window, "window", true, 1, 2},
    {MaskKind::Shifted, "shifted", true, 1, 2},
    {MaskKind::Sparse, "sparse", true, 1, 2},
    {MaskKind::Prefix, "prefix", true, 0, 2},
}};

constexpr const MaskKindInfo& infoOf(MaskKind kind) {
    return maskKinds.at(static_cast<std::size_t>(kind));
}

inline constexpr int maxMaskParameter = 1'000'000'000;
inline constexpr int maxMaskRules = 16;

struct MaskRule {
    MaskKind kind = MaskKind::None;
    int parameter = 0;

    bool operator==(const MaskRule&) const = default;
};

/// Rules joined: a pair is allowed when all of them allow it.
using MaskRules = std::vector<MaskRule>;

enum class MaskProblem {
    Unknown,             ///< the text, the known names
    BadParameter,        ///< the text, the mask's name, the least and the greatest parameter
    UnexpectedParameter, ///< the mask's name
    TooManyRules,        ///< the limit
};

/// Reads `causal+local:2`, in any letter case and with any spacing.
MaskRules parseMask(std::string_view text);
std::string maskText(const MaskRules& rules);

/// How many `[PAD]` tokens the rules append.
int paddingOf(const MaskRules& rules);

/// Whether `query` may look at `key` among `keys` keys, padding included.
bool allows(const MaskRule& rule, int query, int key, int keys);

/// queries × keys: 0 where allowed and `blocked` elsewhere, to be added to the scores.
Matrix maskMatrix(const MaskRules& rules, int queries, int keys);
/// The same for self-attention; empty without rules. If only distances matter, it takes the memory of two
/// rows.
SharedMatrix selfMask(const MaskRules& rules, int tokens);

/// How many cells are `blocked`.
long long countBlocked(const MatrixView& values);

} // namespace miradas
