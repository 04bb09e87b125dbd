#include "tests/support/driver.h"
#include "tests/support/numbers.h"
#include "tests/support/painted_text.h"
#include "ui/state/files.h"
#include "ui/views/shell/file_actions.h"

#include <QAccessible>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QStandardPaths>

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

const Cell firstOfX{{"x"}, 0, 0};

void drop(Driver& driver, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(Driver::handleOf(driver.window), &enter);
    QCoreApplication::sendEvent(Driver::handleOf(driver.window), &release);
    driver.settle();
}

TEST(Editing, TypingTakesACommaOrAPointAndUpdatesWhatFollows) {
    Driver driver;
    driver.click(firstOfX);
    for (const char* typed : {"-0,125", "-0.125"}) {
        driver.type(typed);
        driver.press(Qt::Key_Return);
        EXPECT_EQ(driver.result().trace.value(firstOfX), -0.125F) << typed;
        EXPECT_EQ(driver.result().trace.value({{"q"}, 0, 0}), -0.125F);
        EXPECT_EQ(driver.session.before()->trace.value(firstOfX), 1);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(driver.result().trace.value(firstOfX), 1);
    }
}

TEST(Editing, EscapeEndsTheEditAndThenThePinAndAWordIsRefused) {
    Driver driver;
    driver.click(firstOfX);
    driver.type("7");
    driver.press(Qt::Key_Escape);
    EXPECT_TRUE(driver.session.scene().toy.edits.empty());
    EXPECT_TRUE(driver.session.view().pinned);
    driver.type("7x");
    driver.press(Qt::Key_Return);
    EXPECT_TRUE(driver.notice().startsWith("«7x» no es un número"));
    EXPECT_TRUE(driver.session.scene().toy.edits.empty());
}

TEST(Editing, AnEditStillOpenWhenTheWindowGoesIsKept) {
    Preferences preferences;
    Session session({});
    Ui ui(session, preferences);
    session.look({.pinned = firstOfX});
    {
        MainWindow window(ui);
        window.show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
        QTest::keyClick(&window.figure(), '7');
    }
    EXPECT_EQ(session.scene().toy.edits.at("x").cells.begin()->second, 7);
}

TEST(Editing, DragAndWheelChangeOnlyAPinnedCellAndUndoAsOneStep) {
    Driver driver;
    const QPointF place = driver.placeOf(firstOfX);
    driver.wheel(place, 3);
    EXPECT_TRUE(driver.session.scene().toy.edits.empty());
    driver.press(Qt::Key_0);
    driver.click(firstOfX);
    driver.drag(driver.window.figure(), place, {place + QPointF(0, -14), place + QPointF(0, -35)});
    EXPECT_FLOAT_EQ(driver.result().trace.value(firstOfX), 1.5F);
    driver.wheel(place, 1);
    driver.wheel(place, 1);
    EXPECT_FLOAT_EQ(driver.result().trace.value(firstOfX), 1.7F);
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FLOAT_EQ(driver.result().trace.value(firstOfX), 1.5F);
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(driver.session.canUndo());
    driver.press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_FLOAT_EQ(driver.result().trace.value(firstOfX), 1.5F);
}

TEST(Editing, AnEditOutlivesASmallerSizeAndTheScreenSaysSo) {
    Driver driver;
    driver.click(Cell{{"x"}, 2, 3});
    driver.type("9");
    driver.press(Qt::Key_Return);
    driver.slideTo("width", 2);
    EXPECT_TRUE(driver.find<QLabel>("dormant").text().endsWith(": 1"));
    driver.slideTo("width", 4);
    EXPECT_EQ(driver.result().trace.value({{"x"}, 2, 3}), 9);
    driver.click("reset");
    EXPECT_EQ(driver.result().trace.value({{"x"}, 2, 3}), -1);
}

TEST(Editing, AMaskIsPaintedByDragging) {
    Driver driver;
    driver.clickHotspot("step:mask");
    driver.clickHotspot("painting");
    driver.drag(driver.window.figure(), driver.placeOf({{"mask"}, 0, 1}), {driver.placeOf({{"mask"}, 0, 2})});
    EXPECT_EQ(driver.result().trace.value({{"weights", 0}, 0, 0}), 1);
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(driver.result().attention.mask.empty());
}

TEST(Editing, DraggingAnArrowMovesThatQueryAndNoOther) {
    Driver driver;
    driver.clickHotspot("step:scores");
    driver.clickHotspot("plane");
    const Matrix before = driver.result().trace.at({"q", 0}).values.view();
    const FigureView& figure = driver.window.figure();
    const QPointF onto = figure.rectOf("key:3").center();
    driver.drag(figure, figure.rectOf("query:2").center(), {onto + QPointF(9, 9), onto});
    Matrix expected = before;
    expected.row(1) = driver.result().trace.at({"k", 0}).values.view().row(2);
    EXPECT_LT(relativeError(driver.result().trace.at({"q", 0}).values.view(), expected), 1e-5);
}

