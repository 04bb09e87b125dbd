#include "tests/support/driver.h"
#include "ui/state/files.h"
#include "ui/state/system/system.h"

#include <gtest/gtest.h>

#include <clocale>
#include <cstdio>

namespace {

/// Every test starts in Spanish, with no settings, whatever ran before it.
class FreshSettings : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& /*test*/) override {
        QSettings(QSettings::IniFormat, QSettings::UserScope, "miradas", "miradas").clear();
        miradas::dataFolder().removeRecursively();
        miradas::useLanguage("es");
    }
};

} // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const miradas::test::Sandbox sandbox;
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" MIRADAS_SOURCE_DIR "/tests/fixtures/projector.json");
    qputenv("HF_HOME", sandbox.home.filePath("hub").toUtf8());
    qputenv("HF_HUB_OFFLINE", "1");
    qunsetenv("HF_HUB_CACHE");
    qunsetenv("HUGGINGFACE_HUB_CACHE");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
        if (!text.startsWith("This plugin does not support")) {
            std::fprintf(stderr, "%s\n", qUtf8Printable(text));
        }
    });
    const QApplication application(argc, argv);
    QApplication::setApplicationName("miradas");
    miradas::prepareApplication();
    std::setlocale(LC_NUMERIC, "C");
    testing::UnitTest::GetInstance()->listeners().Append(new FreshSettings);
    return RUN_ALL_TESTS();
}
