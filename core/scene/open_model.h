#pragma once

#include "core/model/model.h"
#include "core/scene/pass.h"
#include "core/text/tokenizer/tokenizer.h"

namespace miradas {

/// The scene's model.  A text
/// that is too long for it is refused before the weights are read.
std::shared_ptr<const LoadedModel> openModel(const Scene& scene, const Job& job, const Sources& sources);

/// The checkpoint in a folder if Miradas trained it, and otherwise none.
CarriedCheckpoint trainedCheckpointIn(const std::filesystem::path& folder);

} // namespace miradas
