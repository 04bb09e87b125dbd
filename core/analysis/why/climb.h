#pragma once

#include "core/analysis/why/reading.h"
#include "core/model/token_path.h"

namespace miradas {

/// Attention or an MLP, as one token goes through it. The matrices are one row each, but for `heads`.
struct Sublayer {
    LayerPlace place;
    bool mlp = false;
    SharedMatrix before;
    SharedMatrix added;
    SharedMatrix after;
    Matrix heads;         ///< In attention, what each head writes.
    SharedMatrix neurons; ///< In an MLP.
    // These are empty where the model cannot read the rows.
    Words saysBefore;
    Words favours;
    Words saysAfter;

    // The length of what is added, as a share of the stream's afterwards or, if that is less, before.
    float shareOfHead(int head) const { return heads.row(head).norm() / streamLength(); }
    float shareAdded() const { return added.view().norm() / streamLength(); }
    float streamLength() const { return std::max(before.view().norm(), after.view().norm()); }
    /// How many of the neurons are above 0.
    int activeNeurons() const { return static_cast<int>((neurons.view().array() > 0).count()); }
};

/// One token's way up a model.
struct Climb {
    /// In the order they are computed. An encoder-decoder's encoder has those of `sourceToken`.
    std::vector<Sublayer> sublayers;
    int sourceToken = 0;               ///< The one that cross-attention looks at most.
    Trace embedding;                   ///< The stages that make the first tower's input.
    SharedMatrix state;                ///< The top of the last tower, after any final norm.
    Normalize::RowSpread spread{0, 1}; ///< What that norm finds.

    // Each logit is `read` times one row. These are empty without an answer.
    Words likeliest;
    SharedMatrix
        read;    ///< The state as the prediction head's table meets it; for a span, the row of its start.
    Matrix rows; ///< For each of the likeliest, its row of that table; for a span, its token's state.

    /// The one there or, if that layer has no MLP, its attention.
    const Sublayer& at(LayerPlace place, bool mlp) const;
};

Climb climbOf(const Pass& pass, int position, const Job& job);

/// The token at which a decoder's position looks most, over all its cross-attention. Special tokens and
/// punctuation, on which idle heads rest, do not count.
int sourceOf(const Pass& pass, int position);

/// Some consecutive positions of a text, few enough to be read, that include the one asked about.
struct Stretch {
    int first = 0;
    int count = 0;

    static Stretch around(int position, int tokens, int most);
    bool has(int position) const { return position >= first && position < first + count; }
};

/// What the model would say at each of some positions, if it stopped after each layer.
struct LensGrid {
    Stretch stretch;
    std::vector<Words> layers; ///< One word for each position.
};

LensGrid lensGridOf(const Pass& pass, int position, const Job& job);

/// The token that the text has where a position's answer goes: the next or, in an encoder, its own.
std::optional<int> tokenAnswering(const Pass& pass, int position);

} // namespace miradas
