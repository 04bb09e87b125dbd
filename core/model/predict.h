#pragma once

#include "core/model/forward.h"

namespace miradas {

/// A token of the vocabulary, or a class of images.
struct Guess {
    int id = 0;
    float probability = 0;
};

/// 1 × vocabulary (or classes), read at one query: by default the last of a decoder, which gives the next
/// token, or else the first, which gives an image's class. For a masked word, give its position.
/// Fails with `NoPredictionHead`.
Matrix logitsOf(const Model& model, const Activations& pass, std::optional<int> position = {},
                const Job& job = {});

/// Some rows of a pass's output, as the head's table meets them.
Node rowsForTable(const Recorder& record, const PredictionHead& head, Node rows);

/// A row of logits for each of some rows of a pass's output.
Node logitsOfRows(const Recorder& record, const PredictionHead& head, const Node& rows);

/// Fails with `UnsupportedOption` on amounts, which have no probabilities.
Matrix probabilitiesOf(Matrix logits, PredictionHead::Reading reading);

/// The ids of the `count` largest of a row of logits, in order; of equals, the lower id first.
std::vector<int> rankedIds(const MatrixView& logits, int count);

/// The same, with their probabilities.
std::vector<Guess> topGuesses(const Matrix& logits, int count,
                              PredictionHead::Reading reading = PredictionHead::Reading::Rivals);

/// How the next token is drawn. The three settings act in this order, as in `transformers`.
struct Sampling {
    double temperature = 0; ///< Divides the logits. 0 always takes the most probable token.
    int topK = 0;           ///< Keeps so many of the most probable, or all if it is 0.
    double topP = 1;        ///< Then keeps the fewest whose probabilities add up to this much.
    std::uint64_t seed = 0;

    bool operator==(const Sampling&) const = default;
};

/// The logits after that text, with −∞ for the tokens that the model's settings keep it from writing.
Matrix writableLogits(const Model& model, std::span<const int> text, Matrix logits);

/// The tokens that decoding adds to the pass's text (an encoder-decoder's target), under the same
/// interventions. It stops after an end token, which is included, after `limit` tokens, or when the context
/// is full. The model must be one that `generates`.
std::vector<int> generate(const Model& model, const Activations& pass, int limit, const Job& job = {},
                          const Sampling& sampling = {});

} // namespace miradas
