#include "core/analysis/evaluate.h"
#include "core/analysis/steps.h"
#include "tests/support/failures.h"
#include "tests/support/numbers.h"
#include "tests/support/sentences.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

constexpr std::array toySources{WeightSource::Simple, WeightSource::Random, WeightSource::Designed};

int favouriteKey(const Result& result, int head, int query) {
    int key = 0;
    result.maps().layers[0][head].weights.view().row(query).maxCoeff(&key);
    return key;
}

TEST(Toy, FirstScreenHasTwoDifferentUnsaturatedHeadsInBothLanguages) {
    const Result spanish = evaluate({});
    EXPECT_EQ(spanish.trace.at({"output"}).values,
              evaluate({.text = "the dog barks"}).trace.at({"output"}).values);
    for (int query = 0; query < 3; ++query) {
        EXPECT_NE(favouriteKey(spanish, 0, query), favouriteKey(spanish, 1, query));
        for (const HeadMap& head : spanish.maps().layers[0]) {
            EXPECT_GT(head.weights.view().row(query).maxCoeff(), 0.5);
            EXPECT_LT(head.weights.view().row(query).maxCoeff(), 0.8);
        }
    }
}

TEST(Toy, TheSameWordGetsTheSameEmbeddingInAnySentence) {
    for (const WeightSource source : {WeightSource::Simple, WeightSource::Random}) {
        const auto row = [&](const char* text, int index) {
            return evaluate({.text = text, .weights = source, .toy = {.modelWidth = 8}})
                .trace.at({"x"})
                .values.matrix()
                .block(index, 0, 1, 8);
        };
        EXPECT_EQ(row("niño come", 0), row("mira al Nin\u0303o", 2));
        EXPECT_NE(row("niño come", 0), row("niño come", 1));
    }
}

TEST(Toy, ChangingTheHeadsOnlyReslicesTheSameMatrices) {
    for (const WeightSource source : {WeightSource::Simple, WeightSource::Random}) {
        for (const int width : {4, 12}) {
            const Result one = evaluate({.weights = source, .toy = {.heads = 1, .modelWidth = width}});
            const Result four = evaluate({.weights = source, .toy = {.heads = 4, .modelWidth = width}});
            for (const char* name : {"x", "w_q", "w_k", "w_v", "w_o", "q", "k", "v"}) {
                EXPECT_EQ(one.trace.at({name}).values, four.trace.at({name}).values) << name;
            }
            EXPECT_EQ(four.trace.at({"q", 3}).values,
                      one.trace.at({"q"}).values.matrix().slice(3 * width / 4, width / 4));
        }
    }
}

TEST(Toy, TheSeedChangesEverySource) {
    for (const WeightSource source : toySources) {
        const auto values = [&](std::uint64_t seed) {
            return evaluate({.weights = source, .toy = {.seed = seed}}).trace.at({"w_v"}).values;
        };
        EXPECT_EQ(values(7), values(7));
        EXPECT_NE(values(0), values(7));
    }
}

TEST(Toy, DesignedHeadsLookAtThePreviousTheNextAndTheFirstToken) {
    for (const auto& [width, tokens] : {std::pair{8, 6}, {8, 100}, {16, 40}, {64, 500}}) {
        const Result result = evaluate({.text = sentenceOf(tokens),
                                        .weights = WeightSource::Designed,
                                        .toy = {.heads = 4, .modelWidth = width}});
        for (int query = 1; query + 1 < tokens; ++query) {
            ASSERT_EQ(favouriteKey(result, 0, query), query - 1) << width << ' ' << tokens;
            ASSERT_EQ(favouriteKey(result, 1, query), query + 1);
            ASSERT_EQ(favouriteKey(result, 2, query), 0);
        }
        EXPECT_EQ(result.maps().layers[0][0].scores.label(), Pattern::Previous);
    }
}

TEST(Toy, TheFourthDesignedHeadFindsTheSameWord) {
    const Result result = evaluate({.text = "el perro ve al gato y el gato ve al perro",
                                    .weights = WeightSource::Designed,
                                    .toy = {.heads = 4, .modelWidth = 32}});
    EXPECT_GT(result.trace.value({{"weights", 3}, 1, 10}), 0.45);
    EXPECT_EQ(result.maps().layers[0][3].scores.label(), Pattern::Repeated);
}

TEST(Toy, EverySourceSizeAndMaskGivesRowsThatSumToOneOrZero) {
    Random random(5, "scenes");
    for (int round = 0; round < 150; ++round) {
        const int heads = 1 + random.below(6);
        const auto rule = [&] { return MaskRule{maskKinds.at(random.below(8)).kind, 1 + random.below(4)}; };
        const Result result = evaluate({.text = sentenceOf(1 + random.below(9)),
                                        .weights = toySources.at(round % 3),
                                        .toy = {.heads = heads,
                                                .modelWidth = std::max(2, heads * (1 + random.below(5))),
                                                .mask = {rule(), rule()}}});
        ASSERT_TRUE(result.trace.at({"output"}).values.view().allFinite());
        const auto weights = result.trace.at({"weights", heads - 1}).values.view();
        for (int row = 0; row < weights.rows(); ++row) {
            const bool blind = result.trace.at({"mask"}).values.view().row(row).maxCoeff() == blocked;
            ASSERT_NEAR(weights.row(row).sum(), blind ? 0 : 1, 1e-5) << maskText(result.scene.toy.mask);
        }
    }
}

TEST(Toy, PaddingLeavesTheRealTokensAsTheyWere) {
    const Result padded = evaluate({.toy = {.mask = parseMask("padding:2")}});
    EXPECT_EQ(padded.maps().keys.back().label, "[PAD]");
    EXPECT_LT(relativeError(padded.trace.at({"output"}).values.view().topRows(3),
                            evaluate({}).trace.at({"output"}).values.view()),
              1e-6);
    EXPECT_GT(largestMagnitude(padded.trace.at({"output"}).values.view().bottomRows(2)), 0);
}

TEST(Toy, RefusesWhatMakesNoSense) {
    const auto problem = [](const Scene& scene) { return problemOf<SceneProblem>([&] { evaluate(scene); }); };
    EXPECT_EQ(problem({.text = " \n"}), SceneProblem::EmptyText);
    EXPECT_EQ(problem({.toy = {.heads = 3}}), SceneProblem::HeadsDoNotDivide);
    EXPECT_EQ(problem({.toy = {.heads = 0}}), SceneProblem::OutOfRange);
    EXPECT_EQ(problem({.toy = {.modelWidth = 4098}}), SceneProblem::OutOfRange);
    EXPECT_EQ(problem({.text = sentenceOf(2049)}), SceneProblem::TooManyTokens);
    EXPECT_EQ(problem({.toy = {.mask = parseMask("padding:1000000000")}}), SceneProblem::TooManyTokens);
    EXPECT_EQ(problem({.text = sentenceOf(2048)}), std::nullopt);
}

TEST(Steps, APinFollowsItsPairFromScoresToWeights) {
    const Result result = evaluate({});
    const View view = stepped(result, {.step = Step::Scores, .pinned = Cell{{"scores", 0}, 1, 2}}, 3);
    EXPECT_EQ(view.step, Step::Softmax);
    EXPECT_EQ(view.pinned, (Cell{{"weights", 0}, 1, 2}));
}

TEST(Steps, APinOutOfRangeShowsTheNearestCell) {
    EXPECT_EQ(selectedCell(evaluate({}), {.step = Step::Scores, .pinned = Cell{{"scores", 9}, 1, 20}}),
              (Cell{{"scores", 0}, 1, 2}));
}

} // namespace
} // namespace miradas::test
