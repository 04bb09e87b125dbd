#include "core/analysis/exercises/drawing.h"
#include "core/analysis/steps.h"
#include "core/scene/toy/sentences.h"

#include <numeric>

namespace miradas {
namespace {

bool isGoal(ExerciseKind kind) {
    return kind == ExerciseKind::WeightGoal || kind == ExerciseKind::OutputGoal;
}

/// What an exercise keeps of a scene: round numbers take the place of its weights.
Scene plainToy(const Scene& scene) {
    const int heads = std::gcd(scene.toy.heads, scene.toy.modelWidth);
    return {.text = scene.text,
            .toy = {.heads = heads,
                    .modelWidth = scene.toy.modelWidth,
                    .mask = scene.toy.mask,
                    .keyValueHeads = heads == scene.toy.heads ? scene.toy.keyValueHeads : 0,
                    .positions = scene.toy.positions,
                    .scoreBias = scene.toy.scoreBias},
            .target = scene.target,
            .block = scene.block};
}

Exercise drawOptions(Exercise exercise, Random random) {
    exercise.solvedScene = exercise.scene;
    exercise.solvedView = exercise.view;
    exercise.solvedView.concealed = false;
    exercise.order.resize(exercise.recipe.options);
    std::iota(exercise.order.begin(), exercise.order.end(), 0);
    random.shuffle(exercise.order);
    exercise.answer = {static_cast<double>(std::ranges::find(exercise.order, 0) - exercise.order.begin())};
    return exercise;
}

} // namespace

bool Exercise::isEdited() const {
    return recipe.kind == ExerciseKind::Mask || isGoal(recipe.kind);
}

const Result& evaluateScene(Exercise& exercise) {
    exercise.result = std::make_shared<const Result>(evaluate(exercise.scene));
    return *exercise.result;
}

Cell drawCell(const Exercise& exercise, Random& random) {
    const std::vector<Stage>& stages = exercise.result->trace.stages();
    const auto stage = std::ranges::find(stages, oneOf(exercise.recipe.stages, random),
                                         [](const Stage& each) { return each.id.text(); });
    if (stage == stages.end()) {
        fail(ExerciseProblem::NothingToAsk);
    }
    return {stage->id, random.below(stage->values.rows()), random.below(stage->values.columns())};
}

void give(Exercise& exercise, const std::vector<StageId>& stages) {
    std::ranges::transform(stages, std::back_inserter(exercise.givens),
                           [&](const StageId& stage) { return exercise.result->trace.at(stage); });
}

bool areClose(const Answer& first, const Answer& second, double tolerance) {
    return std::ranges::equal(first, second,
                              [&](double a, double b) { return std::abs(a - b) <= tolerance; });
}

bool addSlip(Exercise& exercise, Slip slip, const Answer& numbers) {
    const auto isNear = [&](const Answer& other) {
        return areClose(numbers, other, 2.5 * exercise.tolerance);
    };
    if (std::isfinite(numbers.front()) &&
        std::ranges::none_of(exercise.slips, isNear, &std::pair<Slip, Answer>::second)) {
        exercise.slips.emplace_back(slip, numbers);
    }
    return !isNear(exercise.answer);
}

void solveAtCell(Exercise& exercise) {
    exercise.solvedScene = exercise.scene;
    exercise.solvedView = pinning({.step = stepOf(exercise.cell.stage, *exercise.result)}, exercise.cell);
}

Exercise drawExercise(const Recipe& recipe, const Scene& scene, const View& view, std::uint64_t seed) {
    if (recipe.kind == ExerciseKind::Choice) {
        return drawOptions({.recipe = recipe, .scene = scene, .view = view}, Random(seed, "options"));
    }
    const Scene toy = plainToy(scene);
    validate(toy);
    const ToySentences sentences = sentencesOf(toy);
    const int widest = isGoal(recipe.kind) ? maxGoalWidth : maxExerciseWidth;
    if (std::max(sentences.keys.size(), sentences.queries.size()) > maxExerciseTokens ||
        scene.toy.modelWidth > widest) {
        fail(ExerciseProblem::SceneTooLarge, maxExerciseTokens, widest);
    }
    constexpr std::array tries{tryCell, tryFavourite, tryShape, tryMask, tryGoal, tryGoal, tryMistake};
    const int mostTries = isGoal(recipe.kind) ? 150 : 1000;
    for (int attempt = 0; attempt < mostTries; ++attempt) {
        Random random(seed, "exercise", attempt);
        Exercise exercise{.recipe = recipe, .scene = toy, .view = view};
        exercise.scene.toy.seed = 1 + random.below(1'000'000);
        if (!exercise.isEdited()) { // The steps would show the answer.
            exercise.view = {.page = Page::Lessons, .concealed = true};
        }
        if (tries.at(static_cast<std::size_t>(recipe.kind))(exercise, random)) {
            return exercise;
        }
    }
    fail(ExerciseProblem::NothingToAsk);
}

} // namespace miradas
