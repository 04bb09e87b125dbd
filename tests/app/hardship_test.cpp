// The real program when the machine lets it down.

#include "tests/support/oversized.h"
#include "tests/support/program.h"
#include "tests/support/sentences.h"
#include "tests/ui/hub/fake_hub.h"

#include <QTest>

namespace miradas::test {
namespace {

const QString longSentence = QString::fromStdString(sentenceOf(200));

TEST_F(Program, InputPastEachLimitIsRefusedInTwoGigabytes) {
    for (const Oversized& input : oversizedInputs(path("."))) {
        SCOPED_TRACE(input.limit);
        expectRefusal(underShell(twoGigabytes, input.arguments), input.cause, "/bin/sh");
    }
}

/// Past the size that `ulimit -f` allows, the system kills the writer or, with that signal ignored, fails the
/// write.
TEST_F(Program, AKillOrAFullDiskInMidSaveLeavesTheEarlierFile) {
    for (const QString name : {"a.miradas", "a.png", "a.pdf", "a.csv", "a.safetensors", "a.json"}) {
        const QString command = name == "a.json" ? "trace" : name == "a.safetensors" ? "maps" : "export";
        const QStringList arguments{command, "--text", longSentence, "-o", name};
        writeFile(path(name), "earlier");
        EXPECT_EQ(run(underShell("ulimit -c 0; ulimit -f 1", arguments), "/bin/sh").status, -1);
        EXPECT_EQ(readFile(path(name), 100), "earlier") << name.toStdString();

        const QStringList before = files();
        const Outcome full = run(underShell("trap '' XFSZ; ulimit -f 1", arguments), "/bin/sh");
        EXPECT_EQ(full.status, 1);
        EXPECT_TRUE(full.errors.contains("Cannot write")) << full.errors.toStdString();
        EXPECT_EQ(readFile(path(name), 100), "earlier") << name.toStdString();
        EXPECT_EQ(files(), before);
    }
}

TEST_F(Program, AFullDiskLeavesAFolderOfHeadsAsItWas) {
    QDir().mkpath(path("heads"));
    writeFile(path("heads/layer01-head01.png"), "earlier");
    EXPECT_EQ(run(underShell("trap '' XFSZ; ulimit -f 1",
                             {"export", "--each", "png", "-o", "heads", "--overwrite"}),
                  "/bin/sh")
                  .status,
              1);
    EXPECT_EQ(files("heads"), QStringList{"layer01-head01.png"});
    EXPECT_EQ(readFile(path("heads/layer01-head01.png"), 100), "earlier");
}

TEST_F(Program, CommandsWorkWithAHomeThatCannotBeWritten) {
    writeFile(path("home"), ""); // Nothing can be made under a file, not even by root.
    const QString setup =
        QString(
            "export HOME='%1'; unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME XDG_RUNTIME_DIR HF_HOME")
            .arg(path("home"));
    const Outcome outcome =
        run(underShell(setup, {"export", "--model", "tiny-next", "-o", "a.png"}), "/bin/sh");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.errors, "");
    EXPECT_EQ(QImage(path("a.png")).size(), QSize(1920, 1080));
}

TEST_F(Program, ADownloadThatWasKilledGoesOnFromWhereItWas) {
    FakeHub hub;
    for (const char* name : {"config.json", "tokenizer.json", "model.safetensors"}) {
        hub.files[name] = readFile(QString::fromStdString(fixturePath("models/gpt2/")) + name, 1 << 20);
    }
    const QString setup =
        QString("unset HF_HUB_OFFLINE HF_TOKEN; export no_proxy=127.0.0.1 HF_ENDPOINT=%1 HF_HOME='%2'")
            .arg(hub.address(), path("cache"));
    const QStringList download = underShell(setup, {"models", "get", "owner/model"});
    const QStringList trace = underShell(setup, {"trace", "--model", "owner/model"});
    constexpr int part = 20'000;
    hub.tamper = [](const FakeHub::Request& request, FakeHub::Response& response) {
        response.hangs = request.gets("model.safetensors");
        response.cutAfter = response.hangs ? part : -1;
    };
    QProcess process;
    process.start("/bin/sh", download);
    const QString partial(
        path("cache/hub/models--owner--model/blobs/" + hub.hashOf("model.safetensors") + ".incomplete"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return QFileInfo(partial).size() > 0; }, 60'000));
    process.kill();
    process.waitForFinished();
    EXPECT_EQ(run(trace, "/bin/sh").status, 2) << "half a model must not pass for a model";

    hub.tamper = nullptr;
    hub.requests.clear();
    process.start("/bin/sh", download);
    ASSERT_TRUE(QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 60'000));
    EXPECT_EQ(process.exitCode(), 0);
    EXPECT_TRUE(std::ranges::any_of(
        hub.requests, [](const FakeHub::Request& request) { return request.headers.contains("range"); }));
    EXPECT_EQ(json({"trace", "--model", QString::fromStdString(fixturePath("models/gpt2")), "--lang", "en"}),
              nlohmann::json::parse(run(trace, "/bin/sh").output.toStdString()));
}

} // namespace
} // namespace miradas::test
