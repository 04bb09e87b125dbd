#pragma once

#include "core/formats/table/table.h"

namespace miradas {

/// Moves the last row, and the last column, to the table's `totals` if it is both called and found to be the
/// sum or the mean of the others. The labels are as the file writes them.
void dropTotals(Table& table, std::string_view lastRowLabel, std::string_view lastColumnLabel);

} // namespace miradas
