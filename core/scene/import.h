#pragma once

#include "core/formats/table/table.h"
#include "core/scene/scene.h"

namespace miradas {

/// What 1 or True does in a mask. Libraries disagree.
enum class MaskTruth { Allows, Blocks };

/// What the user has said, and an import may therefore neither change nor guess.
struct Stated {
    bool text = false;
    bool width = false;
    bool heads = false;
    std::optional<MaskTruth> truth;
    bool keyWidth = false;
    bool valueWidth = false;
    bool moreWeights = false; ///< Whether W_Q is about to be imported too.
    bool transposed = false;  ///< Whether a W is outputs × inputs, as `nn.Linear` stores it.
};

/// How a table's labels met the sentence.
struct Placement {
    bool ignoresLabels = false;      ///< None of them is a token, so the numbers were taken in their order.
    std::vector<std::string> unused; ///< The labels that no token has now.
};

/// Replaces one of the `editableMatrices`. A failure leaves the scene as it was.
Placement importTable(Scene& scene, const std::string& name, const Table& table, const Stated& stated = {});

} // namespace miradas
