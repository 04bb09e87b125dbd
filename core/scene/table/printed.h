#pragma once

#include "core/scene/table/grid.h"

#include <optional>

namespace miradas {

/// The rows of an array in brackets, as Python, NumPy and PyTorch print it; nothing if the text is not one.
std::optional<Grid> splitPrintedArray(std::string_view text);

} // namespace miradas
