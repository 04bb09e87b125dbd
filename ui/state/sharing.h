#pragma once

#include "core/scene/scene.h"

namespace miradas {

// A file that is saved may be passed on, so it holds what its scene shows and nothing about its author.

/// Without a picture or a model that is not on show.
Scene withoutUnused(Scene scene);

/// Its picture has no metadata, a model that Miradas trained is inside it, and a path under the home folder
/// starts with `~`.
Scene anonymous(Scene scene);

/// Undoes the `~` of `anonymous`.
std::string withHomeFolder(const std::string& model);

} // namespace miradas
