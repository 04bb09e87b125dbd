#pragma once

#include "core/scene/model_input.h"

namespace miradas {

/// A causal model computes only the tokens after those that it shares with the `earlier` pass.
Pass runModel(const Scene& scene, const Job& job, const Sources& sources, const Pass* earlier = nullptr);

} // namespace miradas
