#pragma once

#include "core/analysis/why/question.h"
#include "core/model/token_path.h"

namespace miradas {

// The ways to answer a `Question`. A `stack` must be one that the model has.

/// What the model would say after a layer, if the later ones were left out.
struct LensLayer {
    std::vector<Candidate> candidates;
    float answerProbability = 0;
    float rivalProbability = 0;
    float measure = 0;
};

/// For each layer of the tower that gives the answer.
std::vector<LensLayer> logitLens(const Question& question, int candidates, const Job& job = {});

/// What each part writes straight into the measure, through the final norm at this pass's own scale.
struct Attribution {
    Matrix heads;            ///< layers × heads.
    std::vector<float> mlps; ///< For each layer. They are part of the rest.
    float rest = 0;          ///< With the heads, it adds up to the measure.
};

/// Fails unless what the heads write reaches the final norm as it is.
Attribution attribution(const Question& question, Stack stack, const Job& job = {});

/// The change of the measure when each head's output is, at every position, zero (ablation) or what it was in
/// the `other` pass (patching). It is worked out a few heads at a time and from the last layer down, because
/// only the layers from a head's own on are run again.
class Sweep {
public:
    /// The other pass must have as many tokens.
    Sweep(const Question& question, Stack stack, std::shared_ptr<const Asked> other = {});

    /// layers × heads, with 0 for those that it does not have yet.
    const Matrix& effects() const { return m_effects; }
    bool has(int layer, int head) const {
        return (m_effects.rows() - 1 - layer) * m_effects.cols() + head < m_done;
    }
    bool finished() const { return m_done == m_effects.size(); }

    /// Does so many parts of the work or, by default, all that is left. It must be given the same question.
    Sweep& advance(const Question& question, const Job& job = {}, std::optional<int> parts = {});

private:
    Stack m_stack;
    std::shared_ptr<const Asked> m_other;
    Matrix m_effects;
    int m_done = 0;
};

/// The pass of the scene's second sentence, followed by the same generated tokens.
std::shared_ptr<const Asked> askToPatchFrom(Scene scene, const Question& question, const Job& job,
                                            const Sources& sources);

} // namespace miradas
