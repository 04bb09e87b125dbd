#pragma once

#include "core/scene/evaluate.h"

namespace miradas {

// For a result whose pass has a `reference`.

SharedMatrix referenceOutput(const Result& result);

/// The largest difference between a token's output and the same token's in the reference; NaN if one is NaN.
double changeFromReference(const Result& result);

} // namespace miradas
