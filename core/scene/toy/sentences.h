#pragma once

#include "core/scene/pass.h"

namespace miradas {

/// A toy's tokens, before any number is attached to them.
struct ToySentences {
    Tokens keys;    ///< Any patches, the words, and then the padding.
    Tokens queries; ///< The second sentence; empty in self-attention.
    int patches = 0;
    int padding = 0;
    std::vector<Tokens> batch;

    bool cross() const { return !queries.empty(); }
    const Tokens& asking() const { return cross() ? queries : keys; }
};

ToySentences sentencesOf(const Scene& scene);

/// For each place of a shuffled sentence, where its token was. The padding stays at the end.
std::vector<int> shuffledOrder(const ToySentences& sentences, int shuffle);

/// A token for each patch, labelled with its row and column.
Tokens patchTokens(int perSide);

/// queries × keys, of 0 and `blocked`, from the rules and the padding. Between two patches, windows and
/// distances count along both sides of the picture; words are not bound by them.
Matrix toyMask(const MaskRules& rules, const ToySentences& sentences, int patchesPerSide, bool blocksPadding);

} // namespace miradas
