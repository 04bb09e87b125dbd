#include "core/analysis/evaluate.h"
#include "core/analysis/steps.h"
#include "core/scene/model_run.h"
#include "tests/core/scene/tiny_scene.h"
#include "tests/support/numbers.h"
#include "tests/support/sentences.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

TEST(ScalingLab, SpreadGrowsAsTheRootOfTheWidthUnlessScaled) {
    const std::vector<ScalingSample> samples = sampleScaling(0);
    for (const ScalingSample& sample : samples) {
        EXPECT_NEAR(sample.raw.spread / std::sqrt(sample.headWidth), 1, 0.2);
        EXPECT_NEAR(sample.scaled.entropy, 3.4, 0.3);
    }
    EXPECT_EQ(samples.back().headWidth, 512);
    EXPECT_LT(samples.back().raw.entropy, 0.5);
    EXPECT_LT(samples.back().raw.gradient, samples.back().scaled.gradient / 2);
    EXPECT_NE(sampleScaling(1).back().raw.spread, samples.back().raw.spread);
}

TEST(FlashLab, TiledAttentionGivesPyTorchsOutputForEveryMaskAndTile) {
    for (const nlohmann::json& example : readFixture("attention.json")) {
        const auto stage = [&](const char* name) {
            return toMatrix(example["stages"][std::string("head1.") + name]);
        };
        const SharedMatrix mask(maskMatrix(parseMask(example["mask"].get<std::string>()), 7, 7));
        for (const int tile : {1, 2, 3, 7, 9}) {
            const Matrix output = attendTiled(stage("q"), stage("k"), stage("v"),
                                              {.divisor = std::sqrt(stage("q").cols())}, mask, tile);
            EXPECT_LT(relativeError(output, stage("output")), 1e-5) << example["mask"] << tile;
        }
    }
}

TEST(CacheLab, GivesFullCausalAttentionWithEveryKindOfPosition) {
    for (const Positions positions :
         {Positions::None, Positions::Sinusoidal, Positions::Rope, Positions::Alibi}) {
        Scene scene{.text = sentenceOf(7),
                    .weights = WeightSource::Random,
                    .toy = {.heads = 4,
                            .modelWidth = 16,
                            .keyValueHeads = 2,
                            .positions = positions,
                            .positionOffset = 3}};
        const Result result = evaluate(scene, {.focus = {.head = 3}, .page = Page::Lab, .lab = {Lab::Cache}});
        scene.toy.mask = parseMask("causal");
        const CacheRun& run = *result.lab->cache;
        EXPECT_LT(relativeError(run.weights.view(), evaluate(scene).trace.at({"weights", 3}).values.view()),
                  1e-5);
        EXPECT_LT(run.difference, 1e-5);
        EXPECT_EQ(run.rowsProjected(6, true), 7);
        EXPECT_EQ(run.rowsProjected(6, false), 28);
    }
}

TEST(CacheLab, GeneratesWithRealDecoders) {
    for (const char* family : {"gpt2", "llama", "t5"}) {
        const Result result =
            evaluate({.weights = WeightSource::Model, .model = fixturePath("models/") + family},
                     {.page = Page::Lab, .lab = {Lab::Cache}});
        EXPECT_TRUE(result.lab->cache->generated);
        EXPECT_GT(result.lab->steps, 1) << family;
        EXPECT_LT(result.lab->cache->difference, 1e-3) << family;
    }
}

TEST(CostLab, HasItsKnownValues) {
    constexpr double mebibyte = 1 << 20;
    const LayerSizes medium{"", 1024, 16};
    for (const auto& [length, size] : {std::pair{512, 8}, {1024, 32}, {2048, 128}, {4096, 512}}) {
        EXPECT_EQ(costOf(medium, CostVariant::MultiHead, length).attentionBytes, size * mebibyte);
    }
    EXPECT_EQ(keyValueHeadsOf(medium, CostVariant::Grouped), 4);
    EXPECT_EQ(4 * costOf(medium, CostVariant::Grouped, 100).cacheBytes,
              costOf(medium, CostVariant::MultiHead, 100).cacheBytes);
    for (const int heads : {1, 12}) {
        EXPECT_EQ(costOf({"", 768, heads}, CostVariant::MultiHead, 10).parameters, 4 * 589824);
    }
}

TEST(CostLab, CountsThePairsThatTheMasksAllow) {
    for (const int length : {1, 64, 129, 300}) {
        for (const auto& [variant, mask] :
             {std::pair{CostVariant::Local, "local:128"}, {CostVariant::Sparse, "sparse:64"}}) {
            EXPECT_EQ(costOf({"", 8, 1}, variant, length).attentionBytes / 2,
                      length * length - countBlocked(maskMatrix(parseMask(mask), length, length)));
        }
    }
}

TEST(Labs, CostsFollowAModelWhoseHeadsDoNotAddUpToItsWidth) {
    // d_model 16, with two heads of 4.
    const LayerSizes sizes = sizesOfPreset(evaluate(tinyScene("flan-t5")), costPresets.size());
    const Cost cost = costOf(sizes, CostVariant::MultiHead, 10);
    EXPECT_EQ(sizes.width, 16);
    EXPECT_EQ(cost.parameters, 4 * 16 * 8);
    EXPECT_EQ(cost.operations, 2 * 10 * 4 * 16 * 8 + 4 * 100 * 8);
    EXPECT_EQ(cost.cacheBytes, 2 * 10 * 8 * 2);
}

TEST(Labs, FlashAttentionCountsEveryNumberThatItShows) {
    const FlashRun run = runFlash(evaluate({.text = "a b c d e f", .toy = {.modelWidth = 8}}), 2, 0);
    EXPECT_EQ(run.tiledNumbers, 4 + 2 + 2 + 8); // The tile, m, l and o.
    EXPECT_EQ(run.plainNumbers, 36 + 24);
}

TEST(Steps, TheProjectionAndTheSplitExplainTheSameColumnOfTheHeadOnShow) {
    const Scene scene{.toy = {.heads = 4, .modelWidth = 12}};
    const View view{.step = Step::Projection, .focus = {.head = 2}};
    const Result result = evaluate(scene, view);
    EXPECT_EQ(selectedCell(result, view).column, 6);
    const View split = stepped(result, pinning(view, {{"q"}, 1, 10}), 1);
    EXPECT_EQ(split.focus.head, 3);
    EXPECT_EQ(split.pinned, (Cell{{"q", 3}, 1, 1}));
    EXPECT_EQ(stepped(evaluate(scene, split), split, -1).pinned, (Cell{{"q"}, 1, 10}));
}

TEST(SmallTranslator, AnUnknownWordKeepsItsLabelAndGetsNoTranslation) {
    const Scene scene{
        .text = "el ornitorrinco ladra", .weights = WeightSource::Model, .model = "tiny-translate"};
    EXPECT_EQ(evaluate(scene).maps().keys[1].label, "ornitorrinco (?)");
    const Prediction prediction = predict(ask(scene, {}, {}), {});
    EXPECT_EQ(prediction.continuation, std::nullopt);
    EXPECT_EQ(prediction.unknownWords, std::vector<std::string>{"ornitorrinco"});
}

} // namespace
} // namespace miradas::test
