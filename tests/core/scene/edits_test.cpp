#include "core/scene/edits.h"
#include "tests/support/failures.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

Scene withCell(const Scene& start, const Cell& cell, float value) {
    Scene scene = start;
    setCell(scene, evaluate(scene), cell, value);
    return scene;
}

Table countingTable(int rows, int columns, std::vector<std::string> labels = {}) {
    const Matrix values =
        Eigen::VectorXf::LinSpaced(1L * rows * columns, 1, static_cast<float>(rows * columns))
            .reshaped<Eigen::RowMajor>(rows, columns);
    return {SharedMatrix(values), std::move(labels)};
}

TEST(Edits, AnEditedCellShowsItsValueWhereverItCanBeEdited) {
    const std::vector<Scene> scenes{{.scoreBias = true},
                                    {.keyValueHeads = 1, .positions = Positions::Learned},
                                    {.mask = parseMask("padding:1"), .shuffle = 2},
                                    {.weights = WeightSource::Designed, .shuffle = 1},
                                    {.mistake = Mistake::UnevenHeads},
                                    {.target = "the dog", .block = BlockKind::PreNorm}};
    for (const Scene& scene : scenes) {
        const Result result = evaluate(scene);
        int editable = 0;
        for (const Stage& stage : result.trace.stages()) {
            if (editNameOf(result, stage.id)) {
                ++editable;
                for (int row = 0; row < stage.values.rows(); ++row) {
                    const Cell cell{stage.id, row, stage.values.columns() - 1};
                    const float value = stage.id.name == "mask" ? blocked : 7.25F;
                    EXPECT_EQ(evaluate(withCell(scene, cell, value)).trace.value(cell), value)
                        << stage.id.text();
                }
            }
        }
        EXPECT_GE(editable, 6);
        EXPECT_FALSE(editNameOf(result, {"scores", 0}));
    }
}

TEST(Edits, SurviveChangesOfSizeAndText) {
    Scene scene = withCell(withCell({}, {{"x"}, 2, 0}, 5), {{"w_v"}, 3, 3}, -4);
    const SharedMatrix output = evaluate(scene).trace.at({"output"}).values;
    scene.text = "uno dos";
    scene.modelWidth = 2;
    EXPECT_EQ(evaluate(scene).pass->dormantEdits, 2);
    scene.text = "uno dos tres cuatro";
    scene.modelWidth = 8;
    const Result larger = evaluate(scene);
    EXPECT_EQ(larger.pass->dormantEdits, 0);
    EXPECT_EQ(larger.trace.value({{"x"}, 2, 0}), 5);
    EXPECT_EQ(larger.trace.value({{"w_v"}, 3, 3}), -4);
    scene.text = Scene().text;
    scene.modelWidth = 4;
    EXPECT_EQ(evaluate(scene).trace.at({"output"}).values, output);
}

TEST(Edits, TokensAndWidthFollowAnImportedX) {
    for (const Scene& start : {Scene(), Scene{.text = ""}, Scene{.reading = Reading::Patches}}) {
        Scene scene = start;
        importTable(scene, "x", countingTable(5, 3));
        EXPECT_EQ(scene.heads, 1);
        EXPECT_EQ(evaluate(scene).trace.at({"x"}).values, countingTable(5, 3).values);
    }
    Scene same;
    importTable(same, "x", countingTable(3, 6));
    EXPECT_EQ(same.text, Scene().text);
}

TEST(Edits, AnImportedLabelIsOneTokenAlsoInCrossAttention) {
    const std::vector<std::string> labels{"Nueva York", "=1+1", "¿qué?"};
    for (const Scene& start : {Scene(), Scene{.target = "the dog"}}) {
        Scene scene = start;
        importTable(scene, "x", countingTable(3, 4, labels));
        const Table shown = tableOf(evaluate(scene), {"x"});
        EXPECT_EQ(shown.rowLabels, labels);
        EXPECT_EQ(shown.values, countingTable(3, 4).values);
    }
}

