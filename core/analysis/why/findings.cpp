#include "core/analysis/why/findings.h"

#include "core/analysis/contributions.h"
#include "core/analysis/evaluate.h"
#include "core/analysis/why/model_steps.h"
#include "core/attention/stages.h"

namespace miradas {
namespace {

Posed posedBy(const Scene& scene, const Asked& asked, int usualAnswer) {
    constexpr int shownCandidates = 5;
    std::exception_ptr problem;
    const auto typedQuestion = [&]() -> Question {
        try {
            return {asked, scene.answer.empty() ? usualAnswer : answerTyped(asked, scene.answer),
                    scene.rival.empty() ? std::nullopt : std::optional(answerTyped(asked, scene.rival))};
        } catch (const Failure<WhyProblem>&) {
            problem = std::current_exception();
            return {asked, usualAnswer, {}};
        }
    };
    Posed posed{typedQuestion(), asked.candidates(asked.logits, shownCandidates)};
    posed.problem = problem;
    const Question& question = posed.question;
    const auto isAsked = [&](const Candidate& each) {
        return each.id == question.answer || each.id == question.rival;
    };
    std::vector<Candidate>& list = posed.candidates;
    for (const int id : {question.answer, question.rival.value_or(question.answer)}) {
        if (std::ranges::count(list, id, &Candidate::id) == 0) {
            list.erase(std::find_if_not(list.rbegin(), list.rend(), isAsked).base() - 1);
            list.push_back(
                {id, asked.label(id), probabilitiesOf(asked.logits, asked.model().head->reading)(0, id)});
        }
    }
    std::ranges::stable_sort(list, std::greater(), &Candidate::probability);
    std::ranges::transform(list, std::back_inserter(posed.candidateTexts),
                           [&](const Candidate& each) { return textOfAnswer(asked, each.id); });
    return posed;
}

Effects startEffects(const Scene& scene, const Question& question, WhyMethod method, Stack stack,
                     const Context& context) {
    Effects effects{method, stack};
    try {
        if (method == WhyMethod::Attribution) {
            const Attribution shares = attribution(question, stack, context.job);
            effects.heads = shares.heads;
            effects.mlps = shares.mlps;
        } else {
            effects.sweep.emplace(question, stack,
                                  method == WhyMethod::Patching
                                      ? askToPatchFrom(scene, question, context.job, context.sources)
                                      : nullptr);
        }
    } catch (const Error&) {
        effects.problem = std::current_exception();
    }
    return effects;
}

/// Adds to what an earlier result found of the same pass at the same position.
struct Finder {
    const Scene& scene;
    const Context& context;
    Findings found;

    Finder(const Scene& of, const std::shared_ptr<const Pass>& pass, const ModelView& view,
           const Context& with)
        : scene(of), context(with), found{pass, positionOnShow(*pass, view)} {
        for (const auto member : {&Result::findings, &Result::intactFindings}) {
            const Findings* earlier =
                context.previous != nullptr ? (context.previous->*member).get() : nullptr;
            if (earlier != nullptr && earlier->pass == pass && earlier->position == found.position) {
                found = *earlier;
            }
        }
        found.view = view;
        found.effects = nullptr;
        if (!found.asked && hasAnswer(*pass)) {
            found.asked = std::make_shared<const Asked>(askAt(*pass, found.position, context.job));
        }
    }

    int usualAnswer() const {
        const std::optional<int> written = tokenAnswering(*found.pass, found.position);
        return written ? *written : rankedIds(found.asked->logits, 1).front();
    }

    const Question& pose(int usual) {
        if (const std::tuple typed(scene.answer, scene.rival, usual); !found.posed || found.typed != typed) {
            found.typed = typed;
            found.posed = std::make_shared<const Posed>(posedBy(scene, *found.asked, usual));
            found.lens.clear();
            found.measured.clear();
            found.shifts.reset();
        }
        return found.posed->question;
    }

    void measure(Stack stack) {
        const WhyMethod method = methodOnShow(*found.pass, found.view, stack);
        const Question& question = found.posed->question;
        std::shared_ptr<const Effects>& kept =
            found.measured[{method, stack, method == WhyMethod::Patching ? scene.comparison : ""}];
        if (!kept || kept->pending()) {
            Effects effects = kept ? *kept : startEffects(scene, question, method, stack, context);
            if (effects.sweep) {
                effects.heads = effects.sweep->advance(question, context.job, context.sweptParts).effects();
            }
            kept = std::make_shared<const Effects>(std::move(effects));
        }
        found.effects = kept;
        std::erase_if(found.measured,
                      [&](const auto& entry) { // Each sentence that was typed on the way holds a pass.
                          return entry.second->method == WhyMethod::Patching &&
                                 std::get<std::string>(entry.first) != scene.comparison;
                      });
    }

    void addLens() {
        constexpr int shownCandidates = 4;
        if (found.view.step == ModelStep::Lens && found.view.everyPosition) {
            found.grid =
                found.grid
                    ? found.grid
                    : std::make_shared<const LensGrid>(lensGridOf(*found.pass, found.position, context.job));
        } else if (found.lens.empty()) {
            found.lens = logitLens(found.posed->question, shownCandidates, context.job);
        }
    }

