#pragma once

#include "core/analysis/evaluate.h"

namespace miradas {

/// The steps that this result has, in order.
std::vector<Step> stepsOf(const Result& result);

/// That step or, if the result does not have it, the next that it has.
Step stepOnShow(const Result& result, Step step);

/// The stage that a step computes.
StageId answerOf(Step step, const Result& result);

/// The step that computes a stage, or that first uses it.
Step stepOf(const StageId& stage, const Result& result);

/// The query whose row is followed: the pinned cell's, the chosen word or else one that suits the scene.
int followedWord(const Result& result, const View& view);

/// Follows that query, and lets go of any pin.
View atWord(View view, int word);

/// Between the matrices and one word, staying with the same word.
View withFollowing(const Result& result, View view, bool follows);

/// The cell whose arithmetic is on show: the pinned one, kept within the present sizes, or else the
/// last word looking at its favourite key.
Cell selectedCell(const Result& result, const View& view);

/// Moves to a step. A pin moves to the step's answer, keeping its query and, if it can, its column.
View atStep(const Result& result, View view, Step step);

/// Moves by some steps, stopping at the ends.
View stepped(const Result& result, const View& view, int steps);

/// Moves to another head, taking the pin along.
View atHead(View view, int head);

/// Pins a cell, and brings its head into focus.
View pinning(View view, const Cell& cell);

/// Pins a cell in the step that computes it, which `stepOf` gives.
View atOriginOf(const View& view, const Cell& cell, Step origin);

/// The next cell of the step's answer that is kept from the class, if any. A large answer is revealed all at
/// once, which a cell of row −1 stands for.
std::optional<Cell> nextConcealed(const Result& result, const View& view);

/// What "next" does: reveals a cell if one is concealed, and otherwise goes to the next step.
View advanced(const Result& result, View view);

/// False in the labs that have numbers of their own, of which the scene's weights tell nothing.
bool showsScene(const View& view);

} // namespace miradas
