#pragma once

#include "core/attention/attention.h"

#include <functional>

namespace miradas {

/// What FlashAttention keeps for each query in place of its row of scores.
struct RunningSoftmax {
    Matrix maximum; ///< queries × 1, of the scores seen so far.
    Matrix sum;     ///< queries × 1, of their exponentials less that maximum.
    Matrix output;  ///< queries × d_k, the values weighted by those exponentials.
};

struct Tile {
    int firstQuery = 0;
    int firstKey = 0;
    Matrix scores;     ///< Scaled and masked.
    Matrix correction; ///< For each of its queries, the factor by which the earlier sum and output shrank.
};

/// One head's output, computed a tile of scores at a time so that no more of them exist at once. It scales
/// and caps them as `attention` does. `added` (mask and bias) is queries × keys, or empty. `onTile` sees the
/// state after each tile.
Matrix attendTiled(const MatrixView& q, const MatrixView& k, const MatrixView& v, const Attention& attention,
                   const SharedMatrix& added, int tileSide,
                   const std::function<void(const Tile&, const RunningSoftmax& state)>& onTile = {});

} // namespace miradas
