#include "core/scene/names.h"
#include "tests/support/driver.h"
#include "tests/support/painted_text.h"
#include "tests/support/sentences.h"
#include "ui/state/files.h"

#include <QClipboard>
#include <QPlainTextEdit>

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

TEST(Stepper, TheButtonsWalkAllElevenStepsAndStopAtTheEnds) {
    Driver driver;
    EXPECT_FALSE(driver.find("previous").isEnabled());
    EXPECT_EQ(driver.find<QPushButton>("next").text(), "Siguiente paso →");
    const std::vector<Step> steps = stepsOf(driver.result());
    ASSERT_EQ(steps.size(), 11);
    for (const Step step : steps) {
        EXPECT_EQ(driver.step(), step);
        EXPECT_FALSE(
            driver.window.figure().rectOf(selectedCell(driver.result(), driver.session.view())).isEmpty());
        driver.click("next");
    }
    EXPECT_FALSE(driver.find("next").isEnabled());
    driver.click("previous");
    EXPECT_EQ(driver.step(), Step::Concat);
}

TEST(Stepper, ClickerKeysStepWhateverHasTheFocus) {
    Driver driver;
    for (const char* name : {"sentence", "heads", "widthValue", "figure"}) {
        driver.find(name).setFocus();
        driver.press(Qt::Key_PageDown);
        EXPECT_EQ(driver.step(), Step::Projection) << name;
        driver.press(Qt::Key_PageUp);
        EXPECT_EQ(driver.step(), Step::Input) << name;
    }
    EXPECT_EQ(driver.session.scene(), Scene());
}

TEST(Stepper, SpaceAndArrowsStepUnlessAFieldASliderOrAPinWantsThem) {
    Driver driver;
    driver.press(Qt::Key_Space);
    driver.press(Qt::Key_Right);
    driver.press(Qt::Key_Down);
    ASSERT_EQ(driver.step(), Step::Scores);
    driver.click(Cell{{"scores", 0}, 0, 0});
    driver.press(Qt::Key_Right);
    driver.press(Qt::Key_Down);
    EXPECT_EQ(driver.session.view().pinned, (Cell{{"scores", 0}, 1, 1}));
    driver.press(Qt::Key_Escape);
    EXPECT_FALSE(driver.session.view().pinned);
    driver.slideTo("heads", 2);
    driver.press(Qt::Key_Right);
    EXPECT_EQ(driver.session.scene().toy.heads, 4);
    driver.click("sentence");
    driver.press(Qt::Key_Down);
    EXPECT_EQ(driver.step(), Step::Scores);
}

TEST(Stepper, OperandsLeadFromTheOutputBackToX) {
    Driver driver;
    driver.clickHotspot("step:w_o");
    driver.click(Cell{{"output"}, 1, 2});
    std::vector<std::string> path;
    while (driver.step() != Step::Input && path.size() < 20) {
        driver.clickHotspot("operand:1");
        path.push_back(driver.session.view().pinned->stage.text());
        EXPECT_FALSE(driver.window.figure().rectOf(*driver.session.view().pinned).isEmpty()) << path.back();
    }
    EXPECT_EQ(path, (std::vector<std::string>{"concat", "head1.output", "head1.weights", "head1.masked",
                                              "head1.scaled", "head1.scores", "head1.q", "q", "x"}));
    EXPECT_EQ(driver.session.view().pinned->row, 1);
}

TEST(Stepper, HoverPreviewsWithoutPinning) {
    Driver driver;
    driver.clickHotspot("step:heatmaps");
    const Cell cell{{"weights", 1}, 0, 2};
    driver.point(driver.window.figure(), driver.placeOf(cell));
    EXPECT_EQ(driver.session.hovered(), cell);
    EXPECT_FALSE(driver.session.view().pinned);
    driver.click(cell);
    EXPECT_EQ(driver.result().focus.head, 1);
}

TEST(Stepper, SlidersUpdateWhileDraggedKeepStepAndPinAndUndoAsOne) {
    Driver driver({.toy = {.heads = 3, .modelWidth = 6}});
    driver.clickHotspot("step:softmax");
    driver.click(Cell{{"weights", 0}, 1, 0});
    const View before = driver.session.view();
    const StopSlider& width = driver.slider("width");
    std::vector<int> seen;
    driver.drag(width, width.placeOf(6), {width.placeOf(12), width.placeOf(48), width.placeOf(1023)},
                [&] { seen.push_back(driver.result().trace.at({"x"}).values.columns()); });
    EXPECT_EQ(seen, (std::vector{12, 48, 1023}));
    EXPECT_EQ(driver.session.view(), before);
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(driver.result().scene.toy.modelWidth, 6);
    EXPECT_EQ(driver.slider("heads").maximum(), 3); // 1, 2, 3 and 6.
}

