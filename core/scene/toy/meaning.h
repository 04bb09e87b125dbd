#pragma once

#include "core/scene/toy/lexicon.h"
#include "core/tensor/matrix.h"

// The `meaning` weights: every axis has a name, and every head holds one relation between words.

namespace miradas {

/// In the order of the heads.
enum class Relation { Sense, AdjectiveToNoun, VerbToSubject };

inline constexpr int meaningHeads = 3;
inline constexpr int meaningHeadWidth = 2;

/// What the two dimensions of a head's Keys, and of its Values, hold.
struct RelationAxes {
    std::array<Feature, meaningHeadWidth> key;
    std::array<Feature, meaningHeadWidth> value;
};
const RelationAxes& axesOf(Relation relation);

/// tokens × features. A word that the lexicon lacks has zeros.
Matrix meaningEmbeddings(const Tokens& tokens);

struct MeaningWeights {
    Matrix query;
    Matrix key;
    Matrix value;
    Matrix output; ///< It adds each dimension of a Value to the feature of the same name.
};
MeaningWeights meaningWeights(int heads);

/// tokens × tokens, added to that head's scores: X has no positions, so this is what prefers a near word.
SharedMatrix nearnessBias(Relation relation, int tokens);

} // namespace miradas
