#include "core/scene/task_answers.h"

#include "core/model/predict.h"

namespace miradas {

std::vector<Tag> tagsOf(const Model& model, const Tokens& tokens, const MatrixView& logits) {
    std::vector<Tag> tags;
    for (int row = 0; row < logits.rows(); ++row) {
        const Guess best = topGuesses(logits.row(row), 1).front();
        tags.push_back({tokens[row].label, model.labels[best.id], best.id, best.probability});
    }
    return tags;
}

std::vector<int> passageOf(const Tokens& tokens) {
    std::vector<int> positions;
    for (int position = 0; position < std::ssize(tokens); ++position) {
        if (tokens[position].second && !tokens[position].special) {
            positions.push_back(position);
        }
    }
    return positions;
}

Matrix boundsOf(const Tokens& tokens, const MatrixView& logits) {
    const std::vector<int> passage = passageOf(tokens);
    Matrix bounds = Matrix::Zero(2, logits.rows());
    bounds(Eigen::all, passage) =
        probabilitiesOf(logits(passage, Eigen::seqN(0, 2)).transpose(), PredictionHead::Reading::Rivals);
    return bounds;
}

std::vector<AnswerSpan> spansOf(const Tokens& tokens, const Matrix& bounds, int count) {
    constexpr std::size_t longestAnswer = 30;
    const std::vector<int> passage = passageOf(tokens);
    std::vector<AnswerSpan> spans;
    for (std::size_t first = 0; first < passage.size(); ++first) {
        for (std::size_t last = first; last < std::min(passage.size(), first + longestAnswer); ++last) {
            spans.push_back({passage[first], passage[last]});
        }
    }
    std::ranges::stable_sort(spans, std::greater(),
                             [&](AnswerSpan span) { return span.probability(bounds); });
    spans.resize(std::min<std::size_t>(spans.size(), count));
    return spans;
}

} // namespace miradas