TEST(Importing, APastedSpreadsheetSetsTokensAndWidth) {
    Driver driver;
    QApplication::clipboard()->setText("\ta\tb\tc\nNueva York\t1,5\t0\t−2\nsí\t0\t1\t1\n");
    driver.press(Qt::Key_V, Qt::ControlModifier);
    driver.awaitEnabled("import");
    EXPECT_TRUE(driver.find<QComboBox>("importLabels").currentText().contains("primera fila y"));
    EXPECT_TRUE(driver.find<QLabel>("importNotes").text().contains("Nueva York sí"));
    driver.click("import");
    EXPECT_EQ(driver.result().maps().queries.front().label, "Nueva York");
    EXPECT_EQ(driver.result().trace.at({"x"}).values.view(), (Matrix{{1.5, 0, -2}, {0, 1, 1}}));
    driver.press(Qt::Key_V, Qt::ControlModifier);
    driver.click("into-w_q");
    EXPECT_TRUE(QTest::qWaitFor([&] {
        return driver.window.findChild<QLabel*>("objection")->text().contains("2 filas y 3 columnas");
    }));
    EXPECT_FALSE(driver.find("import").isEnabled());
}

TEST(Importing, ThePreviewLetsTheUserSayWhatIsALabel) {
    for (const auto& [choice, width] : {std::pair{1, 3}, {2, 2}}) {
        Driver driver;
        QApplication::clipboard()->setText("1\t0.5\t2\n2\t1.5\t0\n3\t2.5\t1\n4\t0\t0\n");
        driver.press(Qt::Key_V, Qt::ControlModifier);
        driver.choose("importLabels", choice);
        driver.awaitEnabled("import");
        driver.click("import");
        EXPECT_EQ(driver.result().scene.toy.modelWidth, width);
    }
}

TEST(Importing, ALoneNumberGoesIntoThePinnedCell) {
    Driver driver;
    driver.click(firstOfX);
    QApplication::clipboard()->setText("−2,5\n");
    driver.press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(driver.result().trace.value(firstOfX), -2.5F);
}

TEST(Saving, ASceneComesBackWithItsStepAndPinByDroppingIt) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("clase.miradas");
    Snapshot saved;
    {
        Driver driver({.text = "un gato", .toy = {.mask = parseMask("causal")}});
        driver.clickHotspot("step:softmax");
        driver.click(Cell{{"weights", 0}, 1, 0});
        driver.press(Qt::Key_S, Qt::ControlModifier);
        driver.chooseFile(folder.filePath("clase"));
        EXPECT_FALSE(driver.ui.document.modified());
        saved = {driver.session.scene(), driver.session.view()};
    }
    Driver driver;
    EXPECT_EQ(driver.ui.document.recentFiles(), QStringList{path});
    drop(driver, path);
    EXPECT_EQ((Snapshot{driver.result().scene, driver.session.view()}), saved);
    EXPECT_EQ(driver.ui.document.path(), path);
}

TEST(Saving, ClosingAsksOnlyAboutUnsavedWork) {
    Driver driver;
    driver.click("en");
    EXPECT_FALSE(driver.ui.document.modified());
    driver.slideTo("heads", 4);
    driver.press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_TRUE(driver.window.isVisible());
    driver.click("discard");
    EXPECT_TRUE(QTest::qWaitFor([&] { return !driver.window.isVisible(); }));
}

TEST(Saving, WorkOutlivesAKillAndALiveCopyKeepsItsOwn) {
    const QDir recovery(dataFolder().filePath("recovery"));
    {
        Driver first({.text = "no me pierdas"});
        ASSERT_TRUE(QTest::qWaitFor([&] { return !recovery.entryList({"*.miradas"}).empty(); }));
        EXPECT_FALSE(Driver().ui.document.recover());
    } // Destroyed without being closed, as a kill would leave it.
    Driver second;
    ASSERT_TRUE(second.ui.document.recover());
    second.settle();
    EXPECT_EQ(second.result().scene.text, "no me pierdas");
    EXPECT_TRUE(second.ui.document.modified());
    second.ui.document.discardRecovery();
    EXPECT_TRUE(recovery.entryList({"*.miradas"}).empty());
}

TEST(Saving, AFileWhoseModelIsMissingOffersToFindItAndIsNotTakenOver) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.miradas");
    writeFile(path, sceneFileOf({{.text = "hola", .weights = WeightSource::Model, .model = "nobody/nothing"},
                                 {.step = Step::Scores}}));
    Driver driver;
    drop(driver, path);
    EXPECT_TRUE(driver.ui.document.path().isEmpty());
    driver.click("remedy");
    driver.retype("modelName", QString::fromStdString(fixturePath("models/gpt2")));
    driver.click("useModel");
    EXPECT_TRUE(driver.result().pass->model);
    EXPECT_EQ(driver.result().scene.text, "hola");
    EXPECT_EQ(driver.step(), Step::Scores);
}

