#include "app/commands.h"

#include "ui/state/files.h"
#include "ui/state/language.h"
#include "ui/state/messages/messages.h"
#include "ui/views/main_window.h"

#include <QApplication>

#include <cstdio>

namespace miradas {

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        (text.ends_with('\n') && std::fflush(stdout) != 0)) {
        throw WordedError(QObject::tr("Cannot write to standard output."), false);
    }
}

std::shared_ptr<const Result> evaluated(const Arguments& arguments) {
    const Focus focus = arguments.view().focus;
    auto result = std::make_shared<const Result>(evaluate(arguments.scene(), focus));
    requireFocus(*result, focus);
    return result;
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
#else
    return true;
#endif
}

void openWindow(const QStringList& words) {
    const Arguments arguments(words, sceneOptions + viewOptions, 0);
    const Scene scene = arguments.scene();
    validate(scene);
    if (!hasDisplay()) {
        throw WordedError(
            QObject::tr(
                "There is no display to open the window on. For what works without one, see miradas --help."),
            false);
    }
    QApplication::setStyle("Fusion");
    Preferences preferences;
    Session session({.text = firstSentence()});
    session.open(scene, arguments.view());
    Ui ui(session, preferences);
    MainWindow window(ui);
    if (arguments.has("size")) {
        window.resize(arguments.size());
    }
    window.show();
    QApplication::exec();
}

void runTrace(const QStringList& words) {
    const Arguments arguments(words, sceneOptions + viewOptions + QStringList{"output"}, 0);
    const auto result = evaluated(arguments);
    if (arguments.has("output")) {
        writeFile(arguments.output(), [&](const ByteSink& sink) { writeTraceJson(*result, sink); });
    } else {
        writeTraceJson(*result, print);
    }
}

} // namespace miradas
