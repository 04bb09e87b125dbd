#pragma once

#include "core/formats/table/table.h"

namespace miradas {

bool isNpy(std::string_view bytes);

/// Reads a NumPy file of floats, integers or booleans. Leading dimensions of 1 are dropped, and a vector is
/// one row.
SharedMatrix readNpy(std::string_view bytes, TableContent content);

} // namespace miradas
