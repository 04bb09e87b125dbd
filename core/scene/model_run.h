#pragma once

#include "core/model/forward.h"
#include "core/scene/open_model.h"

namespace miradas {

/// A scene as a model's input, before anything is run.
struct PreparedInput {
    std::shared_ptr<const LoadedModel> loaded;
    ModelInput input;
    Interventions interventions;
    std::vector<StackMaps> stacks; ///< With their tokens and masks, and no weights yet.
    std::optional<PatchedPicture> picture;
};

/// Without a target, an encoder-decoder's decoder is fed what it generates greedily.
PreparedInput prepareInput(const Scene& scene, const Job& job, const Sources& sources);

/// A causal model computes only the tokens after those that it shares with the `earlier` pass.
Pass runModel(const Scene& scene, const Job& job, const Sources& sources, const Pass* earlier = nullptr);

/// What the scene's model predicts. Fails if it predicts nothing, or needs a masked token and has none.
Prediction predict(const Scene& scene, const Job& job, const Sources& sources);

} // namespace miradas
