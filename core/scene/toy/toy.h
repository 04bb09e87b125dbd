#pragma once

#include "core/scene/pass.h"

namespace miradas {

/// Runs the one layer of a scene whose weights are invented or designed.
Pass runToy(const Scene& scene, const Job& job, const Sources& sources);

} // namespace miradas
