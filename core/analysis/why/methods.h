#pragma once

#include "core/analysis/why/question.h"

// The ways to answer a `Question`. A `stack` must be one that the model has.

namespace miradas {

/// What the model would say after a layer, if the later ones were left out.
struct LensLayer {
    std::vector<Candidate> candidates;
    float answerProbability = 0;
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

/// What a head's output, at the place of the answer, adds to each logit by that same direct path, less the
/// mean. `layer` is the trace of the head's layer.
Matrix writtenLogits(const Question& question, Stack stack, const Trace& layer, int head,
                     const Job& job = {});

/// layers × heads: the change of the measure when that head's output is zero at every position.
Matrix ablation(const Question& question, Stack stack, const Job& job = {});

/// The pass of the scene's second sentence.
Asked askToPatchFrom(Scene scene, const Question& question, const Job& job, const Sources& sources);

/// As `ablation`, when the head's output is the one that it had in the `other` pass, of as many tokens.
Matrix patching(const Question& question, const Asked& other, Stack stack, const Job& job = {});

} // namespace miradas
