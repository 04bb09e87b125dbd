#pragma once

#include "core/attention/attend.h"

namespace miradas {

/// down(f(up(x))), or down(f(gate(x)) × up(x)).
struct Mlp {
    Linear up;
    std::optional<Linear> gate;
    Activate activation;
    Linear down;
    Norm norm;
};

/// Whether a norm comes before each branch or after each addition.
enum class NormPlace { Before, After };

/// Attention and then an MLP, each added to the residual stream. A toy can build one in memory.
struct Block {
    Attention attention;
    Norm attentionNorm;
    std::optional<Mlp> mlp; ///< Absent where cross-attention follows, whose block has it.
    NormPlace normPlace = NormPlace::Before;
};

/// The residual stream after the block, or nothing if the observer wants `weightsOnly`. Cross-attention reads
/// `xKeyValue`. A trace receives, beside the stages of `attend`:
///
///     norms before                        norms after
///     x = Norm(residual)                  x = residual
///     y = residual + output               y = x + output
///     y_norm = Norm(y)                    y_norm = Norm(y)
///     mlp_hidden = y_norm · w_up          the same
///     mlp_gate = y_norm · w_gate
///     mlp_activated
///     mlp_output = mlp_activated · w_down
///     z = y + mlp_output                  z = y_norm + mlp_output
///                                         z_norm = Norm(z)
///
/// A `residual` or `x` that is already in the trace is kept, so a caller can record how it was made.
SharedMatrix runBlock(const Block& block, const SharedMatrix& residual, const SharedMatrix& xKeyValue = {},
                      const Observer& observer = {});

/// The first part of `runBlock`: `x`, which attention projects.
SharedMatrix attentionInput(const Block& block, const SharedMatrix& residual, Trace* trace,
                            Tape* tape = nullptr);

/// Norm(`input`). A trace, which must hold `inputName`, receives `name`, `name`_gain and any `name`_bias.
SharedMatrix normalized(const Norm& norm, const SharedMatrix& input, const std::string& name,
                        const std::string& inputName, Trace* trace, Tape* tape = nullptr);

} // namespace miradas
