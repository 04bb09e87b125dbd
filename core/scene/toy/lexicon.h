#pragma once

#include "core/text/token.h"

#include <array>
#include <optional>
#include <string_view>

namespace miradas {

/// The axes of X in the `meaning` weights. `Feminine` and `Plural` are −1 for their opposites.
enum class Feature { Seat, Money, Ambiguous, Clue, Noun, Adjective, Verb, Living, Thing, Feminine, Plural };

inline constexpr std::array<std::string_view, 11> featureNames{"seat",  "money",     "ambiguous", "clue",
                                                               "noun",  "adjective", "verb",      "living",
                                                               "thing", "feminine",  "plural"};

using Features = std::array<float, featureNames.size()>;

/// What `resources/lexicon.txt` says of a word, in any letter case and even without its accents.
std::optional<Features> featuresOf(const Token& word);

} // namespace miradas
