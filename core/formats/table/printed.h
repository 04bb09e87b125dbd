#pragma once

#include "core/formats/table/grid.h"

#include <optional>

namespace miradas {

struct PrintedArray {
    Grid grid;
    std::vector<std::string> comments; ///< The one after each row; empty unless every row has one.
};

/// An array in brackets, as Python, NumPy, PyTorch and MATLAB write it; nothing if the text is not one.
std::optional<PrintedArray> splitPrintedArray(std::string_view text);

} // namespace miradas
