#include "tests/core/scene/tiny_scene.h"
#include "tests/support/driver.h"
#include "tests/support/painted_text.h"
#include "tests/support/sentences.h"

#include <QPlainTextEdit>

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

bool shows(Driver& driver, const QString& text) {
    return std::ranges::count(driver.window.figure().painted().texts, text, &std::pair<QString, int>::first) >
           0;
}

TEST(Following, TheTableBuildsUpAndAClickFollowsAnotherWord) {
    Driver driver({.text = "el gato ve el pez"});
    driver.clickHotspot("follow");
    driver.clickHotspot("step:scores");
    driver.clickHotspot("word:2");
    EXPECT_EQ(driver.window.figure().description(), "¿Quién tiene lo que busca «gato»?");
    EXPECT_TRUE(shows(driver, "el₁") && shows(driver, "el₂"));
    const std::vector<Cell> columns{
        {{"scaled", 0}, 1, 4}, {{"masked", 0}, 1, 4}, {{"weights", 0}, 1, 4}, {{"output", 0}, 1, 0}};
    for (const Cell& cell : columns) {
        EXPECT_TRUE(driver.window.figure().rectOf(cell).isEmpty()) << cell.stage.text();
        driver.press(Qt::Key_PageDown);
        EXPECT_GT(driver.placeOf(cell).x(), driver.placeOf({{"scores", 0}, 1, 4}).x()) << cell.stage.text();
    }
    driver.click(Cell{{"k", 0}, 3, 1});
    EXPECT_EQ(driver.session.view().pinned, (Cell{{"k", 0}, 3, 1}));
    EXPECT_EQ(followedWord(driver.result(), driver.session.view()), 1);
    driver.press(Qt::Key_F);
    EXPECT_EQ(selectedCell(driver.result(), driver.session.view()).row, 1);
}

TEST(Following, EveryStepOfEveryKindOfSceneExplainsANumberOfTheWord) {
    std::vector<Scene> scenes{{.text = "a"},
                              {.text = sentenceOf(60), .toy = {.heads = 32, .modelWidth = 192}},
                              {.toy = {.mask = parseMask("padding:2+local:0"),
                                       .positions = Positions::Rope,
                                       .dropoutPercent = 30,
                                       .training = true}},
                              {.toy = {.keyValueHeads = 1, .keyWidth = 3, .valueWidth = 7},
                               .target = "quién hace ese ruido",
                               .block = BlockKind::PostNorm},
                              {.toy = {.reading = Reading::Both}},
                              {.text = "el banco", .weights = WeightSource::Meaning}};
    for (const char* family : {"gpt_neox", "bert", "t5", "vit"}) {
        scenes.push_back(tinyScene(family));
        scenes.back().block = BlockKind::PreNorm;
    }
    for (const Scene& scene : scenes) {
        Driver driver(scene);
        driver.press(Qt::Key_F);
        for (const Step step : stepsOf(driver.result())) {
            SCOPED_TRACE(std::string(nameOf(step)) + " of scene " + std::to_string(&scene - scenes.data()));
            const Cell cell = selectedCell(driver.result(), driver.session.view());
            EXPECT_FALSE(driver.window.figure().rectOf(cell).isEmpty());
            for (const PlacedMatrix& matrix : driver.window.figure().painted().matrices) {
                EXPECT_TRUE(QRectF(driver.window.figure().rect()).contains(matrix.rect))
                    << matrix.stage.text();
                const Cell corner = matrix.cellAt(matrix.rect.bottomRight());
                EXPECT_TRUE(driver.result().trace.contains(
                    {{corner.stage.name, std::min(0, corner.stage.head)}, corner.row, corner.column}))
                    << matrix.stage.text();
            }
            driver.press(Qt::Key_PageDown);
        }
    }
}

TEST(Following, AHiddenResultGivesNothingAway) {
    Driver driver;
    driver.press(Qt::Key_F);
    driver.clickHotspot("step:softmax");
    driver.press(Qt::Key_B);
    EXPECT_FALSE(shows(driver, "58\u00A0%"));
    driver.press(Qt::Key_PageDown);
    driver.press(Qt::Key_PageDown);
    EXPECT_TRUE(shows(driver, "58\u00A0%") && !shows(driver, "8\u00A0%"));
}

