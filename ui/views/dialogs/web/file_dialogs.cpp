#include "core/base/memory.h"
#include "core/base/web/fibers.h"
#include "ui/views/dialogs/dialogs.h"

#include <QFileInfo>
#include <QPointer>
#include <QRegularExpression>

#include <emscripten/bind.h>

namespace miradas {
namespace {

/// What to do with the files that the user picks next. The page copies them into the program's own file
/// system.
std::function<void(const QString& path, double bytes)> onPicked;

void pick(Ui& ui, QWidget* parent, const QString& accepted, bool folder,
          const std::function<void(const QString&)>& onChosen) {
    onPicked = [&ui, alive = QPointer(parent), onChosen](const QString& path, double bytes) {
        ui.attempt([&] {
            requireMemory(static_cast<std::uint64_t>(bytes));
            if (alive) {
                onChosen(path);
            }
        });
    };
    page().call<void>("pick", accepted.toStdString(), folder);
}

/// Whatever is written there is downloaded. As after a dialog, the answer comes later.
void chooseDownload(QWidget* parent, const QString& name,
                    const std::function<void(const QString&)>& onChosen) {
    QMetaObject::invokeMethod(
        parent, [=] { onChosen(QString::fromEcmaString(page()["files"]) + "/" + name); },
        Qt::QueuedConnection);
}

} // namespace

EMSCRIPTEN_BINDINGS(file_dialogs) {
    emscripten::function(
        "picked",
        +[](const std::string& path, double bytes) { onPicked(QString::fromStdString(path), bytes); });
}

void askWhereToSave(Ui& /*ui*/, QWidget* parent, const QString& suggestedName,
                    const std::function<void(const QString&)>& onChosen,
                    const QStringList& /*otherSuffixes*/) {
    chooseDownload(parent, QFileInfo(suggestedName).fileName(), onChosen);
}

void askWhatToOpen(Ui& ui, QWidget* parent, const QString& filter,
                   const std::function<void(const QString&)>& onChosen) {
    pick(ui, parent, filter.section('(', -1).remove(QRegularExpression("[*)]")).replace(' ', ','), false,
         onChosen);
}

void askForFolder(Ui& ui, QWidget* parent, const std::function<void(const QString&)>& onChosen) {
    pick(ui, parent, {}, true, onChosen);
}

void askForFolderToFill(Ui& /*ui*/, QWidget* parent, const std::function<void(const QString&)>& onChosen) {
    chooseDownload(parent, "miradas", onChosen);
}

} // namespace miradas
