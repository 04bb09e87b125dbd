#include "core/analysis/edits.h"
#include "core/analysis/exercises/marking.h"
#include "core/base/error.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

Exercise drawnOnThreeWords(const Recipe& recipe, std::uint64_t seed, const std::string& mask = "none") {
    return drawExercise(
        recipe, {.text = "my cat sleeps", .toy = {.heads = 1, .modelWidth = 2, .mask = parseMask(mask)}}, {},
        seed);
}

TEST(Exercises, AScaledScoreWorkedFromTheGivensIsRightAndEachSlipIsNamed) {
    for (int seed = 0; seed < 40; ++seed) {
        const Exercise exercise = drawnOnThreeWords({ExerciseKind::Cell, {"head1.scaled"}}, seed);
        const SharedMatrix& q = exercise.givens.at(0).values;
        const SharedMatrix& k = exercise.givens.at(1).values;
        const auto score = [&](int i, int j) { return q(i, 0) * k(j, 0) + q(i, 1) * k(j, 1); };
        const auto [stage, row, column] = exercise.cell;
        EXPECT_TRUE(mark(exercise, Answer{std::round(100 * score(row, column) / 1.41) / 100}).right);
        EXPECT_EQ(mark(exercise, Answer{score(row, column)}).slip, Slip::ForgotRoot);
        EXPECT_EQ(mark(exercise, Answer{score(row, column) / 2}).slip, Slip::DividedByWidth);
        EXPECT_FALSE(mark(exercise, Answer{score(column, row) / std::sqrt(2)}).right);
        EXPECT_TRUE(mark(exercise, Answer{score(column, row) / std::sqrt(2)}).slip);
        EXPECT_FALSE(mark(exercise, Answer{1000}).slip);
    }
}

TEST(Exercises, AMaskedWeightWorkedFromTheGivensIsRight) {
    for (int seed = 0; seed < 40; ++seed) {
        const Exercise exercise = drawnOnThreeWords({ExerciseKind::Cell, {"head1.weights"}}, seed, "causal");
        const auto weightAmong = [&](int keys) {
            const auto power = [&](int key) {
                return std::exp(exercise.givens.at(0).values(exercise.cell.row, key) / std::sqrt(2));
            };
            double sum = 0;
            for (int key = 0; key < keys; ++key) {
                sum += power(key);
            }
            return Answer{power(exercise.cell.column) / sum};
        };
        EXPECT_TRUE(mark(exercise, weightAmong(exercise.cell.row + 1)).right);
        EXPECT_FALSE(mark(exercise, weightAmong(3)).right);
    }
}

TEST(Exercises, AnswersTakeACommaAPointOrAPercentage) {
    const Exercise weight = drawnOnThreeWords({ExerciseKind::Cell, {"head1.weights"}}, 1);
    for (const char* text : {"0,67", "0.67", " ,67 ", "67%", "67 %", "67,0\u00a0%", "67"}) {
        EXPECT_NEAR(readAnswer(weight, text).value_or(Answer{0}).front(), 0.67, 1e-6) << text;
    }
    EXPECT_EQ(readAnswer(weight, "−1,5"), Answer{-1.5});
    for (const char* text : {"", "%", "nan", "inf", "1.2.3", "two"}) {
        EXPECT_FALSE(readAnswer(weight, text)) << text;
    }
    const Exercise shape = drawnOnThreeWords({ExerciseKind::Shape, {"head1.q"}}, 1);
    for (const char* text : {"3x16", "3 × 16", "(3, 16)", "3 por 16"}) {
        EXPECT_EQ(readAnswer(shape, text), (Answer{3, 16})) << text;
    }
    for (const char* text : {"3", "2x3x16", "3.16", "-3x16"}) {
        EXPECT_FALSE(readAnswer(shape, text)) << text;
    }
}

TEST(Exercises, AShapeTellsDModelFromDK) {
    const Exercise exercise = drawnOnThreeWords({ExerciseKind::Shape, {"head1.q"}}, 3);
    const double width = exercise.scene.toy.modelWidth;
    EXPECT_TRUE(mark(exercise, Answer{3, width / exercise.scene.toy.heads}).right);
    EXPECT_EQ(mark(exercise, Answer{3, width}).slip, Slip::MixedWidths);
    EXPECT_EQ(mark(exercise, Answer{width / exercise.scene.toy.heads, 3}).slip, Slip::Swapped);
}

TEST(Exercises, APaintedMaskIsMarkedCellByCell) {
    const Exercise exercise = drawnOnThreeWords({.kind = ExerciseKind::Mask, .masks = {"causal"}}, 1);
    const auto painted = [&](const auto& blocks) {
        Scene scene = exercise.scene;
        for (int cell = 0; cell < 9; ++cell) {
            setCell(scene, *exercise.result, {{"mask"}, cell / 3, cell % 3},
                    blocks(cell / 3, cell % 3) ? blocked : 0);
        }
        return mark(exercise, evaluate(scene));
    };
    EXPECT_TRUE(painted(std::less()).right);
    EXPECT_EQ(painted(std::greater()).slip, Slip::Swapped);
    EXPECT_EQ(painted(std::greater_equal()).slip, Slip::Inverted);
    EXPECT_EQ(painted(std::less_equal()).slip, Slip::BlockedItself);
    EXPECT_EQ(mark(exercise, *exercise.result).wrongCells, 3);
    EXPECT_EQ(mark(exercise, evaluate(exercise.solvedScene)).slip, Slip::OtherChanges)
        << "the slider is no brush";
}

TEST(Exercises, AnOutputGoalIsNotMetByMovingTheWeights) {
    const Exercise exercise = drawnOnThreeWords({ExerciseKind::OutputGoal}, 1);
    Scene scene = exercise.solvedScene;
    EXPECT_TRUE(mark(exercise, evaluate(scene)).right);
    scene.toy.edits["w_k"].cells = {{{0, 0}, 7}, {{1, 1}, -7}};
    EXPECT_EQ(mark(exercise, evaluate(scene)).slip, Slip::WeightsMoved);
}

TEST(Exercises, ASeedDecidesTheExercise) {
    const Recipe recipe{ExerciseKind::Cell, {"head1.scores"}};
    EXPECT_EQ(drawnOnThreeWords(recipe, 5).scene, drawnOnThreeWords(recipe, 5).scene);
    EXPECT_NE(drawnOnThreeWords(recipe, 5).scene, drawnOnThreeWords(recipe, 6).scene);
}

TEST(Exercises, ARecipeWithNothingToAskOrTooLargeASceneIsRefused) {
    for (const Recipe& recipe :
         {Recipe{ExerciseKind::Cell}, Recipe{ExerciseKind::Cell, {"nothing"}},
          Recipe{ExerciseKind::Cell, {"w_q"}}, Recipe{ExerciseKind::WeightGoal, {"bias"}},
          Recipe{.kind = ExerciseKind::Mask, .masks = {"padding:2000"}},
          Recipe{.kind = ExerciseKind::Mistake, .mistakes = {Mistake::None}}}) {
        EXPECT_THROW(drawnOnThreeWords(recipe, 1), Failure<ExerciseProblem>);
    }
    EXPECT_THROW(drawExercise({ExerciseKind::Favourite}, {.toy = {.modelWidth = 4096}}, {}, 1),
                 Failure<ExerciseProblem>);
}

} // namespace
} // namespace miradas::test
