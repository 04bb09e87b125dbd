#include "core/analysis/edits.h"
#include "core/base/random.h"
#include "core/formats/table/write.h"
#include "core/scene/import.h"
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
    const std::vector<Scene> scenes{{.toy = {.scoreBias = true}},
                                    {.toy = {.keyValueHeads = 1, .positions = Positions::Learned}},
                                    {.toy = {.mask = parseMask("padding:1"), .shuffle = 2}},
                                    {.weights = WeightSource::Designed, .toy = {.shuffle = 1}},
                                    {.toy = {.mistake = Mistake::UnevenHeads}},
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
    scene.toy.modelWidth = 2;
    EXPECT_EQ(evaluate(scene).pass->dormantEdits, 2);
    scene.text = "uno dos tres cuatro";
    scene.toy.modelWidth = 8;
    const Result larger = evaluate(scene);
    EXPECT_EQ(larger.pass->dormantEdits, 0);
    EXPECT_EQ(larger.trace.value({{"x"}, 2, 0}), 5);
    EXPECT_EQ(larger.trace.value({{"w_v"}, 3, 3}), -4);
    scene.text = Scene().text;
    scene.toy.modelWidth = 4;
    EXPECT_EQ(evaluate(scene).trace.at({"output"}).values, output);
}

TEST(Edits, TokensAndWidthFollowAnImportedX) {
    for (const Scene& start : {Scene(), Scene{.text = ""}, Scene{.toy = {.reading = Reading::Patches}}}) {
        Scene scene = start;
        importTable(scene, "x", countingTable(5, 3));
        EXPECT_EQ(scene.toy.heads, 1);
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
    Scene scene{.toy = {.batch = {"a b c d"}, .batchItem = 1}};
    importTable(scene, "x", countingTable(3, 4), {.text = true});
    EXPECT_EQ(evaluate(scene).trace.at({"x"}).values.matrix().block(0, 0, 3, 4), countingTable(3, 4).values);
}

TEST(Edits, ARefusedImportLeavesTheSceneAsItWas) {
    Scene scene{.toy = {.keyValueHeads = 1}};
    const auto problem = [&](const char* name, const Table& table, const Stated& fixed = {}) {
        return problemOf<SceneProblem>([&] { importTable(scene, name, table, fixed); });
    };
    EXPECT_EQ(problem("w_q", countingTable(4, 3), {.heads = true}), SceneProblem::WrongShape);
    EXPECT_EQ(problem("w_q", countingTable(3, 3)), SceneProblem::WrongShape);
    EXPECT_EQ(problem("w_q", countingTable(2, 4)), SceneProblem::Transposed);
    EXPECT_EQ(problem("w_k", countingTable(4, 4), {.keyWidth = true}), SceneProblem::WrongShape);
    EXPECT_EQ(problem("bias", countingTable(2, 3)), SceneProblem::WrongShape);
    EXPECT_EQ(problem("x", countingTable(5, 4), {.text = true}), SceneProblem::WrongShape);
    EXPECT_EQ(problem("x", countingTable(3, 6), {.width = true}), SceneProblem::WrongShape);
    EXPECT_EQ(problem("x", countingTable(3, 5), {.heads = true}), SceneProblem::HeadsDoNotDivide);
    EXPECT_EQ(problem("x", countingTable(maxTokens + 1, 2)), SceneProblem::TooManyTokens);
    EXPECT_EQ(problem("mask", countingTable(3, 3)), SceneProblem::NotAMask);
    EXPECT_EQ(scene, Scene{.toy = {.keyValueHeads = 1}});
    EXPECT_EQ(problem("w_k", countingTable(4, 2)), std::nullopt);
}

TEST(Edits, TheHeadsSliceImportedMatricesAnew) {
    Scene scene{.toy = {.heads = 1}};
    for (const char* name : {"w_q", "w_k", "w_v"}) {
        importTable(scene, name, countingTable(4, 6));
    }
    EXPECT_EQ(problemOf<SceneProblem>([&] { importTable(scene, "w_k", countingTable(4, 5)); }),
              SceneProblem::WrongShape);
    setHeads(scene, 3);
    EXPECT_EQ(widthsOf(scene), (ToyWidths{4, 2, 2}));
    EXPECT_EQ(evaluate(scene).trace.at({"w_k"}).values, countingTable(4, 6).values);
}

TEST(Edits, AnImportedMaskOfEitherKindJoinsTheRules) {
    for (const Matrix& given : {Matrix{{1, 1}, {0, 1}}, Matrix{{0, 0}, {blocked, 0}}}) {
        Scene scene{.text = "a b", .toy = {.mask = parseMask("causal")}};
        importTable(scene, "mask", {SharedMatrix(given)});
        EXPECT_EQ(evaluate(scene).trace.at({"weights", 0}).values, SharedMatrix(Matrix::Identity(2, 2)));
    }
}

TEST(Edits, WithoutProjectionsImportedWeightsWait) {
    Scene scene{.toy = {.heads = 1}};
    importTable(scene, "w_q", countingTable(4, 2));
    scene.weights = WeightSource::Identity;
    scene.toy.keyWidth = 0;
    const Result result = evaluate(scene);
    EXPECT_EQ(result.trace.at({"q"}).values.matrix(), result.trace.at({"x"}).values.matrix());
    EXPECT_EQ(result.pass->dormantEdits, 8);
    EXPECT_EQ(editNameOf(result, {"w_q"}), std::nullopt);
    EXPECT_ANY_THROW(importTable(scene, "w_k", countingTable(4, 4)));
}

TEST(Edits, RowsWithLabelsFollowTheirWords) {
    Scene scene;
    importTable(scene, "x", countingTable(3, 2, {"el", "perro", "Nueva York"}));
    scene = withCell(scene, {{"x"}, 1, 0}, 30);
    scene.text = "Perro ve nueva york el perro";
    const Result result = evaluate(scene);
    EXPECT_EQ(Matrix(result.trace.at({"x"}).values.view()(std::vector{0, 2, 3, 4}, Eigen::all)),
              (Matrix{{30, 4}, {5, 6}, {1, 2}, {30, 4}}));
    EXPECT_EQ(result.pass->wordsWithoutRow, std::vector<std::string>{"ve"});
}

TEST(Edits, AStatedSentenceTakesRowsByLabelOrSaysThatItDoesNot) {
    const Table table = countingTable(3, 2, {"el", "perro", "ladra"});
    Scene scene{.text = "ladra el"};
    EXPECT_EQ(importTable(scene, "x", table, {.text = true}).unused, std::vector<std::string>{"perro"});
    EXPECT_EQ(evaluate(scene).trace.at({"x"}).values, SharedMatrix(Matrix{{5, 6}, {1, 2}}));
    scene = {.text = "the dog barks"};
    EXPECT_TRUE(importTable(scene, "x", table, {.text = true}).ignoresLabels);
    EXPECT_EQ(evaluate(scene).trace.at({"x"}).values, table.values);
    scene = {.text = "el gato ladra"};
    EXPECT_EQ(problemOf<SceneProblem>([&] { importTable(scene, "x", table, {.text = true}); }),
              SceneProblem::NoSuchLabel);
}

TEST(Edits, AMaskGoesByItsLabelsAndItsConventionIsNeverGuessed) {
    const auto maskOf = [](const char* text, std::optional<MaskTruth> truth = {}) {
        Scene scene{.text = "a b c"};
        importTable(scene, "mask", readTable(text, TableContent::Mask), {.truth = truth});
        return evaluate(scene).trace.at({"mask"}).values;
    };
    const char* future = "False True True\nFalse False True\nFalse False False";
    EXPECT_EQ(maskOf(",c,a,b\nb,0,1,1\na,0,1,0\nc,1,1,1"), selfMask({{MaskKind::Causal}}, 3));
    EXPECT_EQ(maskOf("0 -1e4 -1e4\n0 0 -1e4\n0 0 0"), selfMask({{MaskKind::Causal}}, 3));
    EXPECT_EQ(maskOf(future, MaskTruth::Blocks), selfMask({{MaskKind::Causal}}, 3));
    EXPECT_EQ(countBlocked(maskOf(future, MaskTruth::Allows).view()), 6);
    EXPECT_EQ(countBlocked(maskOf("0 0 0\n0 0 0\n0 0 0").view()), 0);
    EXPECT_EQ(problemOf<SceneProblem>([&] { maskOf(future); }), SceneProblem::AmbiguousMask);
}

TEST(Edits, WhateverIsExportedImportsToTheSameResult) {
    const std::array texts{"el perro ve el total", "3 1 4 1", "1 2 3", "token , 1/2 - media", "sum"};
    Random random(0, "round trip");
    for (int round = 0; round < 300; ++round) {
        Scene scene{
            .text = texts.at(random.below(texts.size())),
            .weights = static_cast<WeightSource>(random.below(3)),
            .toy = {.modelWidth = 8,
                    .mask = parseMask(
                        std::array{"none", "causal", "padding:2", "padding:1+local:1"}.at(random.below(4))),
                    .scoreBias = true,
                    .shuffle = random.below(3)}};
        scene.toy.positions =
            static_cast<Positions>(scene.weights == WeightSource::Designed ? 0 : random.below(4));
        if (round % 5 == 0) {
            scene.toy.batch = {"a b c d e f g"};
            scene.toy.batchItem = random.below(2);
        } else if (round % 5 == 1 && scene.toy.positions != Positions::Rope) {
            scene.target = "2 7";
            scene.toy.mask = parseMask("padding:1");
            scene.toy.shuffle = 0;
        }
        const Result original = evaluate(scene);
        for (const std::string name : {"x", "w_q", "w_v", "mask", "bias"}) {
            const std::string csv =
                toCsv(tableOf(original, {name, name == "bias" ? 0 : StageId::wholeLayer}));
            SCOPED_TRACE(std::to_string(round) + "\n" + csv);
            importTable(scene, name,
                        readTable(csv, name == "mask" ? TableContent::Mask : TableContent::Numbers),
                        {.text = round % 2 == 0});
            const Result again = evaluate(scene);
            ASSERT_EQ(tableOf(again, {"x"}).rowLabels, tableOf(original, {"x"}).rowLabels);
            ASSERT_LT(relativeError(again.trace.at({"output"}).values.view(),
                                    original.trace.at({"output"}).values.view()),
                      1e-4);
        }
    }
}

TEST(Edits, ADraggedArrowArrivesAndTheOthersStay) {
    const Scene plain{.weights = WeightSource::Random, .toy = {.heads = 4, .modelWidth = 8}};
    std::vector<Scene> scenes(4, plain);
    scenes[1].toy.positions = Positions::Rope;
    scenes[1].toy.positionOffset = 4;
    scenes[2].toy.keyValueHeads = 2;
    scenes[3].toy.projectionBiases = true;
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
    Scene scene{.text = "a b c d e a", .weights = WeightSource::Random, .toy = {.heads = 1, .modelWidth = 2}};
    moveArrow(scene, evaluate(scene), {{"q", 0}, 0}, -1, 3);
    EXPECT_LT(relativeError(evaluate(scene).trace.at({"q", 0}).values.view().row(0), Matrix{{-1, 3}}), 1e-4);
}

} // namespace
} // namespace miradas::test
