#pragma once

#include <compare>

namespace miradas {

/// No toy or model is given more tokens, whatever its context.
inline constexpr int maxTokens = 2048;

/// Which towers a model has.
enum class Topology { Decoder, Encoder, EncoderDecoder };

/// What a prediction head's outputs stand for.
enum class Answers {
    Tokens,
    Class, ///< Of the whole input, read at its first token.
    Tags,  ///< A class for each token.
    Span,  ///< How well each token would start an answer, and how well it would end one.
};

/// What a model's first tower reads.
enum class Modality { Text, Image, Sound };

/// Where an attention layer stands. In `Cross` layers the decoder asks and the encoder answers.
enum class Stack { Encoder, Decoder, Cross };

/// Counted from 0. Where a view has one that is out of range, it stands for the nearest that exists.
struct HeadAddress {
    Stack stack = Stack::Cross;
    int layer = 0;
    int head = 0;

    auto operator<=>(const HeadAddress&) const = default;
};

} // namespace miradas
