#pragma once

#include "core/analysis/evaluate.h"

namespace miradas {

// For a result whose pass has a `reference`.

SharedMatrix referenceOutput(const Result& result);

/// The largest difference between a token's output and the same token's in the reference; NaN if one is NaN.
double changeFromReference(const Result& result);

/// The weight of the head in focus that a mistake changes most; none if there is no mistake or change, or if
/// the maps are too large to search in every frame.
std::optional<Cell> mostChangedWeight(const Result& result);

} // namespace miradas
