#pragma once

#include "core/model/predict.h"
#include "core/scene/open_model.h"

namespace miradas {

/// A scene as a model's input, before anything is run.
struct PreparedInput {
    std::shared_ptr<const LoadedModel> loaded;
    ModelInput input;
    Interventions interventions;
    Tokens tokens;                 ///< Of the text, the picture or the sound.
    std::vector<StackMaps> stacks; ///< With their tokens and masks, and no weights yet.
    std::optional<PatchedPicture> picture;
    /// Where the model answers: a decoder's last given token, the first mask token, a classifier's CLS or a
    /// tagger's first word.
    std::optional<int> answerPosition;
    std::optional<HeardSound> sound;
    Activations started; ///< Any pass that preparing it took, which another may `extend`.
};

/// Without `stacks`, and with the decoder fed only what the scene gives it.
PreparedInput readInput(const Scene& scene, const Job& job, const Sources& sources);

/// An encoder-decoder's decoder that is given nothing is fed what it generates greedily.
PreparedInput prepareInput(const Scene& scene, const Job& job, const Sources& sources);

/// A translation runs to its end, with room to spare; a continuation is only a taste.
int generationLimit(const LoadedModel& loaded, const ModelInput& input);

/// The words that keep a small translator from translating: it has one token for all that it does not know.
std::vector<std::string> untranslatable(const LoadedModel& loaded, const Tokens& text);

/// Whether the model is given the scene's text in its chat format.
bool chats(const Scene& scene, const LoadedModel& loaded);

} // namespace miradas
