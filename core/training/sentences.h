#pragma once

#include "core/base/random.h"
#include "core/training/grammar.h"

namespace miradas::grammar {

inline constexpr int maxSentenceWords = 18;

/// A word in its place in a sentence.
struct Spoken {
    int word = 0;
    int origin = -1;           ///< Shared by a word and its translation; −1 for a rule's fixed words.
    int variable = -1;         ///< Shared by words that agree.
    std::uint64_t meaning = 0; ///< Of a content word.
    bool isNoun = false;
    Words rivals; ///< Where agreement is checked, the word's forms that would be wrong.
};

/// One sentence in both languages.
using Sentence = PerLanguage<std::vector<Spoken>>;

/// The grammar must have a sentence of at most `maxSentenceWords`.
Sentence randomSentence(const Grammar& grammar, Random& random);

/// Whether two content words meet in it that are kept apart in training, as one pair in twenty is. Words meet
/// when no other content word stands between them in English.
bool hasWithheldPair(const Sentence& sentence);

} // namespace miradas::grammar
