#pragma once

#include "core/model/topology.h"

#include <QString>

#include <span>
#include <string_view>

namespace miradas {

/// What a head of a shipped model was measured to do, on the first 1,000 held-out sentences of its task.
struct ShippedHead {
    /// Where it looks. `Clue` is the noun to agree with or, in cross-attention, the word being translated.
    enum class Target { Previous, Next, Self, Clue };

    std::string_view model;
    Stack stack;
    int layer; ///< From 0, like `head`.
    int head;
    Target target;
    int share;              ///< Of its weight, in per cent.
    double accuracy;        ///< The model's, in per cent.
    double accuracyWithout; ///< With this head switched off.
};

/// The heads that give a target at least 40 % of their weight.
std::span<const ShippedHead> shippedHeads();

/// Two sentences on one of those heads; empty for any other.
QString shippedHeadNote(const QString& model, Stack stack, int layer, int head);

} // namespace miradas
