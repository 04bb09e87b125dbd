#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace miradas::grammar {

/// A bit for each value that is still possible, of every feature (gender, number, time…).
using Features = std::uint64_t;
inline constexpr Features anyFeatures = ~Features{0};

/// Indices into `Grammar::words`.
using Words = std::vector<int>;

inline constexpr int spanish = 0;
inline constexpr int english = 1;
template <class Value>
using PerLanguage = std::array<Value, 2>;

/// A phrase inside a rule, which both languages share.
struct Part {
    int category = 0;
    int variable = 0; ///< Parts with the same one agree; 0 is that of the rule itself.
    Features features = anyFeatures;
};

/// A fixed word, or else a part.
struct Symbol {
    int word = -1;
    int part = -1;
    Features reading = 0; ///< One value that replaces the part's own in this language, or none.
    bool checked = false; ///< Whether accuracy is measured on its agreement.
};

struct Form {
    Features features = anyFeatures;
    Words words; ///< Empty if the form is not used.
};

/// One way to make a category: a rule, or a word with its forms.
struct Option {
    Features features = anyFeatures;
    int weight = 1;
    int variables = 1;
    std::vector<Part> parts;
    PerLanguage<std::vector<Symbol>> symbols;
    PerLanguage<std::vector<Form>> forms;
    bool isNoun = false;       ///< Whether it is a word of the category `Noun`.
    std::uint64_t meaning = 0; ///< Equal for content words that are the same in English; else 0.
};

/// A contraction or a change of article.
struct Join {
    Words before;
    std::vector<bool> followers; ///< By word, whether it lets the join happen; empty if any does.
    Words after;
};

/// Sentences in Spanish and English at once, in the notation that docs/training.md describes.
struct Grammar {
    std::vector<std::string> words;
    std::vector<Features> features;              ///< The values of each.
    std::vector<Features> agreeing;              ///< Those of `features` that agreement is measured on.
    std::vector<std::vector<Option>> categories; ///< The first is the sentence.
    PerLanguage<std::vector<Join>> joins;
};

/// Throws `std::invalid_argument` with the line or name at fault.
Grammar parseGrammar(std::string_view text);

/// That of resources/grammars.
const Grammar& builtInGrammar();

} // namespace miradas::grammar
