#pragma once

#include "core/analysis/exercises/marking.h"
#include "ui/figures/prose.h"

namespace miradas {

// What an exercise says, in the current language. A `Choice` brings its own words.

Prose questionOf(const Exercise& exercise);
/// Empty unless it is answered by choosing.
std::vector<Prose> optionsOf(const Exercise& exercise);
/// What went wrong, without giving the answer away.
Prose diagnosisOf(const Exercise& exercise, const Verdict& verdict);
Prose hintOf(const Exercise& exercise);
/// The answer, with its working.
Prose solutionOf(const Exercise& exercise);

/// Where the cell of a goal stands in `result`; empty if it is no goal, or the result has no such cell.
Prose standingOf(const Exercise& exercise, const Result& result);

// Shared by the above.

/// `W_Q`, `K`, `S′`…, as markup.
QString letterOf(const StageId& stage);
QString askerOf(const Exercise& exercise);
/// The token of the cell's column, or its number where the columns are no tokens.
QString columnOf(const Exercise& exercise);

} // namespace miradas
