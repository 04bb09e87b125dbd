#pragma once

#include "core/scene/scene.h"
#include "core/text/token.h"

#include <string_view>

namespace miradas {

// The invented numbers of the `simple` and `random` sources. Neither depends on the number of heads.

/// tokens × d_model; equal tokens get equal rows.
Matrix inventEmbeddings(const Scene& scene, const Tokens& tokens);

/// The d_model × d_model matrix `w_q`, `w_k`, `w_v` or `w_o`.
Matrix inventWeight(const Scene& scene, std::string_view name);

} // namespace miradas