TEST(Stepper, MasksAreChosenTunedAndJoined) {
    Driver driver({.text = sentenceOf(8)});
    driver.slideTo("mask", static_cast<int>(MaskKind::Local));
    driver.slideTo("maskParameter", 3);
    driver.choose("secondMask", static_cast<int>(MaskKind::Causal));
    EXPECT_EQ(maskText(driver.result().scene.toy.mask), "local:3+causal");
}

TEST(Stepper, ANewDrawChangesRandomWeights) {
    Driver driver;
    driver.choose("weights", static_cast<int>(WeightSource::Random));
    const SharedMatrix first = driver.result().trace.at({"w_q"}).values;
    driver.click("draw");
    EXPECT_NE(driver.result().trace.at({"w_q"}).values, first);
}

TEST(Stepper, BadInputGetsAMessageAndTheLastGoodSceneStays) {
    Driver driver;
    driver.retype("sentence", "¿qué ves?");
    EXPECT_EQ(driver.result().maps().queries.size(), 4);
    driver.retype("sentence", "");
    EXPECT_EQ(driver.notice(), "El texto está vacío: escribe al menos una palabra.");
    EXPECT_EQ(driver.find<QPlainTextEdit>("sentence").toPlainText(), "");
    EXPECT_EQ(driver.result().maps().queries.size(), 4);
    driver.retype("headsValue", "3");
    driver.press(Qt::Key_Return);
    EXPECT_TRUE(driver.notice().startsWith("3 cabezas no pueden repartirse d_model = 4"));
    EXPECT_EQ(driver.session.scene().toy.heads, 2);
    driver.press(Qt::Key_Escape);
    EXPECT_EQ(driver.find<QPlainTextEdit>("sentence").toPlainText(), "¿qué ves?");
}

TEST(Stepper, LanguageSwitchesLiveAndIsRemembered) {
    Driver driver;
    driver.click("en");
    EXPECT_EQ(driver.find<QPushButton>("next").text(), "Next step →");
    EXPECT_EQ(driver.result().scene.text, "the dog barks");
    EXPECT_EQ(Preferences().language(), "en");
    EXPECT_TRUE(textsOf(slideOf(driver.session.result(), {}, SlideKind::AllHeads)).contains("0.66"));
    driver.retype("sentence", "my own words");
    driver.click("es");
    EXPECT_EQ(driver.result().scene.text, "my own words");
    EXPECT_EQ(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancelar");
}

TEST(Stepper, TheWheelZoomsUntilNumbersShowAndADragPans) {
    Driver driver({.text = sentenceOf(100)});
    driver.clickHotspot("step:scores");
    const Cell cell{{"scores", 0}, 50, 50};
    const auto matrix = [&] { return driver.window.figure().painted().matrices.back(); };
    EXPECT_FALSE(matrix().showsNumbers);
    const QPointF place = driver.placeOf(cell);
    driver.wheel(place, 20);
    EXPECT_TRUE(matrix().showsNumbers);
    EXPECT_EQ(matrix().cellAt(place), cell);
    driver.drag(driver.window.figure(), place, {place + QPointF(-60, 0)});
    EXPECT_EQ(matrix().cellAt(place).column, 51);
    EXPECT_FALSE(driver.session.view().pinned);
}

TEST(Stepper, TheExportDialogSavesAFileAndCopiesAPicture) {
    Driver driver;
    const QTemporaryDir folder;
    driver.click("export");
    driver.choose("format", 1);
    driver.click("save");
    driver.chooseFile(folder.filePath("mapas"));
    EXPECT_TRUE(textsInSvg(readFile(folder.filePath("mapas.svg"), 1 << 20)).contains("ladra"));
    driver.click("export");
    driver.choose("size", 1);
    driver.click("copy");
    EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(1600, 1200));
}

TEST(Stepper, EveryMatrixStaysInsideItsCardAtEverySize) {
    for (const QSize size : {QSize(1024, 768), QSize(2560, 1440)}) {
        for (const auto& [tokens, heads] : {std::pair{1, 1}, {3, 64}, {40, 8}, {500, 2}}) {
            Driver driver({.text = sentenceOf(tokens),
                           .toy = {.heads = heads, .modelWidth = 2 * heads, .mask = parseMask("causal")}},
                          size);
            ASSERT_EQ(driver.window.size(), size);
            for (const Step step : stepsOf(driver.result())) {
                const QRectF card({}, QSizeF(driver.window.figure().size()) / driver.ui.scale());
                ASSERT_FALSE(driver.window.figure().painted().matrices.empty());
                for (const PlacedMatrix& matrix : driver.window.figure().painted().matrices) {
                    EXPECT_TRUE(card.contains(matrix.rect))
                        << nameOf(step) << ' ' << matrix.stage.text() << ' ' << tokens;
                }
                driver.press(Qt::Key_PageDown);
            }
        }
    }
}

} // namespace
} // namespace miradas::test
