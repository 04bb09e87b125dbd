#include "tests/support/driver.h"
#include "tests/support/numbers.h"
#include "tests/support/painted_text.h"

#include <QClipboard>

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

Scene tinyScene(const std::string& family, const std::string& text = "el perro persiguió la pelota") {
    return {.text = text, .weights = WeightSource::Model, .model = fixturePath("models/" + family)};
}

TEST(HeadsPage, AnAnswerIsExplainedAndItsRivalAndMethodAreChosen) {
    Driver driver(tinyScene("gpt2"));
    driver.session.change([](Scene&, View& view) { view.page = Page::Heads; });
    driver.settle();
    driver.clickHotspot("panel:7");
    const auto findings = [&] { return driver.result().survey->findings; };
    const auto caption = [&] { return driver.find<FigureView>("caption").description(); };
    const std::vector<Candidate> candidates = findings()->candidates;
    EXPECT_TRUE(QTest::qWaitFor([&] {
        const HeadAddress& focus = driver.result().focus;
        return std::abs(findings()->heads(focus.layer, focus.head)) == largestMagnitude(findings()->heads);
    }));
    driver.clickHotspot("answer:2");
    driver.clickHotspot("rival:3");
    EXPECT_NEAR(findings()->question.measure(),
                std::log(candidates[1].probability / candidates[2].probability), 1e-4);

    driver.choose("method", 1);
    const std::shared_ptr<const Findings> swept = findings();
    driver.clickHotspot("effect:1:2");
    EXPECT_EQ(findings(), swept);
    EXPECT_TRUE(caption().contains("Sin la cabeza 2 de la capa 1"));
    driver.click("headSwitch");
    EXPECT_NEAR(findings()->question.measure(), swept->question.measure() + swept->heads(0, 1), 1e-4);

    driver.retype("answer", "#5");
    EXPECT_EQ(std::ranges::count(findings()->candidates, 5, &Candidate::id), 1);
    driver.choose("method", 2);
    EXPECT_TRUE(caption().contains("una segunda frase"));
    driver.retype("answer", "#?");
    EXPECT_TRUE(caption().contains("# | ?"));
}

TEST(HeadsPage, AModelIsChosenFromTheWeightsMenuAndLocksTheSliders) {
    Driver driver;
    driver.press(Qt::Key_M, Qt::ControlModifier);
    driver.retype("modelName", QString::fromStdString(fixturePath("models/llama")));
    driver.click("useModel");
    EXPECT_EQ(driver.session.view().page, Page::Heads);
    EXPECT_FALSE(driver.slider("heads").isEnabled());
    EXPECT_FALSE(driver.find<QLabel>("locked").text().isEmpty());
    EXPECT_EQ(driver.find<QLineEdit>("headsValue").text().toInt(), driver.result().attention.heads);
}

TEST(HeadsPage, AThumbnailLeadsToThatHeadsStepsWithThePairPinned) {
    Driver driver(tinyScene("gpt2"));
    driver.click("page-heads");
    driver.clickHotspot("map:2:2");
    driver.click(Cell{{"shown"}, 3, 1});
    driver.click("walk");
    EXPECT_EQ(driver.result().focus, (HeadAddress{Stack::Decoder, 1, 1}));
    driver.clickHotspot("step:scores");
    EXPECT_EQ(driver.session.view().pinned->stage, (StageId{"scores", 1}));
    EXPECT_EQ(driver.session.view().pinned->row, 3);
}

TEST(HeadsPage, SwitchingAHeadOffShowsThePredictionBesideTheOriginal) {
    Driver driver(tinyScene("gpt2"));
    driver.click("page-heads");
    driver.click("headSwitch");
    const Survey& survey = *driver.result().survey;
    ASSERT_TRUE(survey.original && survey.prediction);
    EXPECT_NE(survey.original->candidates.front().probability,
              survey.prediction->candidates.front().probability);
    EXPECT_TRUE(textsOf(driver.ui.slideOnScreen()).contains("Con todas las cabezas"));
}

TEST(HeadsPage, WordsMergeSpecialTokensHideAndOneClickMasksAWord) {
    Driver driver(tinyScene("bert"));
    driver.click("page-heads");
    driver.click("mergeWords");
    driver.click("hideSpecial");
    EXPECT_EQ(driver.result().survey->shown.keys.tokens.size(), 5);
    EXPECT_TRUE(textsOf(driver.ui.slideOnScreen()).join(' ').contains("Los tokens ocultos se llevaban"));
    driver.clickHotspot("panel:4");
    driver.clickHotspot("hide");
    EXPECT_EQ(driver.result().scene.text, "el perro persiguió la [MASK]");
    EXPECT_TRUE(driver.result().survey->prediction);
}

TEST(HeadsPage, TheTwoBancoSentencesAreOneClickAway) {
    Driver driver(tinyScene("bert"));
    driver.click("page-heads");
    driver.clickHotspot("panel:5");
    driver.clickHotspot("example");
    EXPECT_EQ(driver.result().survey->sharedWords.front().word, "banco");
}

TEST(HeadsPage, APastedPictureIsCutIntoPatchesThatAnswerToThePointer) {
    Driver driver(tinyScene("vit"));
    driver.click("page-heads");
    QImage red(30, 20, QImage::Format_RGB32);
    red.fill(Qt::red);
    QApplication::clipboard()->setImage(red);
    driver.press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(driver.result().pass->picture->image.bytes[1], 0);
    driver.clickHotspot("panel:3");
    driver.point(driver.window.figure(), driver.window.figure().rectOf("patch:3").center());
    EXPECT_EQ(driver.session.hovered()->row, 3);
}

TEST(HeadsPage, EveryFamilyShowsEveryStepOfItsWholeBlockWithItsAnswer) {
    for (const char* family : {"gpt2", "bert", "distilbert", "roberta", "llama", "qwen2", "gpt_neox", "t5",
                               "flan-t5", "marian", "vit"}) {
        Scene scene = tinyScene(family);
        scene.block = BlockKind::PreNorm;
        Driver driver(scene);
        ASSERT_TRUE(driver.result().pass->model) << family;
        for (const Step step : stepsOf(driver.result())) {
            EXPECT_EQ(driver.step(), step);
            EXPECT_FALSE(
                driver.window.figure().rectOf(selectedCell(driver.result(), driver.session.view())).isEmpty())
                << family << ' ' << static_cast<int>(step);
            driver.press(Qt::Key_PageDown);
        }
        EXPECT_EQ(driver.step(), Step::Mlp);
    }
}

} // namespace
} // namespace miradas::test
