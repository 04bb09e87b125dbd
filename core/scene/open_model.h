#pragma once

#include "core/model/model.h"
#include "core/scene/pass.h"
#include "core/text/tokenizer/tokenizer.h"

namespace miradas {

struct LoadedModel {
    Model model;
    std::optional<Tokenizer> tokenizer; ///< Absent in an image model.
    bool knowsSmallGrammar = false;     ///< Whether it was trained here, on whole words or letters.
};

/// The scene's model. Asking again is free for the last one loaded, and for any that is still in use. A text
/// that is too long for it is refused before the weights are read.
std::shared_ptr<const LoadedModel> openModel(const Scene& scene, const Job& job, const Sources& sources);

/// The checkpoint in a folder if Miradas trained it, and otherwise none.
CarriedCheckpoint trainedCheckpointIn(const std::filesystem::path& folder);

} // namespace miradas
