#pragma once

#include "core/text/tokenizer/vocabulary.h"

#include <map>

namespace miradas::tokenizing {

/// A token that is recognised whole, before the text is split.
struct AddedToken {
    std::string content;
    bool special = false;
    bool normalized = false; ///< It is looked for after normalisation, not before.
    bool singleWord = false;
    bool stripsLeft = false;
    bool stripsRight = false;
};

/// By id.
using AddedTokens = std::map<long long, AddedToken>;

struct Stretch {
    Span span;
    std::optional<int> addedId; ///< Nothing for the text between added tokens.
};

/// Cuts a text around the leftmost, longest occurrences of `sought`, whose ids are keys of `added`.
std::vector<Stretch> findAddedTokens(std::string_view text, const Vocabulary& sought,
                                     const AddedTokens& added);

} // namespace miradas::tokenizing
