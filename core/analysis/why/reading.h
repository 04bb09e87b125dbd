#pragma once

#include "core/analysis/why/question.h"

namespace miradas {

// A row of the residual stream is too long to read, but the prediction head says which words it stands for.

struct ScoredWord {
    int id = 0;
    std::string label;
    float score = 0;
};

using Words = std::vector<ScoredWord>;

/// Labels them as the answers at that position of a pass are labelled.
void labelForPlace(Words& words, const Pass& pass, int position);

/// Whether that stack's stream leads to a prediction head.
bool leadsToWords(const LoadedModel& loaded, Stack stack);

/// For each row of the stream, the `count` most probable answers if the model stopped there, with their
/// probabilities.
std::vector<Words> wordsOfStream(const LoadedModel& loaded, const SharedMatrix& rows, int count,
                                 const Job& job);

/// Why what that stack's heads write does not reach the logits as it is, if it does not.
std::optional<WhyProblem> obstacleToDirectPath(const Model& model, Stack stack);

/// The way from what is added to the stream to the logits: the final norm with its scale held, and then the
/// prediction head, both without biases. It is linear, so the parts of a sum can be read one by one.
class DirectPath {
public:
    /// The scale is that of `stream`, the last layer's row. Without one it is 1, which ranks words the same.
    explicit DirectPath(const LoadedModel& loaded, const SharedMatrix& stream = {});

    /// What each of the rows adds to the question's measure.
    Eigen::VectorXf sharesOf(const MatrixView& rows, const Question& question) const;

    struct Push {
        Words favoured;
        Words opposed;
    };
    /// For each row, the `count` logits that it raises most and lowers most, beside the mean logit.
    std::vector<Push> pushesOf(const MatrixView& rows, int count, const Job& job) const;

private:
    Matrix logitsOf(const MatrixView& rows, PredictionHead head, const Job& job) const;

    const LoadedModel& m_loaded;
    Eigen::RowVectorXf m_gains;
    bool m_centred = false;
};

} // namespace miradas
