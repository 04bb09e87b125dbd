#pragma once

#include "core/scene/model_input.h"
#include "core/scene/task_answers.h"

namespace miradas {

struct Candidate {
    int id = 0;
    std::string label;
    float probability = 0;
    std::optional<float> chance; ///< Of being drawn, if tokens are sampled.
};

/// A model after a pass, and its answer at one position.
struct Asked {
    /// A decoder's pass is cut after that position.
    Asked(std::shared_ptr<const LoadedModel> model, Tokens text, const Activations& whole, int at,
          const Job& job);

    std::shared_ptr<const LoadedModel> loaded;
    Tokens tokens; ///< Of the text or the picture.
    Activations pass;
    int position;
    SharedMatrix stream; ///< That position's row after the last layer, before any final norm.
    SharedMatrix state;  ///< After it.
    Matrix logits;       ///< In a model that picks a span, of its starting at each token of the passage.

    const Model& model() const { return loaded->model; }
    /// Those of the same tokens, from all the rows of another output.
    Matrix logitsOfOutput(const SharedMatrix& output) const;
    /// A token as it would read in that place, or a class.
    std::string label(int id) const;
    std::vector<Candidate> candidates(const Matrix& ofAll, int count) const;
};

/// The stack at whose top a model answers.
inline Stack answeringStack(const Model& model) {
    return model.topology == Topology::Encoder ? Stack::Encoder : Stack::Decoder;
}

/// The tokens that the answer at that position follows.
std::span<const int> idsBeforeAnswer(const Model& model, const ModelInput& input, int position);

/// A token as it would read after those, or a class.
std::string labelOfAnswer(const LoadedModel& loaded, int id, std::span<const int> before = {});

/// Fails if the scene's model predicts nothing, or needs a masked token and has none.
Asked ask(const Scene& scene, const Job& job, const Sources& sources);

/// Whether a pass has an answer with probabilities at one position, and so can be asked why.
bool hasAnswer(const Pass& pass);
Asked askAt(const Pass& pass, int position, const Job& job);

struct Prediction {
    enum class Kind { NextToken, MaskedToken, ImageClass, TextClass, Score, Tags, Span };

    Kind kind = Kind::NextToken;
    std::vector<Candidate> candidates;       ///< Most probable first.
    std::optional<std::string> continuation; ///< Of a model that generates.
    /// The words that a small translator does not know. With any, it has no translation to offer.
    std::vector<std::string> unknownWords;

    std::optional<float> score; ///< The logit of a model with one output.
    std::vector<Tag> tags;
    std::vector<AnswerSpan> spans; ///< Those that the candidates stand for.
    Matrix bounds;                 ///< See `boundsOf`.
};

struct PredictionOptions {
    int candidates = 10;
    std::optional<int> generated; ///< The most tokens of the continuation; by default, a taste of it.
    std::optional<Sampling> sampling;
};

Prediction::Kind kindOfAnswer(const Model& model);
/// `passage` is the scene's pair, from which spans are quoted.
Prediction predict(const Asked& asked, std::string_view passage, const Job& job = {},
                   const PredictionOptions& options = {});

} // namespace miradas
