#include "tests/support/driver.h"
#include "tests/support/numbers.h"
#include "tests/support/painted_text.h"
#include "tests/support/program.h"
#include "ui/state/training_session.h"

namespace miradas::test {
namespace {

constexpr int patience = 120000;

TrainingSession& openTraining(Driver& driver) {
    driver.click("page-lab");
    driver.click("lab-training");
    TrainingSession& training = driver.ui.training();
    Driver::require(QTest::qWaitFor([&] { return !training.busy(); }, patience),
                    "the random start never came");
    return training;
}

TEST(TrainingLab, TheAntidiagonalAppearsAndTheTimelineGoesBackToTheRandomStart) {
    Driver driver;
    TrainingSession& training = openTraining(driver);
    const auto onAntidiagonal = [&] { // «m i r a d a s»: the first letter written is the last one read.
        const std::vector<HeadMap>& heads = training.result()->pass->maps(Stack::Cross).layers[0];
        return std::max(heads[0].weights(0, 6), heads[1].weights(0, 6));
    };
    driver.click("train");
    ASSERT_TRUE(QTest::qWaitFor([&] { return training.run().moments.back().accuracy > 0.95; }, patience));
    driver.click("train");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !training.busy(); }, patience));
    EXPECT_GT(onAntidiagonal(), 0.6);
    const SharedMatrix learned = training.result()->pass->maps(Stack::Cross).layers[0][0].weights;

    driver.slideTo("timeline", 0);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !training.busy(); }, patience));
    EXPECT_LT(onAntidiagonal(), 0.3);

    driver.slideTo("timeline", static_cast<int>(training.run().moments.size()) - 1);
    driver.click("momentHeads");
    EXPECT_EQ(driver.session.view().page, Page::Heads);
    EXPECT_EQ(driver.result().maps().layers[0][0].weights, learned);
}

TEST(TrainingLab, AnEarlierRunStaysToCompareWith) {
    Driver driver;
    TrainingSession& training = openTraining(driver);
    driver.click("trainOnce");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !training.busy(); }, patience));
    EXPECT_EQ(training.run().moments.back().step, 1);
    driver.click("trainingPositions");
    const QStringList texts = textsOf(driver.ui.slideOnScreen());
    EXPECT_TRUE(texts.contains("con posiciones") && texts.contains("sin posiciones"));
}

TEST(TrainingLab, ADivergingRunStopsAndSaysWhy) {
    Driver driver;
    TrainingSession& training = openTraining(driver);
    driver.slideTo("learningRate", 100000);
    driver.click("train");
    ASSERT_TRUE(QTest::qWaitFor([&] { return training.failed(); }, patience));
    EXPECT_FALSE(training.running());
    EXPECT_TRUE(driver.find<FigureView>("caption").description().contains("tasa de aprendizaje"));
}

TEST(ShippedModels, AnUnknownWordIsNamedAndItsNeighbourOffered) {
    Driver driver({.text = "el perrro ladra"});
    driver.choose("weights", static_cast<int>(WeightSource::Model));
    EXPECT_EQ(driver.result().scene.model, "tiny-next");
    EXPECT_TRUE(driver.find<QLabel>("unknownWords").text().contains("«perrro»"));
    driver.click("nearWord");
    EXPECT_EQ(driver.result().scene.text, "el perro ladra");
}

TEST_F(Program, TheShippedTranslatorTellsABenchFromABank) {
    const auto translated = [&](const char* text) {
        return json({"predict", "--model", "tiny-translate", "--text", text})["continuation"]
            .get<std::string>();
    };
    EXPECT_TRUE(translated("me senté en el banco").ends_with("bench"));
    EXPECT_TRUE(translated("abrí una cuenta en el banco").ends_with("bank"));
}

TEST_F(Program, TrainWritesACheckpointThatOpensAndEndsWithItsAccuracy) {
    const Outcome outcome = run({"train", "--task", "reverse", "--steps", "1000", "-o", "made"});
    ASSERT_EQ(outcome.status, 0);
    EXPECT_GT(
        nlohmann::json::parse(outcome.output.trimmed().split('\n').back().toStdString())["held_out_accuracy"],
        0.95);
    EXPECT_EQ(json({"predict", "--model", "made", "--text", "p e r r o"})["continuation"], "o r r e p");
    expectRefusal({"train", "--task", "chess", "-o", "other"}, "reverse");
}

} // namespace
} // namespace miradas::test
