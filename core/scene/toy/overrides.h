#pragma once

#include "core/scene/scene.h"
#include "core/text/token.h"

namespace miradas {

/// For each token, the place of its label, or −1. A word that is repeated takes that word's labels in turn,
/// and then the last again. Letter case matters only where labels differ in nothing else.
std::vector<int> placesAmong(const std::vector<std::string>& labels, const Tokens& tokens);

/// Each token that has no label, once. Padding needs none.
std::vector<std::string> tokensNotAmong(const std::vector<std::string>& labels, const Tokens& tokens);

/// Lays the user's numbers over `values`, whose rows and columns may stand for those tokens. With `adds`, the
/// table is added to what is there. Returns how many numbers found no place.
int layOver(const Override& edit, const Tokens& rows, const Tokens& columns, bool adds, Matrix& values);

} // namespace miradas