TEST(NamedAxes, OneChoiceShowsAWordMovedAndAnUnknownWordCanBeAdded) {
    Driver driver;
    driver.choose("weights", static_cast<int>(WeightSource::Meaning));
    driver.clickHotspot("step:values");
    EXPECT_TRUE(shows(driver, "asiento") && shows(driver, "en «saqué dinero del banco»"));
    driver.click("en");
    EXPECT_TRUE(shows(driver, "seat") && shows(driver, "in “I took money from the bank”"));

    driver.retype("sentence", "a bank of bitcoins");
    EXPECT_TRUE(shows(driver, "bitcoins\u00A0(?)"));
    driver.click("addWord");
    driver.choose("feature-money", 4);
    driver.click("add");
    EXPECT_TRUE(shows(driver, "bitcoins"));
    EXPECT_TRUE(driver.find<FigureView>("caption").description().contains("the sense of money"));
    driver.retype("sentence", "the old bank");
    EXPECT_TRUE(driver.find<FigureView>("caption").description().startsWith("None of the words"));
    driver.clickHotspot("word:2");
    EXPECT_EQ(driver.result().focus.head, 1);
}

TEST(Motion, PlaysForwardCanBeHeldAndReplayedAndNeverDelaysAKey) {
    Driver driver;
    FigureView& figure = driver.window.figure();
    driver.clickHotspot("step:split");
    EXPECT_EQ(figure.progress(), 1);
    driver.preferences.setAnimations(true);
    driver.press(Qt::Key_PageDown);
    EXPECT_LT(figure.progress(), 1);

    const QWidget& timeline = driver.find("timeline");
    driver.click(timeline, {timeline.width() * 0.52, 4});
    EXPECT_NEAR(figure.progress(), 0.52, 0.01);
    EXPECT_TRUE(shows(driver, "×") &&
                !shows(driver, "2,50")); // The factors have met, and the cell still waits.
    driver.press(Qt::Key_Escape);
    EXPECT_TRUE(shows(driver, "2,50"));

    driver.press(Qt::Key_R);
    EXPECT_LT(figure.progress(), 1);
    driver.press(Qt::Key_PageDown);
    EXPECT_EQ(driver.step(), Step::Scaling);
    driver.press(Qt::Key_PageUp);
    EXPECT_EQ(figure.progress(), 1);
}

TEST(Spotlight, AKeyOrADoubleClickFillsTheWindowWithAMatrixOrAPanel) {
    Driver driver({.text = sentenceOf(13), .toy = {.heads = 4, .modelWidth = 16}});
    driver.clickHotspot("step:mask");
    const Cell cell{{"scaled", 0}, 2, 3};
    QTest::mouseDClick(Driver::handleOf(driver.window), Qt::LeftButton, {},
                       Driver::inWindow(driver.window.figure(), driver.placeOf(cell)));
    driver.settle();
    ASSERT_EQ(driver.window.figure().painted().matrices.size(), 1);
    EXPECT_GT(driver.window.figure().painted().matrixOf(cell)->rect.width(), 1000);
    driver.press(Qt::Key_PageDown);
    EXPECT_EQ(driver.window.figure().painted().matrices.front().stage, (StageId{"weights", 0}));
    driver.press(Qt::Key_Escape);
    EXPECT_EQ(driver.window.figure().objectName(), "figure");

    driver.click("page-heads");
    driver.press(Qt::Key_M);
    EXPECT_EQ(driver.window.figure().width(), driver.window.width());
    driver.press(Qt::Key_M);
    EXPECT_EQ(driver.window.figure().objectName(), "figure");
}

TEST(Presenting, TheSentenceAndTheSlidersChangeWithoutLeaving) {
    Driver driver;
    driver.press(Qt::Key_F5);
    driver.retype("sentence", "otra frase más larga");
    driver.click("headsPill");
    driver.slideTo("width", 8);
    driver.slideTo("heads", 4);
    driver.slideTo("mask", static_cast<int>(MaskKind::Causal));
    EXPECT_EQ(driver.result().scene,
              (Scene{.text = "otra frase más larga",
                     .toy = {.heads = 4, .modelWidth = 8, .mask = parseMask("causal")}}));
    const QWidget& side = driver.find("side");
    driver.press(Qt::Key_PageDown);
    EXPECT_TRUE(driver.ui.presenting() && !side.isVisible());

    driver.click(Cell{{"q"}, 1, 0});
    driver.clickHotspot("operand:1");
    EXPECT_EQ(driver.step(), Step::Input);
}

TEST(SentenceField, GrowsForAParagraphAndCountsItsTokens) {
    Driver driver;
    const auto& field = driver.find<QPlainTextEdit>("sentence");
    const int line = field.height();
    driver.retype("sentence", "if x:");
    driver.press(Qt::Key_Return, Qt::ShiftModifier);
    driver.type("  y\u00A0z");
    EXPECT_EQ(driver.result().scene.text, "if x:\n  y\u00A0z");
    EXPECT_EQ(driver.find<QLabel>("tokenCount").text(), "5 tokens");
    EXPECT_GT(field.height(), line + 15);
    driver.press(Qt::Key_Return);
    EXPECT_EQ(field.height(), line);
}

} // namespace
} // namespace miradas::test
