#pragma once

#include "core/graph/stage.h"
#include "core/model/topology.h"

#include <optional>
#include <set>

namespace miradas {

enum class Page { Steps, Heads, Lab, Lessons, Model };

/// `Handed` is one head's weights times the size of what each Value hands over, as shares of each row.
enum class MapKind { Head, Mean, Rollout, Handed };
enum class Panel { Map, Lines, Text, Prediction, Compare, Path };

/// How an answer is explained. All but the last give each head a number.
enum class WhyMethod { Attribution, Ablation, Patching, Lens };
/// By layer; by one of the measured patterns, in the order of `Pattern`; by the weight of the selected pair;
/// by each head's part in the answer, in the order of `WhyMethod`; or by how well it follows a sound.
enum class HeadOrder {
    Layer,
    Previous,
    Next,
    Self,
    First,
    Repeated,
    Induction,
    Entropy,
    Pair,
    Attribution,
    Ablation,
    Patching,
    Alignment
};

constexpr std::optional<WhyMethod> methodOf(HeadOrder order) {
    const int method = static_cast<int>(order) - static_cast<int>(HeadOrder::Attribution);
    return method >= 0 && order != HeadOrder::Alignment ? std::optional(static_cast<WhyMethod>(method))
                                                        : std::nullopt;
}

/// What the page of heads needs computed.
struct SurveyOptions {
    MapKind map = MapKind::Head;
    Panel panel = Panel::Map;
    bool mergeWords = false;
    bool hideSpecial = false;
    bool hideFirst = false;

    bool showsOneHead() const { return map == MapKind::Head || map == MapKind::Handed; }

    bool operator==(const SurveyOptions&) const = default;
};

/// The steps of the page of the whole model. `Blocks` stands for each layer's attention and MLP in turn.
enum class ModelStep {
    Text,
    Embeddings,
    Blocks,
    Norm,
    Logits,
    Probabilities,
    Lens,
    Why,
    Head,
    Intervene,
    Generate
};

struct ModelView {
    ModelStep step = ModelStep::Text;
    bool mlp = false; ///< In `Blocks`, the MLP of the layer in focus, and not its attention.
    std::optional<int>
        position; ///< The token that is followed and asked; by default, where the model answers.
    std::optional<WhyMethod> method; ///< By default attribution or, where that does not apply, ablation.
    bool everyPosition = false;      ///< Whether the lens is at all of them.
    bool seeksHead = true;           ///< Whether the focus is still to go to the head that matters most.
    bool paused = false;             ///< Whether a sweep of the heads was cancelled.

    bool operator==(const ModelView&) const = default;
};

enum class Lab { Scaling, Cache, Flash, Cost, Training };

struct LabView {
    Lab lab = Lab::Scaling;
    int step = 0;
    int tile = 2;   ///< FlashAttention's tile, in tokens.
    int preset = 0; ///< Whose sizes the costs are for.
    int length = 1024;
    int draw = 0; ///< Counts the samples or the measurements asked for.

    bool operator==(const LabView&) const = default;
};

inline constexpr int maxDecimals = 6;

/// Where the user is looking. It changes no number.
struct View {
    Step step = Step::Input;
    HeadAddress focus;
    std::optional<Cell> pinned;
    Page page = Page::Steps;

    bool overview = false;   ///< The whole flow, in place of the step.
    bool plane = false;      ///< Queries and keys as arrows, where d_k is 2.
    bool code = false;       ///< The step's line of code, in place of the arithmetic.
    bool painting = false;   ///< A click on the mask changes it.
    bool concealed = false;  ///< The step's answer is kept from the class,
    std::set<Cell> revealed; ///< but for these cells.

    SurveyOptions survey;
    HeadOrder order = HeadOrder::Layer;
    int sharedWord = 0; ///< Which of the words that two sentences share is charted, from the last.

    LabView lab;

    bool follows = false;        ///< The steps of one word, in place of the matrices.
    std::optional<int> word;     ///< The query that is followed, if the user chose one.
    std::optional<int> decimals; ///< Of the steps' numbers; otherwise as many as each matrix needs.
    ModelView model;
    bool seeksAligned = false; ///< Whether the focus is still to go to the head that best follows a sound.

    bool operator==(const View&) const = default;
};

} // namespace miradas
