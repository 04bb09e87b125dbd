#include "core/analysis/why/findings.h"

#include "core/analysis/evaluate.h"

namespace miradas {
namespace {

Question typedQuestion(const Scene& scene, const Asked& asked, const Matrix& logits,
                       std::exception_ptr& problem) {
    const auto typed = [&](const std::string& text) {
        return text.empty() ? std::nullopt : std::optional(answerTyped(asked, logits, text));
    };
    try {
        return {asked, typed(scene.answer), typed(scene.rival)};
    } catch (const Failure<WhyProblem>&) {
        problem = std::current_exception();
        return {asked, {}, {}};
    }
}

void addParts(Findings& findings, WhyMethod method, const Result& result, const Context& context) {
    const Question& question = findings.question;
    const Stack stack = result.focus.stack;
    if (method == WhyMethod::Patching) {
        findings.heads =
            patching(question, askToPatchFrom(result.scene, question, context.job, context.sources), stack,
                     context.job);
    } else if (method == WhyMethod::Ablation) {
        findings.heads = ablation(question, stack, context.job);
    } else {
        const Attribution shares = attribution(question, stack, context.job);
        findings.heads = shares.heads;
        findings.mlps = shares.mlps;
    }
}

} // namespace

std::shared_ptr<const Findings> findingsOf(const Result& result, WhyMethod method, const Context& context) {
    constexpr int shownCandidates = 5;
    if (result.pass->mistranslates) {
        return nullptr;
    }
    Asked asked;
    Matrix logits;
    std::vector<Candidate> candidates;
    try {
        asked = ask(result.scene, context.job, context.sources);
        logits = asked.logits(context.job);
        candidates = asked.candidates(logits, shownCandidates);
    } catch (const Error&) {
        return nullptr; // The same input has just been run, so there is simply nothing to predict.
    }
    std::exception_ptr problem;
    Findings findings{typedQuestion(result.scene, asked, logits, problem), candidates};
    const Question& question = findings.question;
    const auto isAsked = [&](const Candidate& each) {
        return each.id == question.answer || each.id == question.rival;
    };
    for (const int id : {question.answer, question.rival.value_or(question.answer)}) {
        if (std::vector<Candidate>& list = findings.candidates;
            std::ranges::count(list, id, &Candidate::id) == 0) {
            list.erase(std::find_if_not(list.rbegin(), list.rend(), isAsked).base() - 1);
            list.push_back(
                {id, asked.label(id), probabilitiesOf(logits, asked.model().head->reading)(0, id)});
        }
    }
    std::ranges::stable_sort(findings.candidates, std::greater(), &Candidate::probability);
    for (const Candidate& candidate : findings.candidates) {
        findings.candidateTexts.push_back(textOfAnswer(asked, logits, candidate.id));
    }
    findings.lens = logitLens(findings.question, 1, context.job);
    try {
        if (!problem) {
            addParts(findings, method, result, context);
        }
    } catch (const Error&) {
        problem = std::current_exception();
    }
    findings.problem = problem;
    return std::make_shared<const Findings>(std::move(findings));
}

std::optional<HeadAddress> openingHead(const Result& result) {
    if (!result.survey || !result.survey->findings || result.focus.layer > 0 || result.focus.head > 0) {
        return std::nullopt;
    }
    const RankedHead first = rankHeads(result, HeadOrder::Layer, 0, 0).front();
    return HeadAddress{result.focus.stack, first.layer, first.head};
}

std::vector<WrittenWord> writtenWordsOf(const Result& result, const Question& question, const Job& job) {
    constexpr int favoured = 3;
    Matrix logits;
    try {
        logits = writtenLogits(question, result.focus.stack, result.trace, result.focus.head, job);
    } catch (const Failure<WhyProblem>&) {
        return {};
    }
    std::vector<Guess> guesses = topGuesses(logits, favoured);
    guesses.push_back(topGuesses(-logits, 1).front());
    std::vector<WrittenWord> words;
    words.reserve(guesses.size());
    for (const Guess& guess : guesses) {
        words.push_back({guess.id, question.asked.label(guess.id), logits(0, guess.id)});
    }
    return words;
}

} // namespace miradas
