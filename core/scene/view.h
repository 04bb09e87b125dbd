#pragma once

#include "core/attention/stage.h"
#include "core/model/stack.h"

#include <optional>

namespace miradas {

enum class Step {
    Input,
    Projection,
    Split,
    Scores,
    Scaling,
    Mask,
    Softmax,
    Values,
    Heatmaps,
    Concat,
    Output
};

/// The head on show, counted from 0. Whatever is out of range stands for the nearest that exists.
struct Focus {
    Stack stack = Stack::Cross;
    int layer = 0;
    int head = 0;

    auto operator<=>(const Focus&) const = default;
};

/// Where the user is looking. It changes no number.
struct View {
    Step step = Step::Input;
    Focus focus;
    std::optional<Cell> pinned;

    bool operator==(const View&) const = default;
};

} // namespace miradas
