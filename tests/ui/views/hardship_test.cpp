// The window beside another copy of itself, and with a home that is damaged or cannot be written.

#include "tests/support/driver.h"
#include "ui/state/files.h"
#include "ui/state/lessons/draft.h"
#include "ui/views/lessons/lesson_views.h"

#include <QSemaphore>

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

/// Replaces the settings as another process would: behind the back of this one's `QSettings`.
void writeSettings(const QByteArray& bytes) {
    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "miradas", "miradas");
    settings.sync();
    QFileInfo(settings.fileName()).dir().mkpath(".");
    writeFile(settings.fileName(), bytes);
}

TEST(TwoCopies, KeepEachOthersProgressAndRecentFiles) {
    Driver driver;
    writeSettings(R"([General]
recent=/theirs.miradas
progress="{\"qkv\":{\"solved\":[3]}}"
)");
    changeProgress(driver.preferences, "qkv", [](Progress& progress) { progress.solved.insert(5); });
    driver.ui.document.markSaved({}, "/mine.miradas");
    EXPECT_EQ(progressIn(driver.preferences, "qkv").solved, (std::set{3, 5}));
    EXPECT_EQ(driver.ui.document.recentFiles(),
              (QStringList{QFileInfo("/mine.miradas").absoluteFilePath(), "/theirs.miradas"}));
}

TEST(TwoCopies, DoNotSaveOverEachOthersScene) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.miradas");
    Driver driver;
    driver.press(Qt::Key_S, Qt::ControlModifier);
    driver.chooseFile(path);
    driver.slideTo("heads", 4);
    driver.press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(readSceneFile(path).scene.toy.heads, 4);

    writeFile(path, sceneFileOf({{.text = "theirs"}}));
    const std::filesystem::path file = QFileInfo(path).filesystemFilePath();
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::seconds(2));
    driver.press(Qt::Key_S, Qt::ControlModifier);
    driver.chooseFile(folder.filePath("b"));
    EXPECT_EQ(readSceneFile(path).scene.text, "theirs");
    EXPECT_EQ(readSceneFile(folder.filePath("b.miradas")).scene.toy.heads, 4);
}

TEST(TwoCopies, TakeTurnsAtTheDraftOfALesson) {
    Driver first;
    openLessonEditor(first.ui, &first.window);
    first.click("addCard");
    Driver second;
    openLessonEditor(second.ui, &second.window);
    EXPECT_TRUE(second.notice().contains("otra ventana"));

    first.find<QDialog>("lessonEditor").close();
    openLessonEditor(second.ui, &second.window);
    second.click("addCard");
    second.find<QDialog>("lessonEditor").close();
    QString notice;
    EXPECT_EQ(Draft::lastKept(notice).cardCount(), 2);
}

TEST(DamagedSettings, MeanTheDefaults) {
    Random random(1, "settings");
    QByteArray noise(4000, 0);
    std::ranges::generate(noise, [&] { return static_cast<char>(random.below(256)); });
    for (const QByteArray& bytes :
         {noise, QByteArray("[General]\ntheme=99\ncolorScale=-1\nlanguage=xx\nrecent=@Variant(\\0\\0\\x7f\n"
                            "progress=\"{\\\"why\\\":{\\\"card\\\":\\\"x\\\"}}\"\n")}) {
        writeSettings(bytes);
        Driver driver;
        EXPECT_EQ(driver.ui.theme().name, ThemeName::Light);
        driver.click("page-lessons");
        driver.click("startLesson");
        EXPECT_EQ(driver.ui.lessons.index(), 0);
        EXPECT_EQ(progressIn(driver.preferences, "why").seen, std::set{0});
    }
}

TEST(UnwritableHome, IsSaidAndLosesNeitherTheSceneNorTheLesson) {
    const QString data = dataFolder().path();
    writeFile(data, ""); // Nothing can be made under a file, not even by root.
    const auto restore = qScopeGuard([&] { QFile::remove(data); });
    Driver driver({.text = "no me pierdas"});
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return driver.window.findChild<QWidget*>("notice")->isVisible(); }, 60'000));
    EXPECT_TRUE(driver.notice().contains("guárdalo"));
    const QTemporaryDir stick;
    driver.press(Qt::Key_S, Qt::ControlModifier);
    driver.chooseFile(stick.filePath("a"));
    EXPECT_EQ(readSceneFile(stick.filePath("a.miradas")).scene.text, "no me pierdas");

    openLessonEditor(driver.ui, &driver.window);
    driver.click("addCard");
    driver.find<QDialog>("lessonEditor").close();
    driver.settle();
    EXPECT_TRUE(driver.notice().contains("draft.json"));
    openLessonEditor(driver.ui, &driver.window);
    driver.click("saveLesson");
    driver.chooseFile(stick.filePath("a"));
    EXPECT_EQ(readLessonFile(stick.filePath("a.miradas-lesson")).in("es").cards.size(), 1);
}

TEST(Saving, DoesNotWaitForADownload) {
    QSemaphore arrived;
    Driver driver;
    driver.ui.downloads.start({}, [&](const Job&) {
        arrived.acquire();
        return [] {};
    });
    const QSemaphoreReleaser atTheEnd(arrived);
    const QTemporaryDir folder;
    driver.press(Qt::Key_S, Qt::ControlModifier);
    driver.chooseFile(folder.filePath("a"));
    EXPECT_EQ(readSceneFile(folder.filePath("a.miradas")).scene, driver.session.scene());
}

} // namespace
} // namespace miradas::test
