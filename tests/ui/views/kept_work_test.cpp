#include "tests/support/driver.h"
#include "tests/support/numbers.h"
#include "ui/state/files.h"
#include "ui/state/lessons/draft.h"
#include "ui/views/dialogs/export_dialog.h"
#include "ui/views/lessons/lesson_views.h"
#include "ui/views/shell/file_actions.h"

#include <QTreeWidget>

#include <gtest/gtest.h>

#include <atomic>

namespace miradas::test {
namespace {

QStringList entriesOf(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

void exportEachHead(Driver& driver, const QString& folder) {
    constexpr int eachHead = 4;
    openExportDialog(driver.ui, &driver.window);
    driver.settle();
    driver.choose("what", eachHead);
    driver.click("save");
    driver.chooseFile(folder);
}

TEST(KeptWork, AnEarlierExportIsKeptOrReplacedWholeAsTheUserSays) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("notes.pdf"), QByteArray("mine"));
    Driver driver({.toy = {.heads = 4}});
    exportEachHead(driver, folder.path());
    EXPECT_EQ(entriesOf(folder.path()).size(), 5);
    driver.session.edit([](Scene& scene) { scene.toy.heads = 1; });
    driver.settle();
    exportEachHead(driver, folder.path());
    driver.click("keepBoth");
    EXPECT_EQ(entriesOf(folder.path()).size(), 6);
    EXPECT_EQ(entriesOf(folder.filePath("miradas-heads")), QStringList{"layer01-head01.pdf"});
    exportEachHead(driver, folder.path());
    driver.click("replace");
    EXPECT_EQ(entriesOf(folder.path()), (QStringList{"layer01-head01.pdf", "miradas-heads", "notes.pdf"}));
}

TEST(KeptWork, ClosingWaitsForWhatIsBeingWritten) {
    Driver driver({.text = firstSentence()});
    std::atomic<bool> mayEnd = false;
    bool written = false;
    driver.ui.writeInBackground("a", [&](const Job&) { mayEnd.wait(false); }, [&] { written = true; });
    EXPECT_FALSE(driver.window.close());
    mayEnd = true;
    mayEnd.notify_all();
    EXPECT_TRUE(QTest::qWaitFor([&] { return !driver.window.isVisible(); }));
    EXPECT_TRUE(written);
}

TEST(KeptWork, AFileIsWhatItsNameSays) {
    const QTemporaryDir folder;
    Driver driver;
    for (const char* name : {"fig 1.2", "fig.pdf", "fig 1.3"}) {
        openExportDialog(driver.ui, &driver.window);
        driver.settle();
        driver.click("save");
        driver.chooseFile(folder.filePath(name));
    }
    EXPECT_TRUE(readFile(folder.filePath("fig.pdf"), 1 << 24).startsWith("%PDF"));
    EXPECT_TRUE(readFile(folder.filePath("fig 1.2.png"), 1 << 24).startsWith("\x89PNG"));
    EXPECT_TRUE(readFile(folder.filePath("fig 1.3.pdf"), 1 << 24).startsWith("%PDF"))
        << "the last format is kept";

    writeFile(folder.filePath("Tema 1.2.miradas"), QByteArray("other"));
    driver.press(Qt::Key_S, Qt::ControlModifier);
    driver.chooseFile(folder.filePath("Tema 1.2"));
    EXPECT_EQ(readFile(folder.filePath("Tema 1.2.miradas"), 100), "other");
    driver.click("replace");
    EXPECT_EQ(readSceneFile(folder.filePath("Tema 1.2.miradas")).scene, driver.session.scene());

    writeFile(folder.filePath("Tema 1.3"), bundledLessons().front().bytes());
    openAnything(driver.ui, &driver.window, folder.filePath("Tema 1.3"));
    driver.settle();
    EXPECT_TRUE(driver.ui.lessons.playing());
}

TEST(KeptWork, AfterAKillTheFileThatWasBeingEditedOffersItsEdits) {
    const QTemporaryDir folder;
    const QDir recovery = dataFolder().filePath("recovery");
    for (const char* name : {"a.miradas", "b.miradas"}) {
        writeFile(folder.filePath(name), sceneFileOf({{.text = "guardado"}}));
    }
    const auto open = [&](Driver& driver, const char* name) {
        openAnything(driver.ui, &driver.window, folder.filePath(name));
        driver.settle();
    };
    {
        Driver killed({.text = firstSentence()});
        open(killed, "a.miradas");
        killed.retype("sentence", "sin guardar");
        ASSERT_TRUE(QTest::qWaitFor([&] {
            const QStringList kept = recovery.entryList({"*.miradas"});
            return !kept.empty() &&
                   readSceneFile(recovery.filePath(kept.front())).scene.text == "sin guardar";
        }));
    }
    Driver driver({.text = firstSentence()});
    open(driver, "b.miradas");
    EXPECT_THROW(driver.find("recover"), std::runtime_error);
    open(driver, "a.miradas");
    driver.click("recover");
    EXPECT_EQ(driver.result().scene.text, "sin guardar");
    driver.press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(readSceneFile(folder.filePath("a.miradas")).scene.text, "sin guardar");
    driver.ui.document.discardRecovery();
    EXPECT_TRUE(entriesOf(recovery.path()).empty());
}

TEST(KeptWork, ARemovedCardComesBackWithItsText) {
    Driver driver;
    openLessonEditor(driver.ui, &driver.window);
    driver.settle();
    driver.click("addCard");
    driver.retype("cardTitle", "Uno");
    driver.click("removeCard");
    const auto& list = driver.find<QTreeWidget>("cardList");
    EXPECT_EQ(list.topLevelItemCount(), 0);
    driver.click("undoCards");
    ASSERT_EQ(list.topLevelItemCount(), 1);
    EXPECT_EQ(driver.find<QLineEdit>("cardTitle").text(), "Uno");
    driver.click("redoCards");
    EXPECT_EQ(list.topLevelItemCount(), 0);
}

TEST(KeptWork, ProgressThatCannotBeReadIsKeptAside) {
    Preferences preferences;
    preferences.set("progress", R"({"first": {"card": 3)");
    for (int card = 0; card < 2; ++card) {
        changeProgress(preferences, "second", [card](Progress& progress) { progress.seen.insert(card); });
    }
    EXPECT_EQ(preferences.value("unreadableProgress").toStringList(), QStringList{R"({"first": {"card": 3)"});
    resetProgress(preferences);
}

TEST(KeptWork, ACardThatFailsDoesNotShowTheFigureOfTheOneBefore) {
    Draft draft;
    for (const Scene& scene : {Scene(), Scene{.weights = WeightSource::Model, .model = "nobody/nothing"}}) {
        draft.insert(draft.cardCount(), toJson(Snapshot{scene}).toObject());
    }
    Driver driver;
    driver.ui.lessons.start(draft.file());
    driver.settle();
    EXPECT_FALSE(driver.window.figure().painted().matrices.empty());
    driver.press(Qt::Key_PageDown);
    EXPECT_TRUE(driver.window.figure().painted().matrices.empty());
    EXPECT_TRUE(driver.window.figure().painted().hotspots.empty());
    driver.press(Qt::Key_PageUp);
    EXPECT_FALSE(driver.window.figure().painted().matrices.empty());
}

} // namespace
} // namespace miradas::test
