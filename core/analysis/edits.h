#pragma once

#include "core/analysis/evaluate.h"
#include "core/formats/table/table.h"
#include "core/scene/toy/lexicon.h"

namespace miradas {

/// The name in `editableMatrices` under which a stage's cells can be changed, if they can.
std::optional<std::string> editNameOf(const Result& result, const StageId& stage);

/// The cell must be editable. A mask's cells take 0 or `blocked`.
void setCell(Scene& scene, const Result& result, const Cell& cell, float value);

/// Gives a word its row of X in the `meaning` weights, wherever and however often it stands.
void setFeatures(Scene& scene, const std::string& word, const Features& features);

/// Changes W_Q or W_K as little as it can so that one token's Query or Key in a head of width 2 becomes
/// (x, y). The other tokens stay where they are if d_model leaves room for that.
void moveArrow(Scene& scene, const Result& result, const Cell& row, float x, float y);

/// A stage with its token labels.
Table tableOf(const Result& result, const StageId& stage);

} // namespace miradas
