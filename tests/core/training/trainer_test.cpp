#include "core/base/parallel.h"
#include "core/model/load.h"
#include "core/model/predict.h"
#include "core/training/built_in.h"
#include "core/training/descriptions.h"
#include "core/training/near_words.h"
#include "core/training/trainer.h"
#include "tests/core/training/texts.h"
#include "tests/support/failures.h"
#include "tests/support/head_measures.h"
#include "tests/support/numbers.h"

#include <gmock/gmock.h>

namespace miradas::test {
namespace {

Trainer trainedFor(const TrainingSetup& setup, int steps) {
    Trainer trainer(setup);
    while (trainer.steps() < steps) {
        trainer.step();
    }
    return trainer;
}

BuiltInModel modelOf(const Trainer& trainer) {
    return modelOfFiles(checkpointFiles(trainer));
}

Matrix exampleLogits(const Model& model, const Tokenizer& tokenizer, Task task) {
    return logitsOf(model, forward(model, inputOf(tokenizer, exampleText(task))));
}

TEST(Trainer, ReverseGrowsAnAntiDiagonal) {
    const TrainingSetup setup = defaultSetup(Task::Reverse);
    EXPECT_LT(Trainer(setup).heldOutAccuracy(100), 0.05);
    const Trainer trainer = trainedFor(setup, setup.steps);
    EXPECT_GT(trainer.heldOutAccuracy(500), 0.95);
    EXPECT_EQ(continuationOf(modelOf(trainer).model, modelOf(trainer).tokenizer, "¡Mañana!"), "a n a ñ a m");
    const auto heads = measureHeads(modelOf(trainer).model, heldOutExamples(Task::Reverse, 100));
    EXPECT_GT(heads.at({Stack::Cross, 0, 0}).clue, 0.8);
}

TEST(Trainer, RepeatGrowsAPreviousTokenHeadAndAnInductionHead) {
    const TrainingSetup setup = defaultSetup(Task::Repeat);
    const Trainer trainer = trainedFor(setup, setup.steps);
    EXPECT_GT(trainer.heldOutAccuracy(500), 0.95);
    EXPECT_EQ(continuationOf(modelOf(trainer).model, modelOf(trainer).tokenizer, "planet pl", 4), "a n e t");
    const auto heads = measureHeads(modelOf(trainer).model, heldOutExamples(Task::Repeat, 100));
    const auto best = [&](int layer, double HeadMeasures::* measure) {
        return std::max(heads.at({Stack::Decoder, layer, 0}).*measure,
                        heads.at({Stack::Decoder, layer, 1}).*measure);
    };
    EXPECT_GT(best(0, &HeadMeasures::previous), 0.5);
    EXPECT_GT(best(1, &HeadMeasures::clue), 0.8);
}

TEST(Trainer, ASeedReproducesARunOnAnyNumberOfThreads) {
    const int usual = threadCount();
    const auto weightsWith = [](int threads, std::uint64_t seed) {
        setThreadCount(threads);
        TrainingSetup setup = defaultSetup(Task::Translate);
        setup.seed = seed;
        const std::uint64_t hash = stableHash(checkpointFiles(trainedFor(setup, 5))[1].bytes);
        EXPECT_EQ(threadCount(), threads);
        return hash;
    };
    EXPECT_EQ(weightsWith(1, 7), weightsWith(3, 7));
    EXPECT_NE(weightsWith(1, 7), weightsWith(1, 8));
    setThreadCount(usual);
}

TEST(Trainer, WithoutPositionsAnEncoderCannotTellOrder) {
    TrainingSetup setup = defaultSetup(Task::Reverse);
    setup.positions = false;
    const Trainer trainer = trainedFor(setup, 20);
    const Model model = modelOf(trainer).model;
    const auto logits = [&](const char* text) {
        return logitsOf(model, forward(model, inputOf(modelOf(trainer).tokenizer, text)));
    };
    EXPECT_LT(relativeError(logits("abc"), logits("cab")), 1e-5);
}

TEST(Trainer, ADivergingRunStopsAndKeepsFiniteWeights) {
    for (const Task task : {Task::Reverse, Task::Repeat, Task::Next, Task::Translate}) {
        TrainingSetup setup = defaultSetup(task);
        setup.learningRate = maxLearningRate;
        Trainer trainer(setup);
        const auto goOn = [&] {
            while (trainer.steps() < 200) {
                trainer.step();
            }
        };
        EXPECT_EQ(problemOf<TrainingProblem>(goOn), TrainingProblem::Diverged);
        EXPECT_EQ(problemOf<TrainingProblem>([&] { trainer.step(); }), TrainingProblem::Diverged);
        EXPECT_TRUE(exampleLogits(modelOf(trainer).model, modelOf(trainer).tokenizer, task).allFinite());
    }
}

TEST(Trainer, RefusesASetupBeyondTheLimits) {
    const auto problem = [](const TrainingSetup& setup) {
        return problemOf<TrainingProblem>([&] { return Trainer(setup).steps(); });
    };
    EXPECT_EQ(problem({.layers = 0}), TrainingProblem::BadLayers);
    EXPECT_EQ(problem({.heads = 0}), TrainingProblem::BadHeads);
    EXPECT_EQ(problem({.width = 1 << 20}), TrainingProblem::BadWidth);
    EXPECT_EQ(problem({.heads = 3}), TrainingProblem::UnevenHeads);
    EXPECT_EQ(problem({.learningRate = std::nanf("")}), TrainingProblem::BadLearningRate);
    EXPECT_EQ(problem({.steps = 0}), TrainingProblem::BadSteps);
    EXPECT_EQ(problemOf<TrainingProblem>([] { taskNamed("sort"); }), TrainingProblem::UnknownTask);
    EXPECT_EQ(taskNamed("next"), Task::Next);
}

TEST(Trainer, ItsCheckpointOpensAsTheSameModel) {
    const auto folder = std::filesystem::path(testing::TempDir()) / "miradas-trained-checkpoint";
    std::filesystem::create_directories(folder);
    for (const Task task : {Task::Reverse, Task::Repeat, Task::Next, Task::Translate}) {
        for (const bool positions : {true, false}) {
            const Trainer trainer =
                trainedFor({.task = task, .heads = 3, .width = 15, .positions = positions}, 3);
            for (const auto& [name, bytes] : checkpointFiles(trainer)) {
                std::ofstream(folder / name, std::ios::binary) << bytes;
            }
            EXPECT_LT(relativeError(exampleLogits(loadModel(folder), Tokenizer::load(folder), task),
                                    exampleLogits(modelOf(trainer).model, modelOf(trainer).tokenizer, task)),
                      1e-6);
        }
    }
    std::filesystem::remove_all(folder);
}

TEST(TrainedTokenizer, ReadsEveryWordOfItsTask) {
    for (const Task task : {Task::Repeat, Task::Next}) {
        const Tokenizer tokenizer = Tokenizer::parse(tokenizerJson(task));
        const std::vector<std::string> words = vocabularyOf(task);
        for (int id = 0; id < std::ssize(words); ++id) {
            ASSERT_THAT(inputOf(tokenizer, words[id]).ids, testing::ElementsAre(startToken, id)) << words[id];
        }
    }
}

TEST(TrainedTokenizer, OffersNearWordsForAnUnknownOne) {
    const Tokenizer tokenizer = Tokenizer::parse(tokenizerJson(Task::Next));
    const Token unknown = tokenizer.encode("Persiguio").back();
    EXPECT_EQ(unknown.id, tokenizer.unknownId());
    EXPECT_THAT(nearWords(tokenizer, unknown.detail, 1), testing::ElementsAre("persiguió"));
    EXPECT_THAT(nearWords(tokenizer, "elefnate", 2), testing::ElementsAre("elefante", "elefantes"));
    for (const std::string& far :
         {std::string("xqzwkj"), std::string(), std::string("\xFF"), std::string(5000, 'a')}) {
        EXPECT_THAT(nearWords(tokenizer, far, 3), testing::IsEmpty());
    }
}

} // namespace
} // namespace miradas::test
