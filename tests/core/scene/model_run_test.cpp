#include "core/analysis/steps.h"
#include "core/model/files/safetensors.h"
#include "core/scene/model_run.h"
#include "core/scene/names.h"
#include "tests/core/scene/tiny_scene.h"
#include "tests/support/failures.h"
#include "tests/support/sentences.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

TEST(PreparedInput, TooLongATextIsRefusedBeforeTheWeightsAreRead) {
    const std::filesystem::path folder = testing::TempDir() + "miradas-no-weights";
    std::filesystem::remove_all(folder);
    std::filesystem::copy(fixturePath("models/t5"), folder);
    std::filesystem::remove(folder / "model.safetensors");
    for (const auto member : {&Scene::text, &Scene::target}) {
        Scene scene{.weights = WeightSource::Model, .model = folder.string()};
        scene.*member = sentenceOf(3000);
        EXPECT_EQ(problemOf<ModelProblem>([&] { evaluate(scene); }), ModelProblem::TooManyTokens);
    }
    std::filesystem::remove_all(folder);
}

TEST(PreparedInput, AModelThatIsStillInUseIsNotLoadedAgain) {
    const Context context;
    const Result first = evaluate(tinyScene("gpt2"), {}, context);
    evaluate(tinyScene("bert"), {}, context);
    EXPECT_EQ(evaluate(tinyScene("gpt2"), {}, context).pass->model, first.pass->model);
}

TEST(PreparedInput, FromTextToTheMapsAndStepsOfEveryHeadAsInTransformers) {
    for (const char* name : {"gpt2", "bert", "distilbert", "roberta", "xlm-roberta", "llama", "qwen2",
                             "gpt_neox", "t5", "flan-t5"}) {
        Scene scene = tinyScene(name);
        scene.block = BlockKind::PreNorm;
        const SafetensorsFile expected(scene.model + "/expected.safetensors");
        const Result start = evaluate(scene);
        for (const StackMaps& maps : start.pass->stacks) {
            Matrix wanted(maps.queries.size(), maps.keys.size());
            for (int index = 0; index < maps.layerCount() * maps.headCount(); ++index) {
                SCOPED_TRACE(std::string(name) + " " + std::to_string(index));
                const HeadAddress focus{maps.stack, index / maps.headCount(), index % maps.headCount()};
                expected.readFloats("short." + std::string(nameOf(maps.stack)), index * wanted.size(),
                                    {wanted.data(), static_cast<std::size_t>(wanted.size())});
                const Result result = evaluate(scene, {.focus = focus}, {.previous = &start});
                EXPECT_LT(relativeError(maps.layers[focus.layer][focus.head].weights.view(), wanted), 1e-4);
                EXPECT_LT(relativeError(result.trace.at({"weights", focus.head}).values.view(), wanted),
                          1e-4);
                const std::vector<Step> steps = stepsOf(result);
                for (const Stage& stage : result.trace.stages()) {
                    EXPECT_EQ(std::ranges::count(steps, stepOf(stage.id, result)), 1) << stage.id.text();
                }
            }
        }
    }
}

TEST(PreparedInput, WithoutATargetTheDecoderReadsItsGreedyOutput) {
    Scene scene = tinyScene("t5");
    scene.target.clear();
    const std::vector<int> fed = prepareInput(scene, {}, {}).input.targetIds;
    std::vector<std::int64_t> wanted =
        SafetensorsFile(scene.model + "/expected.safetensors").readIntegers("continuation");
    wanted.insert(wanted.begin(), 0);
    ASSERT_GE(fed.size(), wanted.size());
    EXPECT_TRUE(std::equal(wanted.begin(), wanted.end(), fed.begin()));
}

TEST(PreparedInput, SaysWhyThereIsNoPrediction) {
    const auto problem = [](const Scene& scene) {
        return problemOf<SceneProblem>([&] { predict(ask(scene, {}, {}), {}); });
    };
    EXPECT_EQ(problem({}), SceneProblem::NothingToPredict);
    EXPECT_EQ(problem(tinyScene("bert")), SceneProblem::NoMaskedToken);
    EXPECT_EQ(problem(tinyScene("gpt2", " \n")), SceneProblem::EmptyText);
    EXPECT_EQ(problemOf<ModelProblem>([] { ask(tinyScene("xlm-roberta", "<mask>"), {}, {}); }),
              ModelProblem::NoPredictionHead);
    EXPECT_FALSE(surveyed(tinyScene("bert"), {.panel = Panel::Prediction}).survey->prediction);
}

TEST(PreparedInput, TextIsReadUpToTheLastPlaceAndRefusedPastIt) {
    const Scene full = tinyScene("gpt2", std::string(128, '#'));
    EXPECT_EQ(evaluate(full).maps().keys.size(), 128);
    EXPECT_EQ(predict(ask(full, {}, {}), {}).candidates.size(), 10);
    EXPECT_THROW(evaluate(tinyScene("gpt2", std::string(129, '#'))), Error);
    Scene longTarget = tinyScene("t5");
    longTarget.target = sentenceOf(maxTokens);
    EXPECT_THROW(evaluate(longTarget), Error);
}

} // namespace
} // namespace miradas::test
