// Exercises about a changed scene: a mask to paint, a goal to reach, a mistake to find.

#include "core/analysis/exercises/drawing.h"
#include "core/analysis/steps.h"

namespace miradas {
namespace {

/// Whether the query or the key of a pair ends on the tip of another arrow, where it could not be dragged.
bool hidesAnArrow(const Trace& trace, const Cell& pair) {
    const SharedMatrix queries = trace.at(stages::headQ(0)).values;
    const SharedMatrix tips = stacked(queries, trace.at(stages::headK(0)).values);
    return std::ranges::any_of(std::array{pair.row, queries.rows() + pair.column}, [&](int own) {
        return ((tips.view().rowwise() - tips.view().row(own)).rowwise().norm().array() < 0.25F).count() > 1;
    });
}

/// Looks for the smallest whole number that meets the goal when put in one cell of `matrix`.
bool findEdit(Exercise& exercise, const std::string& matrix) {
    const Result& result = *exercise.result;
    const bool isBias = matrix == "bias";
    const StageId stage = isBias ? StageId{matrix, 0} : StageId{matrix};
    if (result.trace.find(stage) == nullptr || std::ranges::count(editableMatrices, matrix) == 0 ||
        !(isBias || matrix.starts_with("w_"))) {
        fail(ExerciseProblem::NothingToAsk);
    }
    const int width = result.attention.headWidth();
    for (const float value : {2, -2, 3, -3, 5, -5}) {
        for (int place = 0; place < (isBias ? 1 : result.scene.toy.modelWidth * width); ++place) {
            const Cell cell = isBias ? Cell{stage, exercise.cell.row, exercise.cell.column}
                                     : Cell{stage, place / width, place % width};
            Scene scene = exercise.scene;
            scene.toy.edits[matrix].cells[{cell.row, cell.column}] = value;
            exercise.reached = evaluate(scene).trace.value(exercise.cell);
            if (exercise.reached >= exercise.answer.front() + 0.02) {
                exercise.edited = cell;
                exercise.editedValue = value;
                exercise.solvedScene = scene;
                return true;
            }
        }
    }
    return false;
}

} // namespace

bool tryMask(Exercise& exercise, Random& random) {
    Scene& scene = exercise.scene;
    exercise.mask = parseMask(oneOf(exercise.recipe.masks, random));
    if (paddingOf(exercise.mask) > maxExerciseTokens) {
        fail(ExerciseProblem::SceneTooLarge, maxExerciseTokens, maxExerciseWidth);
    }
    scene.toy.mask = exercise.mask;
    exercise.solvedScene = scene;
    exercise.solvedView = {.step = Step::Mask};
    exercise.view = {.step = Step::Mask, .pinned = Cell{stages::mask}, .painting = true};
    exercise.cell = {stages::mask};
    const Stage wanted = evaluate(scene).trace.at(stages::mask);
    exercise.givens = {wanted};

    // The [PAD] tokens stay, with nothing blocked.
    std::erase_if(scene.toy.mask, [](const MaskRule& rule) { return rule.kind != MaskKind::Padding; });
    for (int row = 0; row < wanted.values.rows(); ++row) {
        for (int column = wanted.values.columns() - paddingOf(scene.toy.mask);
             column < wanted.values.columns(); ++column) {
            scene.toy.edits["mask"].cells[{row, column}] = 0;
        }
    }
    evaluateScene(exercise);
    return countBlocked(wanted.values.view()) > 0;
}

bool tryGoal(Exercise& exercise, Random& random) {
    const Trace& trace = evaluateScene(exercise).trace;
    const bool ofWeight = exercise.recipe.kind == ExerciseKind::WeightGoal;
    const Stage& stage = trace.at(ofWeight ? stages::weights(0) : stages::headOutput(0));
    exercise.cell = {stage.id, random.below(stage.values.rows()), random.below(stage.values.columns())};
    const double start = trace.value(exercise.cell);
    exercise.answer = {ofWeight ? oneOf<double>({0.6, 0.7, 0.8}, random)
                                : std::max(1.0, std::ceil(start + 1))};
    exercise.solvedView = pinning({.step = stepOf(stage.id, *exercise.result)}, exercise.cell);
    const std::string matrix = ofWeight ? oneOf(exercise.recipe.stages, random) : "w_v";
    if (ofWeight && (start > 0.35 || start < 0.05 || exercise.cell.row == exercise.cell.column)) {
        return false;
    }
    const auto hasBlankRow = [&](const HeadStage& kind) {
        return trace.at(kind(0)).values.view().rowwise().norm().minCoeff() == 0;
    };
    const StageId shown = answerOf(stepOnShow(*exercise.result, exercise.view.step), *exercise.result);
    if (ofWeight && trace.at(shown).columns() == Axis::Keys) {
        exercise.view = pinning(exercise.view, {shown, exercise.cell.row, exercise.cell.column});
    }
    if (ofWeight && exercise.view.plane && hidesAnArrow(trace, exercise.cell)) {
        return false;
    }
    if (hasBlankRow(stages::headQ) || hasBlankRow(stages::headK) || !findEdit(exercise, matrix)) {
        return false;
    }
    const StageId keySide = trace.at(stages::k).inputs.front();
    give(exercise, matrix == "bias" ? std::vector<StageId>{stages::scaled(0), stages::bias(0)}
                   : ofWeight ? std::vector<StageId>{stages::x, stages::wQ, stages::wK}
                              : std::vector<StageId>{keySide, stages::wK, stages::wV, stages::weights(0)});
    if (ofWeight && matrix != "bias" && !keySide.is(stages::x)) {
        give(exercise, {keySide});
    }
    return true;
}

bool tryMistake(Exercise& exercise, Random& random) {
    constexpr float plainDifference = 0.1F;
    const std::vector<Mistake>& mistakes = exercise.recipe.mistakes;
    const Mistake chosen = oneOf(mistakes, random);
    const auto withMistake = [&](Mistake mistake) {
        Scene scene = exercise.scene;
        scene.toy.mistake = mistake;
        return evaluate(scene);
    };
    const Result& right = evaluateScene(exercise);
    const Result broken = withMistake(chosen);
    const Stage& weights = broken.trace.at(stages::weights(0));
    const auto looksDifferent = [&](const Result& other) {
        return largestMagnitude(other.trace.at(weights.id).values.view() - weights.values.view()) >
               plainDifference;
    };
    exercise.givens = {broken.trace.at(stages::scores(0)), weights};
    if (!right.attention.mask.empty()) {
        exercise.givens.insert(exercise.givens.begin() + 1, right.trace.at(stages::mask));
    }
    exercise.solvedScene = broken.scene;
    exercise.solvedView = {.step = Step::Contrast};
    for (int index = 0; index < std::ssize(mistakes); ++index) {
        exercise.order.push_back(index);
        if (mistakes[index] == chosen) {
            exercise.answer = {static_cast<double>(index)};
        } else if (!looksDifferent(withMistake(mistakes[index]))) {
            return false;
        }
    }
    return looksDifferent(right);
}

} // namespace miradas
