#include "tests/support/program.h"

#include <QDateTime>

#include <filesystem>

namespace miradas::test {
namespace {

using KeptFolders = Program;

TEST_F(KeptFolders, TrainingReplacesACheckpointOnlyWhenTold) {
    const QStringList train{"train", "--task", "repeat", "--steps", "1", "-o", "mine"};
    ASSERT_EQ(run(train).status, 0);
    const QDateTime written = QFileInfo(path("mine/model.safetensors")).lastModified();
    expectRefusal(train, "--overwrite");
    EXPECT_EQ(QFileInfo(path("mine/model.safetensors")).lastModified(), written);
    EXPECT_EQ(run(train + QStringList{"--overwrite"}).status, 0);
    EXPECT_NE(QFileInfo(path("mine/model.safetensors")).lastModified(), written);
}

TEST_F(KeptFolders, AnExportNeverMixesWithAnEarlierOne) {
    const QStringList each{"export", "--each", "svg", "-o", "out"};
    for (const QStringList& what :
         {QStringList{"--heads", "4"}, QStringList{"--step", "all", "--block", "pre-norm"}}) {
        ASSERT_EQ(run(each + what).status, 0);
        expectRefusal(each + what, "--overwrite");
    }
    ASSERT_EQ(files("out").filter("mlp").size(), 1);
    const qsizetype both = files("out").size();
    ASSERT_EQ(run(each + QStringList{"--heads", "1", "--overwrite"}).status, 0);
    EXPECT_EQ(files("out").size(), both - 3);
    ASSERT_EQ(run(each + QStringList{"--step", "all", "--overwrite"}).status, 0);
    EXPECT_TRUE(files("out").filter("mlp").empty());
}

TEST_F(KeptFolders, AnInterruptedExportLeavesNothingAndAKilledOneIsTidiedByTheNext) {
    for (const bool killed : {false, true}) {
        QProcess process;
        process.start(MIRADAS_PROGRAM,
                      {"export", "--each", "png", "--d-model", "256", "--heads", "256", "-o", path("out")});
        while (files("out").empty() && !process.waitForFinished(2)) {
        }
        killed ? process.kill() : process.terminate();
        ASSERT_TRUE(process.waitForFinished());
        EXPECT_EQ(process.exitStatus(), QProcess::CrashExit);
        EXPECT_EQ(files("out").size(), killed ? 1 : 0);
    }
    ASSERT_TRUE(QDir().mkdir(path("out/.miradas-halfly")));
    ASSERT_TRUE(QFile(path("out/.miradas-halfly/.lock")).open(QFile::WriteOnly)); // Killed while locking.
    for (const QString& left : files("out")) {
        std::filesystem::last_write_time(QFileInfo(path("out/" + left)).filesystemFilePath(),
                                         std::filesystem::file_time_type::clock::now() -
                                             std::chrono::minutes(1));
    }
    ASSERT_EQ(run({"export", "--each", "svg", "--heads", "1", "-o", "out"}).status, 0);
    EXPECT_EQ(files("out"), QStringList{"layer01-head01.svg"});
}

} // namespace
} // namespace miradas::test
