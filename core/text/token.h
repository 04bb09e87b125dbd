#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace miradas {

/// One row of attention, as people read it.
struct Token {
    std::string label;    ///< Valid UTF-8 that can be shown as it is.
    long long id = 0;     ///< Equal for equal tokens; in a model, the vocabulary index.
    int word = -1;        ///< Consecutive pieces of one word share it; −1 for what is no word.
    bool special = false; ///< `[CLS]`, `[PAD]` and their like.
    std::string wordText; ///< The whole word, for when its pieces are merged.
    /// What the label leaves out: the bytes of a split character, the text behind `[UNK]`.
    std::string detail;

    int line = 0;   ///< Of the text that it was read from.
    int column = 0; ///< In that line, if only blanks come before it.

    bool unknown = false; ///< Whether a lexicon lacks it, so that it has no features.

    /// Who wrote it: the user, a chat format around the user's text, or the model.
    enum class Writer { User, Format, Model };
    Writer writer = Writer::User;

    bool second = false; ///< Whether it belongs to the second text of a pair.
    int type = 0;        ///< The row of a table of token types, by which BERT tells the two apart.

    bool operator==(const Token&) const = default;
};

using Tokens = std::vector<Token>;

/// The words of `more` are numbered on from those that are there.
inline void appendTokens(Tokens& tokens, std::span<const Token> more) {
    const int words = tokens.empty() ? 0 : std::ranges::max(tokens, {}, &Token::word).word + 1;
    for (const Token& token : more) {
        tokens.emplace_back(token).word += token.word >= 0 ? words : 0;
    }
}

/// Where the second text of a pair begins, or 0 if there is none.
inline int startOfSecond(const Tokens& tokens) {
    const auto first = std::ranges::find_if(tokens, &Token::second);
    return first == tokens.end() ? 0 : static_cast<int>(first - tokens.begin());
}

} // namespace miradas
