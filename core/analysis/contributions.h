#pragma once

#include "core/attention/attend.h"
#include "core/graph/trace.h"

namespace miradas {

/// The part of a cell of `output` that comes through each head. With any bias they add up to the cell.
std::vector<double> headShares(const Trace& trace, int row, int column);

/// heads × d_model: what each head adds to one row of `output`, through its rows of W_O.
Matrix writtenByHeads(const Trace& trace, int row);

/// keys × d_model: each of a head's Values through its rows of W_O.
Matrix valuesAfterOutput(const TracedLayer& layer, int head);

/// Each weight times the length of that key's row of those `values`, as a share of its row's sum. After
/// Kobayashi, Kuribayashi, Yokoi and Inui (2020).
Matrix handedOver(const MatrixView& weights, const MatrixView& values);

/// One row of a head's output as a mix of value rows: row j is weight j × row j of V.
Matrix weightedValues(const Trace& trace, int head, int query);

} // namespace miradas
