#include "core/analysis/steps.h"
#include "core/formats/maps_file.h"
#include "core/model/files/safetensors_writer.h"
#include "core/scene/names.h"
#include "core/scene/saved/maps_reader.h"
#include "tests/core/scene/tiny_scene.h"
#include "tests/support/failures.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

class MapsFile : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(m_path); }

    Result opened(const std::string& bytes) const {
        std::ofstream(m_path, std::ios::binary) << bytes;
        return surveyed({.weights = WeightSource::Maps, .model = m_path}, {.map = MapKind::Rollout});
    }

private:
    std::string m_path = testing::TempDir() + "miradas-" +
                         testing::UnitTest::GetInstance()->current_test_info()->name() + ".safetensors";
};

std::string mapsOf(const Scene& scene) {
    std::string bytes;
    writeMaps(scene, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

/// A file as another program might write it, with `value` in every cell.
std::string foreignMaps(const std::vector<PlannedTensor>& plan,
                        const std::map<std::string, std::string>& metadata = {}, float value = 0.5F) {
    std::string bytes;
    SafetensorsWriter writer(plan, metadata, [&](std::string_view piece) { bytes += piece; });
    while (!writer.complete()) {
        writer.append(std::span(&value, 1));
    }
    return bytes;
}

TEST_F(MapsFile, WhatAnyMistakeOrDropoutWritesOpensAgain) {
    for (std::size_t index = 0; index < namesOf<Mistake>.size(); ++index) {
        Scene scene{.text = "a b c d e f g h i j k l",
                    .toy = {.mask = parseMask(index == 0 ? "local:0" : "none"),
                            .dropoutPercent = 90,
                            .training = index == 0}};
        switchOn(scene, static_cast<Mistake>(index));
        EXPECT_EQ(opened(mapsOf(scene)).maps().keys.size(), evaluate(scene).maps().keys.size())
            << nameOf(scene.toy.mistake);
    }
}

TEST_F(MapsFile, ALayerMayHaveAMaskOfItsOwn) {
    const Result result =
        opened(foreignMaps({{"layer1", {1, 2, 2}}, {"layer2", {1, 2, 2}}},
                           {{"tokens", R"(["a", "b"])"}, {"mask", "1 1 2"}, {"layer2.mask", "1 2 1"}}));
    EXPECT_EQ(result.maps().layers[0][0].mask.pooled, selfMask(parseMask("causal"), 2));
    EXPECT_EQ(result.maps().layers[1][0].mask.pooled, selfMask(parseMask("local:0"), 2));
}

TEST_F(MapsFile, GivesTheHeadScoresOfWhatWroteIt) {
    for (const Scene& scene : {tinyScene("gpt2", "el perro El perro el gato"),
                               tinyScene("bert", "el [MASK] 猫 el"), tinyScene("flan-t5"),
                               Scene{.text = "a <b> c a d",
                                     .toy = {.heads = 1,
                                             .mask = parseMask("padding:1+local:2"),
                                             .dropoutPercent = 50,
                                             .training = true}}}) {
        const Result original = evaluate(scene);
        const Result read = opened(mapsOf(scene));
        for (const StackMaps& wanted : original.pass->stacks) {
            const StackMaps& maps = read.pass->maps(wanted.stack);
            EXPECT_EQ(maps.layerMasks, wanted.layerMasks);
            EXPECT_EQ(maps.layers.back().back().scores.values, wanted.layers.back().back().scores.values)
                << scene.text;
        }
    }
}

TEST_F(MapsFile, PairsWithNoWeightInAnyHeadCountAsBlocked) {
    std::string bytes;
    SafetensorsWriter writer({{"layer1", {2, 3, 3}}}, {}, [&](std::string_view piece) { bytes += piece; });
    writer.append(Matrix{{1, 0, 0}, {0.5F, 0.5F, 0}, {1 / 3.0F, 1 / 3.0F, 1 / 3.0F}});
    writer.append(Matrix{{1, 0, 0}, {1, 0, 0}, {1, 0, 0}});
    const Result read = opened(bytes);
    EXPECT_EQ(read.maps().layerMasks.front(), selfMask({{MaskKind::Causal}}, 3));
    EXPECT_NEAR(read.maps().layers[0][0].scores[Pattern::Diffuse], 1, 1e-5);
}

TEST_F(MapsFile, ReadsBackEveryWeightAndLabel) {
    for (const Scene& scene : {Scene{.text = "\"ñ\" \\ 猫"}, Scene{.target = "the dog"}, tinyScene("gpt2"),
                               tinyScene("bert"), tinyScene("flan-t5")}) {
        const Result original = evaluate(scene);
        const Result read = opened(mapsOf(scene));
        EXPECT_EQ(stepsOf(read), std::vector{Step::Heatmaps});
        ASSERT_EQ(read.pass->stacks.size(), original.pass->stacks.size());
        for (const StackMaps& wanted : original.pass->stacks) {
            const StackMaps& maps = read.pass->maps(wanted.stack);
            EXPECT_EQ(labelsJson(maps.queries), labelsJson(wanted.queries));
            EXPECT_EQ(labelsJson(maps.keys), labelsJson(wanted.keys));
            ASSERT_EQ(maps.layerCount(), wanted.layerCount());
            for (int layer = 0; layer < maps.layerCount(); ++layer) {
                for (int head = 0; head < wanted.headCount(); ++head) {
                    EXPECT_EQ(maps.layers[layer].at(head).weights, wanted.layers[layer][head].weights);
                }
            }
        }
    }
}

TEST_F(MapsFile, MayHaveABatchOfOneAndNoLabels) {
    const Result result = opened(foreignMaps({{"layer1", {1, 3, 2, 2}}}));
    EXPECT_EQ(result.maps().headCount(), 3);
    EXPECT_EQ(result.maps().keys.back().label, "2");
}

TEST_F(MapsFile, OpensOtherNamesAndShapesAsArrays) {
    EXPECT_EQ(opened(foreignMaps({{"weights", {3, 2, 2}}})).maps().headCount(), 3);
    EXPECT_EQ(opened(foreignMaps({{"layer1", {2, 3}}})).maps().keys.size(), 3);
    EXPECT_EQ(opened(foreignMaps({{"layer0", {1, 2, 2}}, {"layer1", {1, 2, 2}}})).maps().layerCount(), 2);
    EXPECT_EQ(opened(foreignMaps({{"layer1", {2, 3, 2, 2}}, {"layer2", {2, 3, 2, 2}}})).pass->array->axes,
              "lbhqk");
}

TEST_F(MapsFile, RefusesWhatIsNotWeightsOrWouldBeLeftOut) {
    const PlannedTensor first{"layer1", {1, 2, 2}};
    const std::vector<std::pair<std::string, SceneProblem>> cases{
        {foreignMaps({{"weight", {2, 2}}, {"other", {2, 3}}}), SceneProblem::NotMaps},
        {foreignMaps({{"layer1", {maxHeads + 1, 1, 1}}}), SceneProblem::BadMaps},
        {foreignMaps({first, {"layer2", {2, 2, 2}}}), SceneProblem::BadMaps},
        {foreignMaps({first}, {{"tokens", R"(["a"])"}}), SceneProblem::BadMaps},
        {foreignMaps({first}, {{"tokens", "[1, 2]"}}), SceneProblem::BadMaps},
        {foreignMaps({first}, {{"tokens", "['a', 'b']"}}), SceneProblem::BadMaps},
        {foreignMaps({first}, {}, -1), SceneProblem::BadMaps},
        {foreignMaps({first}, {}, std::nanf("")), SceneProblem::BadMaps},
        {foreignMaps({first, {"layer3", {1, 2, 2}}}), SceneProblem::StrayLayer},
        {foreignMaps({first, {"decoder.layer1", {1, 2, 2}}}), SceneProblem::StrayLayer}};
    for (const auto& entry : cases) {
        EXPECT_EQ(problemOf<SceneProblem>([&] { opened(entry.first); }), entry.second)
            << entry.first.substr(8, 150);
    }
}

TEST_F(MapsFile, CutShortIsRefusedAndAChangedByteIsReadOrRefused) {
    const std::string whole = mapsOf({.target = "the dog"});
    Random random(4, "damage");
    for (std::size_t place = 0; place < whole.size(); place += 3) {
        EXPECT_THROW(opened(whole.substr(0, place)), Error);
        std::string damaged = whole;
        damaged[place] = static_cast<char>(random.below(256));
        try {
            EXPECT_TRUE(opened(damaged).survey->shown.weights.view().allFinite());
        } catch (const Error&) {
            continue;
        }
    }
}

} // namespace
} // namespace miradas::test
