#pragma once

#include "core/scene/pass.h"
#include "core/scene/scene.h"

namespace miradas {

/// Runs the one layer of a scene whose weights are invented or designed.
Pass runToy(const Scene& scene, const Job& job);

} // namespace miradas
