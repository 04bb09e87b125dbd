#pragma once

#include "core/analysis/exercises/exercise.h"
#include "core/base/error.h"
#include "core/base/random.h"

namespace miradas {

// One try at each kind of exercise. The exercise comes with its recipe and a freshly seeded scene; false
// means that these numbers make a poor question.

bool tryCell(Exercise& exercise, Random& random);
bool tryFavourite(Exercise& exercise, Random& random);
bool tryShape(Exercise& exercise, Random& random);
bool tryMask(Exercise& exercise, Random& random);
bool tryGoal(Exercise& exercise, Random& random);
bool tryMistake(Exercise& exercise, Random& random);

/// Evaluates the exercise's scene, which it keeps as its result.
const Result& evaluateScene(Exercise& exercise);
/// Any cell of one of the recipe's stages.
Cell drawCell(const Exercise& exercise, Random& random);
void give(Exercise& exercise, const std::vector<StageId>& stages);
/// Keeps a slip unless an earlier one gives the same answer. False if it gives the right one.
bool addSlip(Exercise& exercise, Slip slip, const Answer& numbers);
/// Makes the solution the step that computes the exercise's cell.
void solveAtCell(Exercise& exercise);

bool areClose(const Answer& first, const Answer& second, double tolerance);

template <class Value>
const Value& oneOf(const std::vector<Value>& values, Random& random) {
    if (values.empty()) {
        fail(ExerciseProblem::NothingToAsk);
    }
    return values[random.below(std::ssize(values))];
}

} // namespace miradas
