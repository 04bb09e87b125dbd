#pragma once

#include "core/attention/attend.h"
#include "core/attention/mask.h"
#include "core/graph/ops/activate.h"

namespace miradas {

/// How attention or an MLP joins the residual stream. Each part is there or not:
///
///     stream = afterSum(stream + scale × afterBranch(branch(before(stream))))
struct Branch {
    std::optional<Norm> before;
    std::optional<Norm> afterBranch;
    SharedMatrix scale; ///< 1 × d_model, or empty.
    std::optional<Norm> afterSum;
};

/// down(f(up(x))), or down(f(gate(x)) × up(x)).
struct Mlp {
    Linear up;
    std::optional<Linear> gate;
    Activate activation;
    Linear down;
    Branch branch;
    bool parallel =
        false; ///< Whether it reads the stream as attention did, and not what attention made of it.
};

/// Attention and then an MLP, each added to the residual stream.
struct Block {
    Attention attention;
    std::optional<Branch> branch; ///< Absent in a toy that is attention alone, without a stream.
    std::optional<Mlp> mlp;       ///< Absent where cross-attention follows, whose block has it.
    MaskRules rules;              ///< From which a pass makes the attention's mask, once it knows the length.

    /// What its input is called.
    Site input() const {
        return branch && (branch->before || branch->afterSum) ? stages::residual : stages::x;
    }
};

/// How much of a block is computed.
enum class Reach { Weights, Attention, Block };

/// The residual stream after the block. With a lesser reach, the attention's output or nothing.
/// Cross-attention reads `source`.
Node runBlock(const Recorder& record, const Block& block, const Node& stream,
              const std::optional<Node>& source = {}, KeyValueCache* cache = nullptr,
              Reach reach = Reach::Block);

} // namespace miradas
