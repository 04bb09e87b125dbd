#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace miradas {

/// The steps in which the window goes through a layer. `Norm`, `Rotation`, `Capping`, `Dropout` and those
/// after `Output` are there only in the scenes that have them.
enum class Step {
    Input,
    Projection,
    Split,
    Norm,
    Rotation,
    Scores,
    Scaling,
    Capping,
    Mask,
    Softmax,
    Dropout,
    Values,
    Heatmaps,
    Concat,
    Output,
    Residual,
    Mlp,
    Contrast
};

/// What a matrix is, which decides its colour in cells, formulas and prose.
enum class Role { Neutral, Query, Key, Value, Attention, Output };

/// What a stage's rows or columns stand for.
enum class Axis { Queries, Keys, Features, Single };

class StageKind;

/// A stage of the whole layer (`concat`), or of one head (`weights` of head 0).
struct StageId {
    static constexpr int wholeLayer = -1;

    std::string name;
    int head = wholeLayer;

    /// As files spell it, with heads counted from 1: `head1.weights`.
    std::string text() const {
        return head == wholeLayer ? name : "head" + std::to_string(head + 1) + "." + name;
    }
    /// Whether it has that name, in whichever head.
    bool is(const StageKind& kind) const;
    auto operator<=>(const StageId&) const = default;
};

struct Cell {
    StageId stage;
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
};

/// As formulas write it. A head's stage has the head's number for its subscript.
struct StageSymbol {
    const char* letter;
    const char* subscript = "";
    const char* mark = "";
};

struct StageFacts {
    std::string_view name;
    Step step; ///< The one that computes it, or that first uses it.
    Role role;
    StageSymbol symbol;
    Axis rows = Axis::Queries;
    Axis columns = Axis::Features;
};

/// A place in a layer's computation. Without a kind it has no name, and no trace keeps it.
struct Site {
    const StageKind* kind = nullptr;
    int head = StageId::wholeLayer;

    operator StageId() const;
};

/// The declaration of a stage. A recorder takes nothing else, so no stage can lack one. It must be a global.
class StageKind : public StageFacts {
public:
    StageKind(const StageKind&) = delete;
    StageKind& operator=(const StageKind&) = delete;

    bool ofHead() const { return m_ofHead; }

protected:
    StageKind(const StageFacts& facts, bool ofHead);
    ~StageKind() = default;

private:
    bool m_ofHead;
};

struct LayerStage : StageKind {
    explicit LayerStage(const StageFacts& facts) : StageKind(facts, false) {}

    operator Site() const { return {this}; }
    operator StageId() const { return Site{this}; }
};

struct HeadStage : StageKind {
    explicit HeadStage(const StageFacts& facts) : StageKind(facts, true) {}

    Site operator()(int head) const { return {this, head}; }
};

const std::vector<const StageKind*>& declaredStages();

/// The first that is declared with that name. Those that share one differ only in their step. Throws if there
/// is none.
const StageKind& kindOf(const StageId& stage);

} // namespace miradas
