#pragma once

#include "core/model/layer_run.h"

namespace miradas {

/// What one layer does to one token's row of the residual stream. All but `heads` are one row.
struct LayerWrites {
    LayerPlace place;
    SharedMatrix input;
    Matrix heads;           ///< heads × d_model: what each writes, through its rows of W_O.
    SharedMatrix attention; ///< Their sum, with any bias.
    SharedMatrix joined;    ///< The stream once that is added.
    SharedMatrix neurons;   ///< The MLP's activations. This and the next are empty without an MLP.
    SharedMatrix mlp;
    SharedMatrix output; ///< The stream as the next layer receives it.
};

/// Where the pass has kept the layer's keys and values, only that token is computed again.
LayerWrites writesAt(const Model& model, const Activations& pass, LayerPlace place, int token,
                     const Job& job = {});

/// The same for every layer of the tower where that stack is.
std::vector<LayerWrites> pathOfToken(const Model& model, const Activations& pass, Stack stack, int token,
                                     const Job& job = {});

/// Rows of d_v numbers, such as a head's output or its Values, times that head's rows of W_O.
Matrix throughOutput(const Weights& output, int head, const MatrixView& rows);

/// The stage that holds the stream after a block's attention, or after its MLP.
Site streamAfter(const Block& block, bool mlp);

/// The pass as if the decoder had been given only its first `count` tokens.
Activations firstTokensOf(const Model& model, Activations pass, int count);

} // namespace miradas