TEST(Edits, AnImportedXGoesToTheFirstSentenceOfABatch) {
    Scene scene{.batch = {"a b c d"}, .batchItem = 1};
    importTable(scene, "x", countingTable(3, 4), {.text = true});
    EXPECT_EQ(evaluate(scene).trace.at({"x"}).values.block(0, 0, 3, 4), countingTable(3, 4).values);
}

TEST(Edits, ARefusedImportLeavesTheSceneAsItWas) {
    Scene scene{.keyValueHeads = 1};
    const auto problem = [&](const char* name, const Table& table, const Fixed& fixed = {}) {
        return problemOf<SceneProblem>([&] { importTable(scene, name, table, fixed); });
    };
    EXPECT_EQ(problem("w_q", countingTable(4, 3)), SceneProblem::WrongShape);
    EXPECT_EQ(problem("w_k", countingTable(4, 4)), SceneProblem::WrongShape);
    EXPECT_EQ(problem("bias", countingTable(2, 3)), SceneProblem::WrongShape);
    EXPECT_EQ(problem("x", countingTable(5, 4), {.text = true}), SceneProblem::WrongShape);
    EXPECT_EQ(problem("x", countingTable(3, 6), {.width = true}), SceneProblem::WrongShape);
    EXPECT_EQ(problem("x", countingTable(3, 5), {.heads = true}), SceneProblem::HeadsDoNotDivide);
    EXPECT_EQ(problem("x", countingTable(maxTokens + 1, 2)), SceneProblem::TooManyTokens);
    EXPECT_EQ(problem("mask", countingTable(3, 3)), SceneProblem::NotAMask);
    EXPECT_EQ(scene, Scene{.keyValueHeads = 1});
    EXPECT_EQ(problem("w_k", countingTable(4, 2)), std::nullopt);
}

TEST(Edits, AnImportedMaskOfEitherKindJoinsTheRules) {
    for (const Matrix& given : {Matrix{{1, 1}, {0, 1}}, Matrix{{0, 0}, {blocked, 0}}}) {
        Scene scene{.text = "a b", .mask = parseMask("causal")};
        importTable(scene, "mask", {SharedMatrix(given)});
        EXPECT_EQ(evaluate(scene).trace.at({"weights", 0}).values, SharedMatrix(Matrix::Identity(2, 2)));
    }
}

TEST(Edits, ADraggedArrowArrivesAndTheOthersStay) {
    const Scene plain{.weights = WeightSource::Random, .heads = 4, .modelWidth = 8};
    std::vector<Scene> scenes(4, plain);
    scenes[1].positions = Positions::Rope;
    scenes[1].positionOffset = 4;
    scenes[2].keyValueHeads = 2;
    scenes[3].projectionBiases = true;
    scenes[3].block = BlockKind::PreNorm;
    for (const Scene& start : scenes) {
        for (const char* name : {"q", "k"}) {
            Scene scene = start;
            const Result before = evaluate(scene);
            moveArrow(scene, before, {{name, 3}, 1}, 1.5F, -2);
            Matrix wanted = before.trace.at({name, 3}).values.view();
            wanted.row(1) << 1.5F, -2;
            EXPECT_LT(relativeError(evaluate(scene).trace.at({name, 3}).values.view(), wanted), 1e-4);
        }
    }
}

TEST(Edits, ADraggedArrowArrivesWhenThereAreMoreTokensThanFeatures) {
    Scene scene{.text = "a b c d e a", .weights = WeightSource::Random, .heads = 1, .modelWidth = 2};
    moveArrow(scene, evaluate(scene), {{"q", 0}, 0}, -1, 3);
    EXPECT_LT(relativeError(evaluate(scene).trace.at({"q", 0}).values.view().row(0), Matrix{{-1, 3}}), 1e-4);
}

} // namespace
} // namespace miradas::test
