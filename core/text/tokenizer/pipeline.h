#pragma once

#include "core/text/tokenizer/added_tokens.h"
#include "core/text/tokenizer/steps.h"
#include "core/text/tokenizer/subword_models.h"

#include <array>

namespace miradas::tokenizing {

/// A token before it has a label.
struct Piece {
    enum class Origin {
        Template,   ///< Put around every text, like `[CLS]`.
        Id,         ///< Generated, or typed as an added token.
        SplitStart, ///< The model's first token for a split.
        SplitContinuation,
    };

    long long id = 0;
    Origin origin = Origin::Id;
    Span source; ///< In the user's text, if there is one.
    int type = 0;
};

/// How two texts become one input.
struct PairTemplate {
    std::array<std::vector<Piece>, 3> around; ///< Before, between and after them.
    std::array<int, 2> types{0, 1};           ///< Of each text's own tokens.
};

/// The parts of a tokenizer, in the order in which text goes through them.
struct Pipeline {
    AddedTokens added;
    Vocabulary addedByContent;
    Vocabulary soughtRaw;
    std::vector<Normalizer> normalizers;
    Vocabulary soughtNormalized;
    std::vector<PreTokenizer> preTokenizers;
    Vocabulary vocabulary; ///< The model's, without the tokens added to it.
    SubwordModel model;
    std::vector<Piece> before;
    std::vector<Piece> after;
    PairTemplate pair;
    std::vector<Decoder> decoders;

    Spelling spelling;
    std::optional<long long> unknownId;
    std::optional<long long> maskId;
    std::string chatTemplate;

    std::optional<int> idOf(std::string_view token) const;
    std::optional<std::string_view> tokenOf(long long id) const;
    bool isSpecial(long long id) const { return added.contains(id) && added.at(id).special; }

    AlignedText normalized(AlignedText text) const;
    /// The pieces of valid UTF-8, without `before` and `after`.
    std::vector<Piece> piecesOf(std::string_view text) const;
};

} // namespace miradas::tokenizing
