#pragma once

#include "core/analysis/evaluate.h"
#include "core/scene/names.h"

namespace miradas {

inline constexpr int maxExerciseTokens = 8;
inline constexpr int maxExerciseWidth = 16;
inline constexpr int maxGoalWidth = 4;

/// Compute a cell, predict a Query's favourite key, give a shape, paint a mask, edit until a weight or an
/// output reaches a goal, find the mistake that is on, or choose among written answers.
enum class ExerciseKind { Cell, Favourite, Shape, Mask, WeightGoal, OutputGoal, Mistake, Choice };
template <>
inline constexpr auto namesOf<ExerciseKind> =
    spelled("cell", "favourite", "shape", "mask", "weight-goal", "output-goal", "mistake", "choice");

/// A family of exercises. Of each list, a seed picks one.
struct Recipe {
    ExerciseKind kind = ExerciseKind::Choice;
    /// As `trace` names them: what is asked for or, in a `WeightGoal`, all that may be edited.
    std::vector<std::string> stages;
    std::vector<std::string> masks;
    std::vector<Mistake> mistakes;
    int options = 0; ///< Of a `Choice`. The first is the right one.
};

/// The known ways to get an exercise wrong.
enum class Slip {
    ForgotRoot,
    DividedByWidth,
    RootOfModelWidth,
    Swapped,
    DownTheColumn,
    ForgotMask,
    NoExponential,
    PlainMean,
    ForgotTerm,
    MixedWidths,
    AssumedSquare,
    ForgotSharing,
    Inverted,
    BlockedItself,
    WeightsMoved,
    OtherChanges,
};

/// One number, the place of an option, or a shape's rows and columns.
using Answer = std::vector<double>;

struct Exercise {
    Recipe recipe;
    Scene scene; ///< What the student starts from, and where.
    View view;
    Scene solvedScene; ///< What shows the solution.
    View solvedView;

    std::shared_ptr<const Result> result; ///< Of `scene`; null in a `Choice`.
    std::vector<Stage> givens;            ///< All the numbers that it takes to answer on paper.
    Cell cell;                            ///< What is asked about.

    Answer answer; ///< In a goal, the least that meets it. Empty for a mask.
    double tolerance = 0;
    std::vector<std::pair<Slip, Answer>> slips;

    std::vector<int> order; ///< For each option on show, which of the recipe's options or mistakes it is.
    MaskRules mask;         ///< The one to paint.
    Cell edited;            ///< One edit that meets a goal: this cell,
    float editedValue = 0;  ///< set to this,
    double reached = 0;     ///< which gives this.

    /// Whether it is answered by changing the scene.
    bool isEdited() const;
    /// Whether it is answered in writing.
    bool isWritten() const { return recipe.kind == ExerciseKind::Cell || recipe.kind == ExerciseKind::Shape; }
};

enum class ExerciseProblem {
    SceneTooLarge, ///< the most tokens, the greatest d_model
    NothingToAsk,
};

/// Draws numbers for the sentence, sizes and options of `scene`, until every slip that it knows gives a
/// wrong answer. The same arguments always give the same exercise.
Exercise drawExercise(const Recipe& recipe, const Scene& scene, const View& view, std::uint64_t seed);

} // namespace miradas
