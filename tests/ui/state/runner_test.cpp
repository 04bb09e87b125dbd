#include "ui/state/files.h"
#include "ui/state/messages/messages.h"
#include "ui/state/runner.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <gtest/gtest.h>

#include <latch>

namespace miradas::test {
namespace {

/// Work that ends only when it is stopped.
Runner::Work endless(std::latch& started) {
    return [&started](const Job& job) -> Runner::Delivery {
        started.count_down();
        while (true) {
            job.throwIfStopped();
            std::this_thread::yield();
        }
    };
}

TEST(Runner, ANewRequestStopsSlowWorkAndReplacesTheWaitingOne) {
    Runner runner;
    std::latch started(1);
    std::vector<int> delivered;
    runner.run(endless(started), {});
    started.wait();
    for (const int number : {1, 2}) {
        runner.run([&, number](const Job&) { return [&, number] { delivered.push_back(number); }; }, {});
    }
    ASSERT_TRUE(QTest::qWaitFor([&] { return !runner.busy(); }));
    EXPECT_EQ(delivered, std::vector{2});
}

TEST(Runner, CancelledWorkIsNeverDelivered) {
    Runner runner;
    std::latch finished(1);
    std::vector<int> delivered;
    runner.run(
        [&](const Job&) {
            finished.count_down();
            return [&] { delivered.push_back(1); };
        },
        {});
    finished.wait();
    runner.cancel();
    runner.run([&](const Job&) { return [&] { delivered.push_back(2); }; }, {});
    ASSERT_TRUE(QTest::qWaitFor([&] { return !runner.busy(); }));
    EXPECT_EQ(delivered, std::vector{2});
}

TEST(Files, AFailedWriteLeavesTheOldFileAndNothingElse) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("kept");
    writeFile(path, QByteArray("old"));
    const auto failing = [](const ByteSink& sink) {
        sink("new");
        throw WordedError("stopped");
    };
    EXPECT_THROW(writeFile(path, failing), WordedError);
    EXPECT_EQ(readFile(path, 10), "old");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"kept"});
}

} // namespace
} // namespace miradas::test
