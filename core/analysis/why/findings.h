#pragma once

#include "core/analysis/why/methods.h"
#include "core/analysis/why/next_token.h"
#include "core/analysis/why/shifts.h"
#include "core/scene/view.h"

namespace miradas {

struct Result;
struct Context;

/// The question that a scene puts to its model.
struct Posed {
    Question question;
    std::vector<Candidate> candidates;       ///< The most probable, with the answer and its rival among them.
    std::vector<std::string> candidateTexts; ///< What to type for each.
    std::exception_ptr problem; ///< Why what was typed is no answer. The usual one is then explained.
};

struct RankedHead {
    int layer = 0;
    int head = 0;
    float score = 0;
};

/// Each head's part in the answer, by one method.
struct Effects {
    WhyMethod method = WhyMethod::Attribution;
    Stack stack = Stack::Decoder;
    Matrix heads;            ///< layers × heads; empty if the method does not apply.
    std::vector<float> mlps; ///< With attribution, each layer's share.
    std::optional<Sweep> sweep;
    std::exception_ptr problem; ///< Why it does not apply.

    bool has(int layer, int head) const { return heads.size() > 0 && (!sweep || sweep->has(layer, head)); }
    bool pending() const { return sweep && !sweep->finished(); }
    /// Positive if a head with that number helps the answer. Without a helper, the measure falls.
    float helpOf(float number) const { return sweep ? -number : number; }
    /// From the head that helps the answer most to the one that hinders it most.
    std::vector<RankedHead> ranked() const;
};

/// What one head reads and writes at one position. The lists have a number for each key.
struct HeadWork {
    int query = 0;
    std::vector<double> weights;
    std::vector<double> sizes;  ///< Of each Value after W_O.
    std::vector<double> handed; ///< Weight × size, as shares of their sum.
    std::vector<double> shares; ///< Of the measure. They add up to the head's attribution; empty without one.
    DirectPath::Push push;
};

/// What the page of the whole model shows. A part is there if this step or an earlier one needed it.
struct Findings {
    std::shared_ptr<const Pass> pass;
    int position = 0;
    ModelView view; ///< With the step that is on show.

    std::shared_ptr<const Asked> asked; ///< Null if the pass has no answer.
    std::shared_ptr<const Climb> climb;
    std::shared_ptr<const LensGrid> grid;
    std::shared_ptr<const std::vector<int>> rankedIds;
    std::optional<NextToken> next;

    // These hold for one question.
    std::tuple<std::string, std::string, int> typed; ///< The answer, its rival and the usual answer.
    std::shared_ptr<const Posed> posed;
    std::vector<LensLayer> lens;
    std::map<std::tuple<WhyMethod, Stack, std::string>, std::shared_ptr<const Effects>> measured;
    std::shared_ptr<const Effects> effects; ///< Those of `measured` that this step shows, if it shows any.
    std::optional<Shifts> shifts;
    std::optional<HeadWork> work;
    /// For each head of the layer in focus, the key that it takes most from, or −1. Empty if maps are pooled.
    std::vector<int> sources;
};

/// The followed token among the queries of the stack in focus: in a translator's encoder, its `sourceOf`.
/// Where a span is explained, it is the token that starts it.
int queryOfFindings(const Result& result);

/// Whether that view shows findings, or is ordered by them.
bool wantsFindings(const View& view);

/// Gives a result, which has its passes and its stack, all its findings but the work of the head in focus.
void addFindings(Result& result, const View& view, const Context& context);

/// The rest, once the layer and the head in focus are traced.
void addHeadWork(Result& result, const Job& job);

} // namespace miradas
