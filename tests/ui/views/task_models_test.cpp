#include "tests/support/driver.h"
#include "tests/support/numbers.h"
#include "tests/support/painted_text.h"
#include "ui/figures/numbers.h"
#include "ui/state/scene_file.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

Scene taskScene(const std::string& name) {
    const nlohmann::json wanted = readFixture("tasks/expected.json")[name];
    return {.text = wanted["text"],
            .weights = WeightSource::Model,
            .model = fixturePath("tasks/" + name),
            .pair = wanted["pair"]};
}

TEST(Pairs, ATypedSeparatorCarriesTheTypingOnToTheSecondField) {
    for (const auto& [name, separator] : {std::pair{"bert-tags", "[SEP]"}, {"roberta-class", "</s></s>"}}) {
        Scene scene = taskScene(name);
        scene.pair.clear();
        Driver driver(scene);
        driver.retype("sentence", QString("el perro ") + separator);
        driver.type("el gato");
        EXPECT_EQ(driver.session.scene().text, "el perro");
        EXPECT_EQ(driver.find<QLineEdit>("pair").text(), "el gato");
        const Tokens& tokens = driver.result().maps().keys;
        EXPECT_EQ(tokens.at(startOfSecond(tokens) + 1).label, "gato");
        EXPECT_EQ(parseSceneFile(privateSceneFileOf({driver.session.scene(), {}}), "").scene.pair, "el gato");
        driver.click("paired");
        EXPECT_EQ(startOfSecond(driver.result().maps().keys), 0);
    }
}

TEST(TaskModels, ShowTheirAnswerBeforeAndAfterAHeadIsSwitchedOff) {
    const nlohmann::json cases = readFixture("tasks/expected.json");
    Driver driver;
    for (const auto& [name, wanted] : cases.items()) {
        const QString answer = wanted.contains("score")    ? figure(wanted["score"].get<double>(), 2)
                               : wanted.contains("tags")   ? QString::fromStdString(wanted["tags"][1][0])
                               : wanted.contains("answer") ? percent(wanted["probability"].get<double>())
                                                           : percent(wanted["classes"]["good"].get<double>());
        driver.session.open(taskScene(name), {.page = Page::Heads, .survey = {.panel = Panel::Prediction}});
        driver.settle();
        const QString before = textsOf(driver.ui.slideOnScreen()).join(' ');
        EXPECT_TRUE(before.contains(answer)) << name;
        driver.session.edit([](Scene& scene) { scene.headsOff = {{Stack::Encoder, 0, 0}}; });
        driver.settle();
        EXPECT_TRUE(textsOf(driver.ui.slideOnScreen()).join(' ').contains(answer)) << name;
        const Survey& survey = *driver.result().survey;
        EXPECT_NE(survey.prediction->candidates[0].probability, survey.original->candidates[0].probability);
    }
}

TEST(TaskModels, AClickerGoesUpEachAndNoStepShowsWhatIsNoNumber) {
    const nlohmann::json cases = readFixture("tasks/expected.json");
    Driver driver;
    for (const auto& [name, wanted] : cases.items()) {
        driver.session.open(taskScene(name), {.page = Page::Model});
        driver.settle();
        for (int stop = 0; stop < 12; ++stop) {
            EXPECT_FALSE(textsOf(driver.ui.slideOnScreen()).join(' ').contains("NaN")) << name << stop;
            driver.press(Qt::Key_PageDown);
        }
        EXPECT_EQ(driver.session.view().model.step, ModelStep::Intervene);
    }
}

TEST(TaskModels, TheModelTabGivesEachHeadsPartAsTransformersDoes) {
    const nlohmann::json cases = readFixture("tasks/expected.json");
    Driver driver;
    for (const auto& [name, wanted] : cases.items()) {
        driver.session.open(taskScene(name), {.page = Page::Model, .model = {.step = ModelStep::Why}});
        driver.settle();
        const Matrix& effects = driver.result().findings->effects->heads;
        for (const int place : {0, 1, 2, 3}) {
            EXPECT_NEAR(effects(place / 2, place % 2), wanted["ablation"][place / 2][place % 2], 1e-4)
                << name;
        }
    }
}

} // namespace
} // namespace miradas::test
