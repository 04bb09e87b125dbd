#pragma once

#include "core/formats/table/grid.h"

namespace miradas {

/// Tells titles, labels and numbers apart.
Table labelledTable(Grid grid, TableContent content, std::optional<LabelSides> labels);

} // namespace miradas
