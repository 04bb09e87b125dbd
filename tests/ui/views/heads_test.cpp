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

TEST(HeadsPage, HeadsAreOrderedByTheirPartInTheAnswerAndTheFirstTokenCanBeLeftOut) {
    Driver driver(tinyScene("gpt2"));
    driver.click("page-heads");
    driver.choose("order", static_cast<int>(HeadOrder::Ablation));
    const Matrix effects = driver.result().findings->effects->heads;
    driver.press(Qt::Key_Home, Qt::ControlModifier);
    EXPECT_EQ(effects(driver.result().focus.layer, driver.result().focus.head), effects.minCoeff());
    driver.choose("order", static_cast<int>(HeadOrder::Patching));
    EXPECT_TRUE(driver.find<FigureView>("caption").description().contains("una segunda frase"));
    driver.click("hideFirst");
    EXPECT_EQ(driver.result().survey->thumbnails[1][0].weights.columns(),
              std::ssize(driver.result().maps().keys) - 1);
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
    EXPECT_TRUE(textsOf(driver.ui.slideOnScreen()).contains("Lo que escribía antes"));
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
