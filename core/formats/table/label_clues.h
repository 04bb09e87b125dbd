#pragma once

#include "core/formats/table/grid.h"

#include <optional>
#include <span>

namespace miradas {

// What tells labels from data in a table's first row and column, and the doubts that are refused.

using CellSpan = std::span<const std::string_view>;

std::vector<std::string_view> columnOf(const Grid& grid, int column);

/// Whether the cells are 0, 1, 2… or 1, 2, 3…, written as whole numbers.
bool counts(CellSpan cells);

/// Whether a corner cell says what the labels are, as `token` and `pos` do.
bool namesLabels(std::string_view corner);

/// Whether cells without numbers are names, and not marks for missing values.
bool readAsNames(CellSpan cells);

/// Fails if what was taken for labels is numbers that label nothing. The grid no longer has its header.
void checkLabelsAreNoData(const Grid& grid, const std::optional<GridRow>& header, int firstCell);

/// Fails if the first row or column of the numbers counts, and something else sets it apart from the rest.
void checkDataAreNoLabels(const Grid& grid, bool hasHeader, int firstCell);

} // namespace miradas
