#pragma once

#include "core/text/tokenizer/vocabulary.h"

#include <functional>
#include <span>

namespace miradas::tokenizing {

struct Subword {
    int id = 0;
    Span span;
};

/// Turns one split into tokens of the vocabulary that it was made for.
using SubwordModel =
    std::function<std::vector<Subword>(const Vocabulary& vocabulary, std::string_view split)>;

/// What a model does with text that is not in its vocabulary.
struct UnknownText {
    std::optional<int> id;
    bool byteFallback = false; ///< Try tokens such as `<0xC3>` first.

    /// Appends a token for each byte of the span, if that is allowed and all of them exist.
    bool appendBytes(const Vocabulary& vocabulary, std::string_view split, Span span,
                     std::vector<Subword>& subwords) const;
    /// The unknown token for the span. Fails if there is none.
    Subword subword(std::string_view split, Span span) const;
};

struct BpeOptions {
    UnknownText unknown;
    bool dropsUnknown = false;
    bool fusesUnknown = false;
    bool ignoresMerges = false; ///< A split that is a token is taken whole.
};

/// `merges` holds each merge's left and right token, in order of rank.
SubwordModel bpeModel(const Vocabulary& vocabulary, std::span<const std::string> merges,
                      const BpeOptions& options);
/// `scores` holds the log-probability of each id.
SubwordModel unigramModel(std::vector<double> scores, UnknownText unknown);
SubwordModel wordPieceModel(const std::string& continuationMark, std::size_t maxCharacters,
                            UnknownText unknown);
SubwordModel wordLevelModel(UnknownText unknown);

} // namespace miradas::tokenizing
