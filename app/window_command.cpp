#include "app/commands.h"
#include "core/scene/saved/saved_attention.h"
#include "ui/state/language.h"
#include "ui/state/links.h"
#include "ui/state/messages/messages.h"
#include "ui/state/system/system.h"
#include "ui/views/shell/file_actions.h"
#include "ui/views/shell/link_actions.h"
#include "ui/views/shell/main_window.h"

#include <QApplication>
#include <QScreen>

namespace miradas {

void openWindow(const QStringList& words) {
    const QString link = isLink(words.value(0)) ? words.front() : QString();
    const Arguments arguments(words.mid(link.isEmpty() ? 0 : 1), sceneOptions + viewOptions, 1);
    const bool isLesson = holdsLesson(arguments.operands().value(0));
    const std::optional<LessonFile> lesson =
        isLesson ? std::optional(readLessonFile(arguments.operands().front())) : std::nullopt;
    Snapshot snapshot = lesson ? Snapshot{{.text = firstSentence()}} : snapshotOf(arguments);
    if (arguments.has("model") && !arguments.hasAny({"chat", "no-chat"})) {
        snapshot.scene.chat = Chat::Auto;
    }
    if (!hasDisplay()) {
        throw WordedError(
            QObject::tr(
                "There is no display to open the window on. For what works without one, see miradas --help."),
            false);
    }
    QApplication::setStyle("Fusion");
    QApplication::setDesktopFileName("miradas");
    Preferences preferences;
    Session session({.text = firstSentence()});
    Ui ui(session, preferences);
    const bool asked = snapshot != Snapshot{session.scene()} || !arguments.operands().empty();
    const QString file = arguments.operands().value(0);
    const bool asSaved = QFileInfo(file).isFile() && !isLesson &&
                         !namesMaps(QFileInfo(file).filesystemFilePath()) && !arguments.hasAny(sceneOptions);
    if (asked) {
        ui.document.open(snapshot, asSaved ? file : QString());
    }
    MainWindow window(ui);
    if (!asked && !openLink(ui, &window, link) && ui.document.recover()) {
        emit ui.announced(
            QObject::tr("Miradas did not close properly last time. Here is the work that was not saved."));
    }
    if (arguments.has("size")) {
        window.resize(arguments.size());
    }
    // Its frame needs room too.
    const QSize spare = window.screen()->availableSize() - window.size();
    !arguments.has("size") && (spare.width() < 16 || spare.height() < 48) ? window.showMaximized()
                                                                          : window.show();
    lesson ? ui.lessons.start(*lesson) : offerRecovery(ui, &window, file);
    QApplication::exec();
}

} // namespace miradas
