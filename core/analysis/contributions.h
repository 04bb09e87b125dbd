#pragma once

#include "core/graph/trace.h"

namespace miradas {

/// The part of a cell of `output` that comes through each head. With any bias they add up to the cell.
std::vector<double> headShares(const Trace& trace, int row, int column);

/// heads × d_model: what each head adds to one row of `output`, through its rows of W_O.
Matrix writtenByHeads(const Trace& trace, int row);

/// One row of a head's output as a mix of value rows: row j is weight j × row j of V.
Matrix weightedValues(const Trace& trace, int head, int query);

} // namespace miradas