    void addNextToken() {
        const Matrix& logits = found.asked->logits;
        if (!found.rankedIds) {
            found.rankedIds = std::make_shared<const std::vector<int>>(rankedIds(logits, logits.size()));
        }
        found.next = nextTokenOf(*found.asked, *found.rankedIds, scene);
    }
};

/// The steps that put a question. The answer and the order of the heads are those of the intact model, so
/// that they stay as they are while heads are switched off.
void addAnswers(Finder& own, Result& result, bool onlyOrder) {
    const ModelView& view = own.found.view;
    const Scene intactScene = withoutInterventions(result.scene);
    std::optional<Finder> other;
    Finder& intact =
        result.intactPass ? other.emplace(intactScene, result.intactPass, view, own.context) : own;
    const int usual = intact.usualAnswer();
    own.pose(usual);
    if (onlyOrder || view.step == ModelStep::Intervene) {
        const Question& question = intact.pose(usual);
        intact.measure(result.focus.stack);
        if (!onlyOrder && !own.found.shifts) {
            own.found.shifts = shiftsOf(question, *intact.found.pass, *result.pass, own.context.job);
        }
        own.found.effects = intact.found.effects;
    } else if (view.step == ModelStep::Why || (view.step == ModelStep::Head && view.seeksHead)) {
        own.measure(result.focus.stack);
    }
    if (!onlyOrder && view.step <= ModelStep::Why) {
        own.addLens();
    }
    result.intactFindings = other ? std::make_shared<const Findings>(std::move(other->found)) : nullptr;
}

HeadWork workOfHead(const Result& result, int query, const Job& job) {
    constexpr int shownWords = 5;
    const Question& question = result.findings->posed->question;
    const HeadAddress& focus = result.focus;
    const Matrix weights = result.trace.at(stages::weights(focus.head)).values.view().row(query);
    const Matrix values = valuesAfterOutput(*result.layer, focus.head);
    const auto listOf = [](const auto& numbers) {
        return std::vector<double>(numbers.data(), numbers.data() + numbers.size());
    };
    HeadWork work{query, listOf(weights), listOf(values.rowwise().norm().eval()),
                  listOf(handedOver(weights, values))};
    if (!obstacleToDirectPath(question.asked.model(), focus.stack) &&
        !result.scene.headsOff.contains(focus)) {
        const DirectPath direct(*question.asked.loaded, question.asked.stream);
        const Matrix parts = weights.row(0).asDiagonal() * values;
        work.shares = listOf(direct.sharesOf(parts, question));
        work.push = direct.pushesOf(parts.colwise().sum(), shownWords, job).front();
        labelForPlace(work.push.favoured, *result.pass, query);
        labelForPlace(work.push.opposed, *result.pass, query);
    }
    return work;
}

std::vector<int> sourcesOfHeads(const Result& result, int query) {
    const StackMaps& maps = result.maps();
    std::vector<int> sources(maps.pool == 1 ? maps.headCount() : 0);
    for (int head = 0; head < std::ssize(sources); ++head) {
        const Matrix shares = handedOver(maps.layers[result.focus.layer][head].weights.view().row(query),
                                         valuesAfterOutput(*result.layer, head));
        int key = 0;
        sources[head] = shares.row(0).maxCoeff(&key) > 0 ? key : -1;
    }
    return sources;
}

} // namespace

int queryOfFindings(const Result& result) {
    const int position = result.findings->position;
    if (const auto& posed = result.findings->posed; posed && result.findings->view.step >= ModelStep::Lens &&
                                                    result.pass->model->model.answers() == Answers::Span) {
        return passageOf(posed->question.asked.tokens)[posed->question.answer];
    }
    return result.focus.stack == Stack::Encoder && result.pass->stacks.size() > 1
               ? sourceOf(*result.pass, position)
               : position;
}

std::vector<RankedHead> Effects::ranked() const {
    std::vector<RankedHead> all;
    for (int layer = 0; layer < heads.rows(); ++layer) {
        for (int head = 0; head < heads.cols(); ++head) {
            all.push_back({layer, head, std::isnan(heads(layer, head)) ? 0 : heads(layer, head)});
        }
    }
    std::ranges::stable_sort(all, {}, [&](const RankedHead& each) { return -helpOf(each.score); });
    return all;
}

bool wantsFindings(const View& view) {
    return view.page == Page::Model || (view.page == Page::Heads && methodOf(view.order));
}

void addFindings(Result& result, const View& view, const Context& context) {
    const bool onlyOrder = view.page == Page::Heads;
    ModelView shown = view.model;
    shown.step = onlyOrder ? ModelStep::Why : modelStepOnShow(*result.pass, shown.step);
    shown.method = onlyOrder ? methodOf(view.order) : shown.method;
    shown.everyPosition =
        shown.everyPosition && leadsToWords(*result.pass->model, answeringStack(result.pass->model->model));
    Finder own(result.scene, result.pass, shown, context);
    Findings& found = own.found;
    if (shown.step < ModelStep::Lens) {
        found.climb = found.climb
                          ? found.climb
                          : std::make_shared<const Climb>(climbOf(*result.pass, found.position, context.job));
    } else if (shown.step == ModelStep::Generate) {
        own.addNextToken();
    } else if (found.asked) {
        addAnswers(own, result, onlyOrder);
    }
    if (!onlyOrder && shown.seeksHead && found.effects && found.effects->heads.size() > 0 &&
        !found.effects->pending()) {
        const RankedHead best = found.effects->ranked().front();
        result.focus = {result.focus.stack, best.layer, best.head};
        found.view.seeksHead = false;
    }
    result.findings = std::make_shared<const Findings>(std::move(found));
}

void addHeadWork(Result& result, const Job& job) {
    Findings found = *result.findings;
    if (found.view.step == ModelStep::Why || found.view.step == ModelStep::Head) {
        found.work = workOfHead(result, queryOfFindings(result), job);
    } else if (found.view.step == ModelStep::Blocks) {
        found.sources = sourcesOfHeads(result, queryOfFindings(result));
    }
    result.findings = std::make_shared<const Findings>(std::move(found));
}

} // namespace miradas
