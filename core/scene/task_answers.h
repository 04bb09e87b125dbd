#pragma once

#include "core/model/model.h"
#include "core/text/token.h"

namespace miradas {

// What a fine-tuned model answers with every token's logits at once. `logits` has a row for each token.

struct Tag {
    std::string token;
    std::string label;
    int id = 0;
    float probability = 0;
};

/// The likeliest tag of each token.
std::vector<Tag> tagsOf(const Model& model, const Tokens& tokens, const MatrixView& logits);

/// The positions of the second text's tokens, without special ones: where an answer may start or end.
std::vector<int> passageOf(const Tokens& tokens);

/// 2 × tokens: the probability that the answer starts at each, and that it ends there. Each row is a softmax
/// over the passage, and 0 elsewhere.
Matrix boundsOf(const Tokens& tokens, const MatrixView& logits);

/// From one token to another, both included.
struct AnswerSpan {
    int first = 0;
    int last = 0;

    float probability(const Matrix& bounds) const {
        return std::fmax(0.0F, bounds(0, first) * bounds(1, last));
    }
    bool operator==(const AnswerSpan&) const = default;
};

/// The likeliest of up to 30 tokens, in order.
std::vector<AnswerSpan> spansOf(const Tokens& tokens, const Matrix& bounds, int count);

} // namespace miradas
