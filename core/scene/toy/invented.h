#pragma once

#include "core/scene/scene.h"
#include "core/text/token.h"

#include <string_view>

namespace miradas {

// The invented numbers of the `simple` and `random` sources. Neither depends on the number of heads.

bool hasRoundNumbers(const Scene& scene);

/// tokens × d_model; equal tokens get equal rows.
Matrix inventEmbeddings(const Scene& scene, const Tokens& tokens);

/// A matrix of weights; d_model × d_model unless other sizes are given.
Matrix inventWeight(const Scene& scene, std::string_view name, int rows = 0, int columns = 0);

/// Small numbers to add to something: a bias, or rows `firstRow` onward of a table of positions.
Matrix inventOffsets(const Scene& scene, std::string_view name, int rows, int columns, int firstRow = 0);

} // namespace miradas
