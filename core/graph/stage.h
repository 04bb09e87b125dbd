#pragma once

#include "core/tensor/matrix.h"

#include <compare>
#include <string>
#include <variant>
#include <vector>

namespace miradas {

/// A stage of the whole layer (`concat`), or of one head (`weights` of head 0).
struct StageId {
    static constexpr int wholeLayer = -1;

    std::string name;
    int head = wholeLayer;

    /// As files spell it, with heads counted from 1: `head1.weights`.
    std::string text() const {
        return head == wholeLayer ? name : "head" + std::to_string(head + 1) + "." + name;
    }

    auto operator<=>(const StageId&) const = default;
};

struct Cell {
    StageId stage;
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
};

/// What a stage's rows or columns stand for.
enum class Axis { Queries, Keys, Features, Single };

// The operations. Each lists its input stages; `operations.cpp` computes and explains them.

/// Not computed in this layer: an embedding, a weight, a mask.
struct Given {};
/// left × right (or rightᵀ), plus a bias row if there is a third input.
struct Product {
    Layout layout = Layout::Plain;
};
/// input ÷ divisor.
struct Scale {
    float divisor = 1;
};
/// The sum of all inputs. Adding a mask is one.
struct Add {};
/// RoPE: turns dimensions m and m + width/2 by the angle (firstPosition + row) × frequencies[m].
struct Rotate {
    std::vector<float> frequencies;
    int firstPosition = 0;
};
/// Along each row of the input. The options are there to show what goes wrong with them.
struct Softmax {
    bool alongColumns = false;
    bool naive = false; ///< Neither subtracts the maximum nor looks out for a row that is all blocked.
};
/// Two inputs, cell by cell.
struct Multiply {};
/// Consecutive columns of the input.
struct Slice {
    int firstColumn = 0;
};
/// All inputs, equally wide, side by side.
struct Concat {};
/// The output of a head that was switched off: zeros.
struct SwitchedOff {};
/// Along each row: (input − mean) ÷ √(variance + ε) × gain + bias. The inputs are the values, a gain row
/// and, if there is one, a bias row.
struct Normalize {
    float epsilon = 1e-5F;
    bool centred = true; ///< False in RMSNorm, which takes the mean to be 0.
};
enum class Activation { Relu, Gelu, GeluTanh, Silu };
/// function(input), times the same cell of a second input in a gated MLP.
struct Activate {
    Activation function = Activation::Gelu;
};

using Operation = std::variant<Given, Product, Scale, Add, Rotate, Softmax, Slice, Concat, SwitchedOff,
                               Normalize, Activate, Multiply>;

struct Stage {
    StageId id;
    Operation operation;
    std::vector<StageId> inputs;
    Axis rows = Axis::Queries;
    Axis columns = Axis::Features;
    SharedMatrix values;
    float extent = 0; ///< The largest finite |value|; `Trace::add` fills it in.
};

} // namespace miradas
