#pragma once

#include "core/base/job.h"
#include "core/graph/tape.h"
#include "core/graph/trace.h"

namespace miradas {

/// A matrix on its way through a computation.
struct Node {
    StageValues values;
    Site site;
    int place = Tape::constant; ///< On the tape, if there is one.
};

/// Something done to a stage as soon as it is computed, so that all that follows feels it.
struct Intervention {
    static constexpr int everyCopy = -1;

    StageId stage;
    Operation change; ///< One of `interventions/`. Its one input is the stage as it was.
    int copy = everyCopy;

    bool operator==(const Intervention&) const = default;
};

/// The columns of a matrix that holds every head, side by side.
struct HeadSplit {
    int heads = 1;
    int width = 1;
    int sharing = 1; ///< How many consecutive heads have the same columns.

    int firstColumn(int head) const { return head / sharing * width; }
};

/// How a stage came about.
struct Origin {
    Operation operation;
    std::vector<Site> inputs;
};

/// Every line of a layer's mathematics goes through this. It applies any intervention on that stage, keeps
/// the stage if it is wanted and notes it for gradients. The members may be set in any combination.
struct Recorder {
    Job job;
    Trace* trace = nullptr;
    Tape* tape = nullptr;
    std::vector<Intervention> interventions;
    int copies = 1; ///< Of the input, one under another, each with its own interventions.
    /// Receives each head's queries × keys weights, from several threads at once.
    std::function<void(int head, const MatrixView& weights)> onWeights;
    /// In a causal layer, the trace of a text whose first `reusedRows` tokens were the same. Their rows of
    /// the costly stages are copied from it.
    const Trace* earlier = nullptr;
    int reusedRows = 0;

    /// A parameter, a mask or an input. All copies share it.
    Node given(Site site, StageValues values) const;
    /// What was computed elsewhere, under its name in this layer.
    Node adopt(Site site, Node node) const;
    Node operator()(Site site, const Operation& operation, const std::vector<Node>& inputs) const;

    // For work that is done for many stages at once, by an operation without a site.

    /// Names what is already computed.
    Node settle(Site site, Node node, const std::function<Origin()>& origin) const;
    /// Names each head's columns of it.
    Node settleHeads(const HeadStage& kind, Node all, HeadSplit split,
                     const std::function<Origin(int head)>& origin) const;
    /// Names what one copy has in `values` at this moment, which an intervention changes in place. Says
    /// whether one did.
    bool settleInPlace(Site site, MatrixSpan values, int copy, const std::function<Origin()>& origin) const;

    bool intervenesOn(Site site) const;
    /// The leading rows of a stage that need not be computed again; there may be none.
    SharedMatrix reusedRowsOf(Site site) const;
};

} // namespace miradas
