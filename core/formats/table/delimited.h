#pragma once

#include "core/formats/table/grid.h"

namespace miradas {

/// Cuts CSV-like UTF-8 text at the separator that its `sep=` line names, or else at the one that yields the
/// most numbers. Empty rows, and empty cells at the end of a row, are left out.
Grid splitDelimited(std::string_view text, TableContent content);

} // namespace miradas
