#pragma once

#include "core/model/predict.h"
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

/// A scene's model after a pass, and the place where it gives its answer.
struct Asked {
    std::shared_ptr<const LoadedModel> loaded;
    Tokens tokens; ///< Of the text or the picture.
    Activations pass;
    int position = 0; ///< Of the last token, of the first mask token, or of a picture's CLS.

    const Model& model() const { return loaded->model; }
    Matrix logits(const Job& job) const { return logitsOf(model(), pass, position, job); }
    /// A token as it would read in that place, or a class.
    std::string label(int id) const;
    std::vector<Candidate> candidates(const Matrix& ofAll, int count) const;
};

/// Fails if the scene's model predicts nothing, or needs a masked token and has none.
Asked ask(const Scene& scene, const Job& job, const Sources& sources);

struct PredictionOptions {
    int candidates = 10;
    std::optional<int> generated; ///< The most tokens of the continuation; by default, a taste of it.
    std::optional<Sampling> sampling;
};

Prediction predict(const Scene& scene, const Job& job, const Sources& sources,
                   const PredictionOptions& options = {});

} // namespace miradas
