#pragma once

#include "core/scene/answer.h"

namespace miradas {

enum class WhyProblem {
    NotOneToken,    ///< the answer, how many tokens it is, those tokens
    UnknownToken,   ///< the answer
    NoSuchClass,    ///< the answer
    SeveralClasses, ///< the answer, the classes that it names
    SameAnswers,    ///< the answer
    NormAfterHeads,
    NoDirectPath,
    NothingToPatchFrom,
    NotInPassage,   ///< the answer, the passage's tokens
    UnequalLengths, ///< for each sentence, how many tokens it is and those tokens
};

/// Why a model gives one answer rather than a rival or, without one, rather than any. What is explained is
/// the measure: the answer's logit minus the rival's, or minus the mean logit. A lone logit is its own
/// measure.
class Question {
public:
    /// Without an answer, it is the model's own choice.
    Question(Asked run, std::optional<int> answerId, std::optional<int> rivalId);

    Asked asked;
    int answer = 0;
    std::optional<int> rival;

    /// Of the pass itself.
    float measure() const {
        return isLinear() ? logitsOfRows({}, m_reader, {asked.state}).values(0, 0) : measureIn(asked.logits);
    }
    /// Of a row of all the logits.
    float measureIn(const Matrix& logits) const;
    /// Of another output for the same tokens.
    float measureOf(const SharedMatrix& output) const;
    /// The model's prediction head with a single row, which gives the measure. The logits must be of one
    /// position, and not capped.
    const PredictionHead& reader() const { return m_reader; }

private:
    bool isLinear() const { return !m_reader.cap && m_reader.answers != Answers::Span; }

    PredictionHead m_reader;
};

/// The id of the one token that `text` is, or of the class that it names. `#123` is that id.
int answerNamed(const Asked& asked, const std::string& text);

/// The same for a field, where a space before a word does not show: of the word with one and without, the
/// more probable.
int answerTyped(const Asked& asked, const std::string& text);

/// What to type for that answer.
std::string textOfAnswer(const Asked& asked, int id);

/// The labels with a bar between them, for a message.
std::string barredLabels(const Tokens& tokens);

} // namespace miradas