TEST(Presenting, F5HidesThePanelsAndEscapeBringsThemBack) {
    Driver driver;
    const QWidget& side = driver.find("side");
    driver.press(Qt::Key_F5);
    EXPECT_TRUE(driver.window.isFullScreen());
    EXPECT_FALSE(side.isVisible());
    driver.press(Qt::Key_PageDown);
    EXPECT_EQ(driver.step(), Step::Projection);
    driver.point(driver.window, {300, 300});
    EXPECT_TRUE(driver.find("pointerRing").geometry().contains(300, 300));
    driver.window.findChild<QTimer*>("autoplay")->setInterval(1);
    driver.press(Qt::Key_A);
    EXPECT_TRUE(QTest::qWaitFor(
        [&] { return driver.step() == Step::Output && !driver.window.presenter().autoplays(); }));
    driver.press(Qt::Key_Escape);
    EXPECT_TRUE(side.isVisible());
}

TEST(Presenting, ALabWithNumbersOfItsOwnIsNotCreditedToTheScene) {
    Driver driver;
    driver.press(Qt::Key_F5);
    driver.session.look({.page = Page::Lab, .lab = {Lab::Cache}});
    driver.settle();
    const QWidget& source = driver.find("sourcePill");
    driver.session.look({.page = Page::Lab, .lab = {Lab::Scaling}});
    EXPECT_FALSE(source.isVisible());
    driver.press(Qt::Key_F5);
    EXPECT_FALSE(driver.window.findChild<QWidget*>("side")->isVisible());
}

TEST(Presenting, AHiddenResultIsRevealedACellAtATimeByTheClicker) {
    Driver driver;
    driver.clickHotspot("step:softmax");
    driver.press(Qt::Key_B);
    const auto shown = [&] { return textsOf(driver.ui.slideOnScreen()).join(' '); };
    EXPECT_FALSE(shown().contains("0,23") || shown().contains("0,58") || shown().contains("58 "));
    driver.press(Qt::Key_PageDown);
    EXPECT_TRUE(shown().contains("0,23") && !shown().contains("0,66"));
    for (int cell = 1; cell < 9; ++cell) {
        driver.press(Qt::Key_PageDown);
    }
    EXPECT_EQ(driver.step(), Step::Softmax);
    driver.press(Qt::Key_PageDown);
    EXPECT_EQ(driver.step(), Step::Values);
}

TEST(Presenting, APartOfTheOverviewLeadsToItsStepAndHead) {
    Driver driver;
    driver.clickHotspot("overview");
    driver.clickHotspot("part:softmax:2");
    EXPECT_EQ(driver.step(), Step::Softmax);
    EXPECT_EQ(driver.result().focus.head, 1);
    EXPECT_FALSE(driver.session.view().overview);
}

TEST(Accessibility, CellsAndControlsHaveNamesAndValues) {
    Driver driver;
    for (const char* fold : {"foldMistakes", "foldVariants", "foldPosition"}) {
        driver.click(fold);
    }
    for (QWidget* widget : driver.window.findChildren<QWidget*>()) {
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            widget->focusProxy() == nullptr) {
            EXPECT_FALSE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                << widget->metaObject()->className() << widget->objectName().toStdString();
        }
    }
    const QAccessibleInterface* figure = QAccessible::queryAccessibleInterface(&driver.window.figure());
    const QAccessibleInterface* last = figure->child(figure->childCount() - 1);
    EXPECT_EQ(last->text(QAccessible::Name), "x, ladra, columna 4");
    EXPECT_EQ(last->text(QAccessible::Value), "−1,000");
}

TEST(Accessibility, TheButtonsInsideAFigureWorkFromTheKeyboard) {
    Driver driver;
    driver.clickHotspot("step:scaling");
    driver.press(Qt::Key_F6);
    driver.press(Qt::Key_F6);
    driver.press(Qt::Key_Return);
    EXPECT_EQ(driver.result().focus.head, 1);
}

TEST(Exporting, TheDialogPreviewsTextAndWritesAFolderOfSteps) {
    Driver driver;
    const QTemporaryDir folder;
    driver.click("export");
    driver.choose("what", 6);
    EXPECT_TRUE(QTest::qWaitFor([&] {
        return driver.find<QPlainTextEdit>("textPreview").toPlainText().contains("scores = q_h @ k_h.T");
    }));
    driver.choose("what", 3);
    driver.choose("format", 1);
    driver.click("save");
    driver.chooseFile(folder.path());
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
              11);
    EXPECT_TRUE(textsInSvg(readFile(folder.filePath("07-softmax.svg"), 1 << 22)).contains("0,58"));
}

} // namespace
} // namespace miradas::test
