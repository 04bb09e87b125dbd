#include "core/analysis/exercises/marking.h"

#include "core/analysis/exercises/drawing.h"
#include "core/formats/table/cell.h"

namespace miradas {
namespace {

std::optional<Answer> readShape(std::string_view text) {
    Answer sizes;
    bool inNumber = false;
    for (const char character : text) {
        const bool isDigit = character >= '0' && character <= '9';
        if (isDigit && !inNumber) {
            sizes.push_back(0);
        }
        if (isDigit) {
            sizes.back() = 10 * sizes.back() + (character - '0');
        }
        inNumber = isDigit;
    }
    return sizes.size() == 2 && text.find_first_of(".-") == std::string_view::npos ? std::optional(sizes)
                                                                                   : std::nullopt;
}

Verdict markMask(const SharedMatrix& wanted, const SharedMatrix& painted) {
    using Cells = Eigen::Array<bool, Eigen::Dynamic, Eigen::Dynamic>;
    const Cells right = wanted.view().array() == blocked;
    const Cells given = painted.view().array() == blocked;
    const int wrong = static_cast<int>((right != given).count());
    Verdict verdict{.right = wrong == 0, .wrongCells = wrong};
    if (wrong == right.size()) {
        verdict.slip = Slip::Inverted;
    } else if (wrong > 0 && right.rows() == right.cols()) {
        if ((right.transpose() == given).all()) {
            verdict.slip = Slip::Swapped;
        } else if ((given && !right).matrix().diagonal().count() == wrong) {
            verdict.slip = Slip::BlockedItself;
        }
    }
    return verdict;
}

/// Whether nothing has changed but the matrices that the exercise lets the student edit.
bool keepsTheRules(const Exercise& exercise, Scene scene) {
    const Recipe& recipe = exercise.recipe;
    const bool mayEdit = recipe.kind != ExerciseKind::WeightGoal ||
                         std::ranges::all_of(scene.toy.edits, [&](const auto& edit) {
                             return std::ranges::count(recipe.stages, edit.first) > 0;
                         });
    scene.toy.edits = exercise.scene.toy.edits;
    return mayEdit && scene == exercise.scene;
}

} // namespace

std::optional<Answer> readAnswer(const Exercise& exercise, std::string_view text) {
    if (exercise.recipe.kind == ExerciseKind::Shape) {
        return readShape(text);
    }
    text = trimmedCell(text);
    const bool isPercentage = text.ends_with('%');
    std::string digits(trimmedCell(text.substr(0, text.size() - (isPercentage ? 1 : 0))));
    std::ranges::replace(digits, ',', '.');
    const std::optional<float> number = numberIn(digits, TableContent::Numbers);
    if (!number || !std::isfinite(*number)) {
        return std::nullopt;
    }
    // No weight is above 1, so 67 can only be a percentage.
    return Answer{isPercentage || (exercise.cell.stage.is(stages::weights) && *number > 1) ? *number / 100.0
                                                                                           : *number};
}

Verdict mark(const Exercise& exercise, const Answer& answer) {
    if (areClose(answer, exercise.answer, exercise.tolerance)) {
        return {.right = true};
    }
    for (const auto& [slip, numbers] : exercise.slips) {
        if (areClose(answer, numbers, exercise.tolerance)) {
            return {.slip = slip};
        }
    }
    return {};
}

Verdict mark(const Exercise& exercise, const Result& result) {
    if (!keepsTheRules(exercise, result.scene)) {
        return {.slip = Slip::OtherChanges};
    }
    if (exercise.recipe.kind == ExerciseKind::Mask) {
        return markMask(exercise.givens.front().values, result.trace.at(stages::mask).values);
    }
    const auto weightsOf = [](const Result& of) { return of.trace.at(stages::weights(0)).values.view(); };
    if (exercise.recipe.kind == ExerciseKind::OutputGoal &&
        largestMagnitude(weightsOf(result) - weightsOf(*exercise.result)) > 1e-4F) {
        return {.slip = Slip::WeightsMoved};
    }
    constexpr double halfOfLastDigit = 0.005; // What the screen rounds up to the goal meets it.
    return {.right = result.trace.value(exercise.cell) >= exercise.answer.front() - halfOfLastDigit};
}

} // namespace miradas
