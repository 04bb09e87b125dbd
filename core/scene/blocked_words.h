#pragma once

#include "core/graph/interventions/block_keys.h"
#include "core/scene/pass.h"

namespace miradas {

/// For each token, the word that it is a piece of, as it would be blocked for all heads.
std::vector<BlockedWord> wordsToBlock(const Tokens& tokens);

/// What keeps a model's heads from those words of its text. A word that the text lacks blocks nothing.
Interventions blocking(const std::set<BlockedWord>& words, const Model& model, const Tokens& text);

/// Adds to the heads' masks what those interventions block.
void markBlocked(StackMaps& maps, const Interventions& interventions);

} // namespace miradas
