#pragma once

#include "core/analysis/steps.h"
#include "core/graph/explanation.h"
#include "ui/figures/equation.h"
#include "ui/figures/prose.h"

namespace miradas {

/// A result as it is being looked at: the selected cell, its arithmetic, and its stages ready to draw.
class Exhibit {
public:
    /// A `hovered` cell takes the place of the pinned one, and what differs from `earlier` is marked. The
    /// results must outlive the exhibit.
    Exhibit(const Result& shown, View where, const std::optional<Cell>& hovered = {},
            const Result* earlier = nullptr);

    const Result& result;
    const Trace& trace;
    View view;
    QStringList queries;
    QStringList keys;
    Cell selected;
    /// Absent if the selected cell's head is too large to have been traced along with the one in focus.
    std::optional<Explanation> explanation;
    int head;      ///< In focus.
    int query = 0; ///< The row being followed.
    int key = 0;   ///< The selected key, or the one that `query` looks at most.
    const Result* before;
    bool pointed = false;  ///< Whether the user chose the selected cell.
    bool guessing = false; ///< Whether part of the step's answer is still kept from the class.

    StageId ofHead(const HeadStage& stage) const { return stage(head); }
    float valueAt(const HeadStage& stage, int row, int column) const {
        return trace.value({ofHead(stage), row, column});
    }
    bool has(const StageId& stage) const { return trace.find(stage) != nullptr; }
    /// Whether the mask leaves `query` nothing to look at.
    bool queryIsBlind() const;
    QString quotedQuery() const { return quoted(queries[query]); }
    QString quotedKey() const { return quoted(keys[key]); }
    /// With the decimals that the user chose.
    QString number(double value) const;
    QStringList labelsAlong(Axis axis) const;

    /// A stage's values before the last edit; empty if there was none.
    SharedMatrix valuesBefore(const StageId& stage) const;
    /// Marks what changed in a stage's panel, and hides what is to be guessed.
    void annotate(MatrixPanel& panel) const;
    /// With the selected cell and its operands marked.
    MatrixPanel panel(const StageId& id) const;
    Piece piece(const StageId& stage, const QString& note = {}, bool transposed = false) const;

private:
    /// Stages that hold the same numbers, or shrunken ones, share a scale.
    ColorMap colorsOf(const Stage& stage) const;
    std::map<StageId, std::vector<QRect>> m_operands;
};

} // namespace miradas
