#include "core/analysis/contrast.h"
#include "core/analysis/steps.h"
#include "core/graph/explanation.h"
#include "core/scene/names.h"
#include "tests/support/failures.h"
#include "tests/support/sentences.h"
#include "tests/support/stages.h"
#include "tests/support/worked_out.h"

#include <numeric>

namespace miradas::test {
namespace {

Result withPicture(const Scene& scene) {
    const auto decode = [](const ImageFile&) {
        return RgbImage{2, 2, {250, 0, 0, 0, 250, 0, 0, 0, 250, 90, 90, 90}};
    };
    return evaluate(scene, {}, {.sources = {.decode = decode}});
}

SharedMatrix outputOf(const Scene& scene) {
    return evaluate(scene).pass->states({}).back();
}

Scene sceneOfVariant(const nlohmann::json& variant) {
    const nlohmann::json& keys = variant["scene"];
    const auto text = [&](const char* key, const char* usual) { return keys.value(key, std::string(usual)); };
    Scene scene{.text = text("text", ""),
                .weights = named<WeightSource>(text("weights", "")).value_or(WeightSource::Simple),
                .toy = {.heads = keys["heads"],
                        .modelWidth = keys["d_model"],
                        .mask = parseMask(text("mask", "none")),
                        .keyValueHeads = keys.value("kv_heads", 0),
                        .positions = named<Positions>(text("positions", "")).value_or(Positions::None),
                        .positionOffset = keys.value("offset", 0),
                        .scoreBias = keys.value("score_bias", false),
                        .projectionBiases = keys.value("projection_biases", false),
                        .dropoutPercent = keys.value("dropout_percent", 0),
                        .training = keys.value("training", false),
                        .dropoutSeed = keys.value("dropout_seed", 0U),
                        .batch = keys.value("batch", std::vector<std::string>()),
                        .batchItem = keys.value("item", 1) - 1,
                        .reading = named<Reading>(text("reading", "")).value_or(Reading::Words),
                        .patchesPerSide = keys.value("patches", 4),
                        .mistake = named<Mistake>(text("mistake", "")).value_or(Mistake::None),
                        .normsHeads = keys.value("qk_norm", false),
                        .softCap = keys.value("soft_cap", 0)},
                .target = text("target", ""),
                .block = named<BlockKind>(text("block", "")).value_or(BlockKind::None)};
    scene.toy.edits["bias"].cells = {{{0, 1}, 1.5F}, {{2, 1}, -0.75F}};
    if (scene.toy.reading != Reading::Words) { // The core cannot decode the sample picture.
        scene.toy.edits["x"].table = SharedMatrix(toMatrix(variant["stages"]["x"]));
    }
    return scene;
}

/// Any mixture of variants that makes sense.
Scene randomToy(Random& random) {
    for (;;) {
        const int heads = 1 + random.below(4);
        const auto sometimes = [&](int count) { return random.below(2) * random.below(count); };
        Scene scene{.text = sentenceOf(2 + random.below(3)),
                    .weights = static_cast<WeightSource>(random.below(3)),
                    .toy = {.seed = random.next(),
                            .heads = heads,
                            .modelWidth = heads * (1 + random.below(3)),
                            .mask = {{maskKinds.at(random.below(8)).kind, 1 + random.below(2)}},
                            .keyValueHeads = sometimes(3),
                            .positions = static_cast<Positions>(sometimes(5)),
                            .positionOffset = sometimes(50),
                            .scoreBias = sometimes(2) == 1,
                            .projectionBiases = sometimes(2) == 1,
                            .dropoutPercent = sometimes(60),
                            .training = random.below(2) == 1,
                            .batch = std::vector<std::string>(sometimes(2), "a b c d e"),
                            .reading = static_cast<Reading>(sometimes(3)),
                            .patchesPerSide = 2,
                            .shuffle = sometimes(3),
                            .mistake = static_cast<Mistake>(sometimes(12)),
                            .normsHeads = sometimes(2) == 1,
                            .softCap = sometimes(4)},
                    .target = random.below(3) == 0 ? "who asks" : "",
                    .block = static_cast<BlockKind>(sometimes(3))};
        if (!problemOf<SceneProblem>([&] { validate(scene); })) {
            return scene;
        }
    }
}

void expectExplained(const Result& result, const Cell& cell, const std::vector<Step>& steps) {
    const Explanation explanation = explain(result.trace, cell);
    const double stored = result.trace.value(cell);
    const double worked = workedOut(explanation);
    double size = 1;
    for (const Term& term : explanation.terms) {
        size = std::max(size, std::abs(term.value / explanation.divisor));
        for (const Operand& operand : term.factors) {
            ASSERT_TRUE(result.trace.contains(operand.cell));
            ASSERT_EQ(std::ranges::count(steps, stepOf(operand.cell.stage, result)), 1)
                << operand.cell.stage.text();
        }
    }
    ASSERT_TRUE(worked == stored || std::abs(worked - stored) < 1e-4 * size ||
                (std::isnan(worked) && std::isnan(stored)))
        << cell.stage.text() << ": " << worked << " is stored as " << stored;
}

TEST(Variants, EveryStageAgreesWithPyTorch) {
    std::set<Mistake> mistakes;
    for (const nlohmann::json& variant : readFixture("variants.json")) {
        SCOPED_TRACE(variant["name"].get<std::string>());
        const Result result = withPicture(sceneOfVariant(variant));
        expectStages(result.trace, variant["stages"]);
        mistakes.insert(result.scene.toy.mistake);
    }
    EXPECT_EQ(mistakes.size(), namesOf<Mistake>.size());
}

TEST(Variants, EveryCellExplainsItsValueFromStepsThatTheSceneHas) {
    Random random(1, "toys");
    for (int round = 0; round < 120; ++round) {
        SCOPED_TRACE(round);
        const Result result = withPicture(randomToy(random));
        const std::vector<Step> steps = stepsOf(result);
        for (const Step step : steps) {
            ASSERT_TRUE(result.trace.contains(selectedCell(result, {.step = step})));
        }
        for (const Stage& stage : result.trace.stages()) {
            for (int row = 0; row < stage.values.rows(); ++row) {
                const Cell cell{stage.id, row, random.below(stage.values.columns())};
                ASSERT_NO_FATAL_FAILURE(expectExplained(result, cell, steps));
            }
        }
    }
}

TEST(Variants, ShiftingTheSentenceTurnsRopeQueriesAndLeavesTheScores) {
    Scene scene{.text = sentenceOf(7), .weights = WeightSource::Random, .toy = {.modelWidth = 16}};
    scene.toy.positions = Positions::Rope;
    const Trace start = evaluate(scene).trace;
    for (const int offset : {1, 37, maxPositionOffset}) {
        scene.toy.positionOffset = offset;
        const Trace shifted = evaluate(scene).trace;
        const auto change = [&](const char* name) {
            return relativeError(shifted.at({name, 1}).values.view(), start.at({name, 1}).values.view());
        };
        EXPECT_GT(change("q"), 0.1);
        EXPECT_LT(change("scores"), 1e-4);
    }
}

TEST(Variants, ShufflingOnlyPermutesTheOutputsUnlessPositionsOrAMaskTellTheOrder) {
    for (int shuffle = 1; shuffle < 6; ++shuffle) {
        Scene scene{
            .text = sentenceOf(5), .weights = WeightSource::Random, .toy = {.mask = parseMask("padding:1")}};
        const SharedMatrix plain = outputOf(scene);
        scene.toy.shuffle = shuffle;
        const Result result = evaluate(scene);
        EXPECT_FALSE(std::ranges::is_sorted(result.pass->order));
        const Matrix permuted = plain.view()(result.pass->order, Eigen::all);
        EXPECT_LT(relativeError(outputOf(scene).view(), permuted), 1e-5);
        EXPECT_LT(changeFromReference(result), 1e-5);
        scene.toy.positions = Positions::Sinusoidal;
        EXPECT_GT(changeFromReference(evaluate(scene)), 0.01);
        scene.toy.positions = Positions::None;
        scene.toy.mask = parseMask("causal");
        EXPECT_GT(changeFromReference(evaluate(scene)), 0.01);
    }
}

TEST(Variants, RealTokensOfABatchGetWhatTheyGetAloneAndPaddingIsNotZero) {
    Random random(2, "batches");
    for (int round = 0; round < 40; ++round) {
        const Scene drawn = randomToy(random);
        const Scene alone{
            .text = round % 2 == 0 ? "el perro ladra" : "un gato",
            .weights = drawn.weights,
            .toy = {.seed = drawn.toy.seed, .heads = 4, .modelWidth = 8, .positions = drawn.toy.positions},
            .block = drawn.block};
        Scene batch = alone;
        batch.toy.batch = {alone.text};
        batch.text = sentenceOf(9);
        batch.toy.batchItem = 1;
        const SharedMatrix wanted = outputOf(alone);
        const SharedMatrix padded = outputOf(batch);
        ASSERT_EQ(padded.rows(), 9);
        EXPECT_LT(relativeError(padded.view().topRows(wanted.rows()), wanted.view()), 1e-5) << round;
        EXPECT_GT(largestMagnitude(padded.view().bottomRows(1)), 0);
    }
}

TEST(Variants, DropoutDropsItsShareAndFollowsItsSeed) {
    Scene scene{.text = sentenceOf(60), .toy = {.dropoutPercent = 30, .training = true}};
    const SharedMatrix factors = evaluate(scene).trace.at({"factors", 0}).values;
    EXPECT_NEAR((factors.view().array() == 0).cast<double>().mean(), 0.3, 0.03);
    EXPECT_EQ(evaluate(scene).trace.at({"factors", 0}).values, factors);
    EXPECT_NE(evaluate(scene).trace.at({"factors", 1}).values, factors);
    scene.toy.dropoutSeed = 1;
    EXPECT_NE(evaluate(scene).trace.at({"factors", 0}).values, factors);
}

TEST(Variants, EveryMistakeShowsOnceItIsSwitchedOn) {
    const std::vector<Scene> starts{{},
                                    {.toy = {.heads = 1, .modelWidth = 2}},
                                    {.toy = {.heads = 4, .modelWidth = 8, .keyValueHeads = 2}},
                                    {.toy = {.positions = Positions::Rope}},
                                    {.toy = {.heads = 3, .modelWidth = 6, .positions = Positions::Rope}},
                                    {.target = "the dog"}};
    for (const Scene& start : starts) {
        for (std::size_t index = 1; index < namesOf<Mistake>.size(); ++index) {
            Scene scene = start;
            switchOn(scene, static_cast<Mistake>(index));
            SCOPED_TRACE(std::string(nameOf(scene.toy.mistake)) + " from " +
                         std::to_string(&start - starts.data()));
            if (!scene.target.empty() &&
                (scene.toy.mistake == Mistake::BlockedRow || scene.toy.mistake == Mistake::FutureLeak)) {
                EXPECT_EQ(problemOf<SceneProblem>([&] { validate(scene); }), SceneProblem::CrossMask);
            } else {
                const double change = changeFromReference(evaluate(scene));
                EXPECT_TRUE(std::isnan(change) || change > 1e-3) << change;
            }
        }
    }
}

TEST(Variants, CombinationsThatMakeNoSenseAreRefused) {
    const std::vector<std::pair<Scene, SceneProblem>> cases{
        {{.toy = {.modelWidth = 6, .positions = Positions::Rope}}, SceneProblem::RotationNeedsPairs},
        {{.toy = {.heads = 4, .keyValueHeads = 3}}, SceneProblem::KeyValueHeadsDoNotDivide},
        {{.weights = WeightSource::Designed, .toy = {.positions = Positions::Alibi}},
         SceneProblem::DesignedHasPositions},
        {{.toy = {.mask = parseMask("causal")}, .target = "a"}, SceneProblem::CrossMask},
        {{.toy = {.positions = Positions::Alibi}, .target = "a"}, SceneProblem::CrossPositions},
        {{.toy = {.shuffle = 1}, .target = "a"}, SceneProblem::CrossNeedsPlainSentences},
        {{.toy = {.batch = {"a"}, .reading = Reading::Patches}}, SceneProblem::BatchOfImages},
        {{.toy = {.batch = {"a"}, .batchItem = 2}}, SceneProblem::OutOfRange},
        {{.toy = {.batch = {" "}}}, SceneProblem::EmptyText}};
    for (const auto& entry : cases) {
        EXPECT_EQ(problemOf<SceneProblem>([&] { evaluate(entry.first); }), entry.second);
    }
}

} // namespace
} // namespace miradas::test
