#pragma once

#include "core/model/model.h"

namespace miradas {

/// What a model reads.
struct ModelInput {
    std::vector<int> ids;       ///< The text; empty for a model of pictures or sound.
    std::vector<int> targetIds; ///< What an encoder-decoder's decoder is fed; if empty, the start token.
    SharedMatrix patches;       ///< From `prepareImage`, or from `spectrogramOf`.

    std::vector<int> types; ///< Of `ids`, in a pair of texts; if empty, all are 0.

    /// In a batch, which only `forward` takes, the lengths of the texts that follow one another in `ids`, and
    /// of those in `targetIds`. None is 0.
    std::vector<int> lengths;
    std::vector<int> targetLengths;

    bool operator==(const ModelInput&) const = default;
};

/// Fails with a `ModelProblem` if the model cannot take the input.
void requireFit(const Model& model, const ModelInput& input);
/// The part of that which needs no weights.
void requireWithinContext(const Model& model, int tokens);

/// The ids that a stack's queries stand for.
const std::vector<int>& queryIds(const Model& model, const ModelInput& input, Stack stack);
/// How many queries a stack has.
int queryCount(const Model& model, const ModelInput& input, Stack stack);

/// The queries and keys of each text of a batch; none if the input is one text.
std::vector<Band> sentencesOf(const Model& model, const ModelInput& input, Stack stack);

/// The first layer's input, for the tokens from `first` on: the sum of `embedding` and any `position` and
/// `type`, which is recorded as `sum`, and then any norm of it, which is `x`.
Node embed(const Recorder& record, const Model& model, const ModelInput& input, Stack stack, int first,
           Site sum);

} // namespace miradas
