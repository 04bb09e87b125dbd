#include "ui/state/language.h"
#include "ui/views/dialogs/dialogs.h"

#include <QFileDialog>

namespace miradas {
namespace {

QFileDialog* makeFileDialog(Ui& ui, QWidget* parent, const std::function<void(const QString&)>& onChosen) {
    auto* dialog = new QFileDialog(parent, {}, ui.preferences.value("folder").toString());
    // The system's dialog speaks the system's language.
    dialog->setOption(QFileDialog::DontUseNativeDialog, currentLanguage() != systemLanguage());
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [&ui, onChosen](const QString& path) {
        ui.preferences.set("folder", QFileInfo(path).absolutePath());
        onChosen(path);
    });
    return dialog;
}

} // namespace

void askWhereToSave(Ui& ui, QWidget* parent, const QString& suggestedName,
                    const std::function<void(const QString&)>& onChosen, const QStringList& otherSuffixes) {
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog* dialog = makeFileDialog(ui, parent, [=](const QString& typed) {
        // Qt takes whatever follows a point for a suffix, as in "Topic 1.2".
        const bool complete =
            (otherSuffixes + QStringList{suffix}).contains(QFileInfo(typed).suffix(), Qt::CaseInsensitive);
        const QString path = complete ? typed : typed + "." + suffix;
        if (complete || !QFileInfo::exists(path)) {
            onChosen(path);
        } else {
            ask(parent, QObject::tr("“%1” exists already.").arg(QFileInfo(path).fileName()),
                {{"replace", QObject::tr("Replace it"), [=] { onChosen(path); }}});
        }
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->setNameFilter(QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->selectFile(suggestedName);
    openDialog(dialog);
}

void askWhatToOpen(Ui& ui, QWidget* parent, const QString& filter,
                   const std::function<void(const QString&)>& onChosen) {
    QFileDialog* dialog = makeFileDialog(ui, parent, onChosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, QObject::tr("All files") + " (*)"});
    openDialog(dialog);
}

void askForFolder(Ui& ui, QWidget* parent, const std::function<void(const QString&)>& onChosen) {
    QFileDialog* dialog = makeFileDialog(ui, parent, onChosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    openDialog(dialog);
}

void askForFolderToFill(Ui& ui, QWidget* parent, const std::function<void(const QString&)>& onChosen) {
    askForFolder(ui, parent, onChosen);
}

} // namespace miradas
