// The browser's edition: the same window, with the page's address in place of a command line.

#include "core/base/memory.h"
#include "core/base/web/fibers.h"
#include "ui/state/language.h"
#include "ui/state/system/system.h"
#include "ui/views/shell/file_actions.h"
#include "ui/views/shell/link_actions.h"
#include "ui/views/shell/main_window.h"

#include <QApplication>
#include <QFontDatabase>

#include <emscripten/bind.h>
#include <unicode/udata.h>

namespace miradas {
namespace {

// They outlive `main`, which returns to the browser.
Ui* ui = nullptr;
MainWindow* window = nullptr;

/// The fonts and dictionaries for Asian scripts and emoji weigh more than the program, so they come only when
/// a text needs them.
void askForExtras() {
    const Scene& scene = ui->scene();
    page().call<void>("coverText", scene.text + scene.pair + scene.target + scene.comparison);
}

void openPage() {
    prepareApplication();
    auto* preferences = new Preferences;
    useLanguage(preferences->language());
    QApplication::setStyle("Fusion");
    ui = new Ui(*new Session({.text = firstSentence()}), *preferences);
    window = new MainWindow(*ui);
    window->setMinimumSize(0, 0);
    window->showFullScreen();
    window->activateWindow();
    QObject::connect(&ui->session, &Session::changed, askForExtras);
    // After a reload, what the user made of a link matters more than the link.
    const bool linked = !page()["resumes"].as<bool>() && openLink(*ui, window, ownAddress().toString());
    if (!linked && ui->document.recover()) {
        emit ui->announced(QObject::tr("Here is the work that was not saved last time."));
    }
}

} // namespace

EMSCRIPTEN_BINDINGS(window) {
    emscripten::function(
        "dropped", +[](const std::string& path, double bytes) {
            ui->attempt([&] {
                requireMemory(static_cast<std::uint64_t>(bytes));
                openAnything(*ui, window, QString::fromStdString(path));
            });
        });
    emscripten::function(
        "addFont", +[](const emscripten::val& bytes) {
            QFontDatabase::addApplicationFontFromData(QByteArray::fromEcmaUint8Array(bytes));
            forgetTextSizes();
            window->update();
        });
    emscripten::function(
        "addDictionaries", +[](const emscripten::val& bytes) {
            UErrorCode status = U_ZERO_ERROR;
            udata_setCommonData(
                (new auto(emscripten::convertJSArrayToNumberVector<std::uint8_t>(bytes)))->data(), &status);
        });
    emscripten::function("leftFullScreen", +[] { window->presenter().setPresenting(false); });
}

} // namespace miradas

int main(int /*argc*/, char** argv) {
    static int count = 1;
    new QApplication(count, argv);
    QCoreApplication::setApplicationName("miradas");
    QCoreApplication::setApplicationVersion(MIRADAS_VERSION);
    miradas::openPage();
}
