#pragma once

#include "core/analysis/why/methods.h"
#include "core/scene/view.h"

namespace miradas {

struct Result;
struct Context;

/// Why a scene's model answers as it does, by one method.
struct Findings {
    Question question;
    std::vector<Candidate> candidates;       ///< The most probable, with the answer and its rival among them.
    std::vector<std::string> candidateTexts; ///< What to type for each.
    std::vector<LensLayer> lens;
    Matrix heads;            ///< layers × heads; empty if the method does not apply.
    std::vector<float> mlps; ///< With attribution, each layer's share.
    /// Why it does not, or why what was typed is no answer, so that the model's own is explained instead.
    std::exception_ptr problem;
};

/// Null if the scene predicts nothing.
std::shared_ptr<const Findings> findingsOf(const Result& result, WhyMethod method, const Context& context);

/// The head to open on instead of the very first, which nobody chose and which seldom matters: the one with
/// the largest part in the answer.
std::optional<HeadAddress> openingHead(const Result& result);

struct WrittenWord {
    int id;
    std::string label;
    float logit;
};

/// The words that the head in focus favours most and then the one that it opposes most; none if it has no
/// direct path to the answer.
std::vector<WrittenWord> writtenWordsOf(const Result& result, const Question& question, const Job& job);

} // namespace miradas
