#include "ui/views/file_actions.h"

#include "core/scene/model_run.h"
#include "core/scene/steps.h"
#include "ui/state/document.h"
#include "ui/state/files.h"
#include "ui/state/imports.h"
#include "ui/state/messages/messages.h"
#include "ui/state/messages/table_messages.h"
#include "ui/state/sources.h"
#include "ui/views/dialogs.h"
#include "ui/views/lessons/lesson_views.h"
#include "ui/views/model_dialog.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QUrl>

namespace miradas {
namespace {

void showImage(Ui& ui, const std::function<ImageFile()>& read) {
    ui.errands.start(QObject::tr("Opening…"), [&ui, read](const Job&) {
        return [&ui, image = read()] {
            ui.session.edit([&](Scene& scene) {
                scene.image = image;
                if (!ui.result().pass->picture) { // Until now it read words: a toy takes over, with patches.
                    scene.weights = scene.isToy() ? scene.weights : WeightSource::Random;
                    scene.reading = Reading::Patches;
                }
            });
        };
    });
}

/// The matrix of the pinned cell, or else the one that the user picks.
void askWhichMatrix(Ui& ui, QWidget* parent, const std::function<void(const std::string&)>& onChosen) {
    if (!ui.scene().isToy()) {
        ui.session.setProblem(std::make_exception_ptr(WordedError(
            QObject::tr("A trained model's numbers cannot be replaced. Choose invented weights first."))));
        return;
    }
    const View& view = ui.session.view();
    if (const std::optional<std::string> name =
            editNameOf(ui.result(), selectedCell(ui.result(), view).stage);
        name && view.pinned) {
        onChosen(*name);
        return;
    }
    auto* dialog = new QDialog(parent->window());
    dialog->setWindowTitle(QObject::tr("Import a matrix"));
    QBoxLayout* column = ui.column(dialog, 12, {18, 18, 18, 18});
    QBoxLayout* row = ui.row(nullptr, 8);
    for (const std::string_view name : editableMatrices) {
        const QString title = name == "mask"   ? QObject::tr("Mask")
                              : name == "bias" ? "B"
                                               : QString::fromUtf8(name).toUpper();
        QPushButton* button = ui.button([title] { return QString(title); },
                                        [=] {
                                            dialog->accept();
                                            onChosen(std::string(name));
                                        });
        button->setObjectName("into-" + QString::fromUtf8(name));
        row->addWidget(button);
    }
    column->addWidget(
        ui.label([] { return QObject::tr("Which matrix do these numbers replace?"); }, "heading"));
    column->addLayout(row);
    openDialog(dialog);
}

void importFrom(Ui& ui, QWidget* parent, const std::function<Table(const std::string& name)>& read) {
    askWhichMatrix(ui, parent, [&ui, read](const std::string& name) {
        ui.errands.start(QObject::tr("Opening…"), [&ui, read, name](const Job&) {
            return [&ui, name, table = read(name)] {
                ui.attempt([&] {
                    ui.session.change([&](Scene& scene, View& view) {
                        const Cell pinned = selectedCell(ui.result(), view);
                        if (table.values.rows() * table.values.columns() == 1 && name != "mask" &&
                            view.pinned && editNameOf(ui.result(), pinned.stage) == name) {
                            setCell(scene, ui.result(), pinned, table.values(0, 0));
                        } else {
                            importTable(scene, name, table);
                        }
                    });
                    const QString notice = importNotice(table);
                    emit ui.announced(notice.isEmpty() ? QObject::tr("Imported %1×%2 numbers.")
                                                             .arg(table.values.rows())
                                                             .arg(table.values.columns())
                                                       : notice);
                });
            };
        });
    });
}

void openTable(Ui& ui, QWidget* parent, const QString& path) {
    importFrom(ui, parent, [path](const std::string& name) { return readTableFile(name, path); });
}

} // namespace

void afterSaving(Ui& ui, QWidget* parent, const std::function<void()>& proceed) {
    ui.lessons.leave();
    if (!ui.document.modified()) {
        proceed();
        return;
    }
    auto* question =
        new QMessageBox(QMessageBox::NoIcon, "Miradas",
                        QObject::tr("This scene has changes that are not saved. Do you want to save them?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent->window());
    question->setDefaultButton(QMessageBox::Save);
    question->button(QMessageBox::Discard)->setText(QObject::tr("Do not save"));
    called("discard", question->button(QMessageBox::Discard));
    QObject::connect(
        question, &QMessageBox::finished, parent,
        [&ui, parent, proceed](int answer) {
            if (answer == QMessageBox::Save) {
                saveScene(ui, parent, false, proceed);
            } else if (answer == QMessageBox::Discard) {
                proceed();
            }
        },
        Qt::QueuedConnection);
    openDialog(called("unsaved", question));
}

void saveScene(Ui& ui, QWidget* parent, bool askForName, const std::function<void()>& onSaved) {
    const auto save = [&ui, onSaved](const QString& path) {
        ui.errands.start(
            QObject::tr("Saving…"),
            [&ui, path, onSaved, snapshot = Snapshot{ui.scene(), ui.session.view()}](const Job&) {
                writeFile(path, sceneFileOf(snapshot));
                return [&ui, path, onSaved, scene = snapshot.scene] {
                    ui.document.markSaved(scene, path);
                    onSaved();
                };
            });
    };
    const QString& path = ui.document.path();
    const bool contested = ui.document.changedElsewhere();
    if (contested) {
        emit ui.announced(
            QObject::tr("Another program has changed “%1”. Choose a new name to keep both versions.")
                .arg(QFileInfo(path).fileName()));
    }
    askForName || contested || path.isEmpty()
        ? askWhereToSave(ui, parent, path.isEmpty() ? QObject::tr("scene") + ".miradas" : path, save)
        : save(path);
}

void openAnything(Ui& ui, QWidget* parent, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (QFileInfo(path).isDir() || suffix == "safetensors") {
        showModel(ui, path);
    } else if (suffix == lessonSuffix) {
        playLessonFile(ui, path);
    } else if (looksLikeImage(path)) {
        showImage(ui, [path] { return readImageFile(path); });
    } else if (QStringList{"csv", "tsv", "txt", "npy"}.contains(suffix)) {
        openTable(ui, parent, path);
    } else {
        afterSaving(ui, parent, [&ui, path] {
            ui.errands.start(QObject::tr("Opening…"), [&ui, path](const Job&) {
                return [&ui, path, snapshot = readSceneFile(path)] { ui.document.open(snapshot, path); };
            });
        });
    }
}

void chooseScene(Ui& ui, QWidget* parent) {
    askWhatToOpen(ui, parent, QObject::tr("Scenes and maps") + " (*.miradas *.safetensors *.miradas-lesson)",
                  [&ui, parent](const QString& path) { openAnything(ui, parent, path); });
}

void chooseImage(Ui& ui, QWidget* parent) {
    askWhatToOpen(ui, parent,
                  QObject::tr("Pictures") + " (*.png *.jpg *.jpeg *.webp *.tif *.tiff *.bmp *.gif)",
                  [&ui](const QString& path) { showImage(ui, [path] { return readImageFile(path); }); });
}

void chooseTable(Ui& ui, QWidget* parent) {
    askWhatToOpen(ui, parent, QObject::tr("Tables") + " (*.csv *.tsv *.txt *.npy)",
                  [&ui, parent](const QString& path) { openTable(ui, parent, path); });
}

void takeData(Ui& ui, QWidget* parent, const QMimeData& data) {
    // A spreadsheet offers a picture of its cells as well as their text, and a browser a picture's address.
    const bool hasNumbers = data.hasText() && !data.hasUrls() && !data.text().trimmed().isEmpty();
    if (data.hasUrls() && data.urls().value(0).isLocalFile()) {
        openAnything(ui, parent, data.urls().front().toLocalFile());
    } else if (hasNumbers) {
        importFrom(ui, parent, [text = data.text().toUtf8()](const std::string& name) {
            return readTableFor(name, text);
        });
    } else if (data.hasImage()) {
        showImage(ui, [image = data.imageData().value<QImage>()] { return imageFileOf(image); });
    }
}

} // namespace miradas
