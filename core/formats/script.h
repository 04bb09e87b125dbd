#pragma once

#include "core/analysis/evaluate.h"

namespace miradas {

enum class Dialect { NumPy, PyTorch };

/// A Python script that computes the layer in focus from its inputs, and prints `output` as JSON on its
/// last line. `note` goes in a comment at the top.
std::string scriptOf(const Result& result, Dialect dialect, const std::string& note);

/// The lines of that script that compute a step's stages.
std::vector<std::string> codeOfStep(const Result& result, Step step, Dialect dialect);

} // namespace miradas
