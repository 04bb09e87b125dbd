#include "ui/views/shell/file_actions.h"

#include "core/analysis/steps.h"
#include "core/scene/model_run.h"
#include "core/scene/saved/arrays.h"
#include "core/scene/saved/saved_attention.h"
#include "ui/state/document.h"
#include "ui/state/files.h"
#include "ui/state/imports.h"
#include "ui/state/links.h"
#include "ui/state/messages/messages.h"
#include "ui/state/pictures.h"
#include "ui/state/sounds.h"
#include "ui/state/sources.h"
#include "ui/views/dialogs/dialogs.h"
#include "ui/views/dialogs/import_dialog.h"
#include "ui/views/dialogs/model_dialog.h"
#include "ui/views/lessons/lesson_views.h"
#include "ui/views/shell/link_actions.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace miradas {
namespace {

void showImage(Ui& ui, const std::function<ImageFile()>& read) {
    ui.errands.start(QObject::tr("Opening…"), [&ui, read](const Job&) {
        return [&ui, image = read()] {
            ui.session.edit([&](Scene& scene) {
                scene.image = image;
                if (scene.weights == WeightSource::Maps) {
                    scene.saved.patches = true;
                } else if (!ui.result().pass->picture) {
                    // Until now it read words: a toy takes over, with patches.
                    const bool sees = scene.isToy() && scene.weights != WeightSource::Meaning;
                    setSource(scene, sees ? scene.weights : WeightSource::Random);
                    scene.toy.reading = Reading::Patches;
                }
            });
        };
    });
}

/// If the model in use does not hear, one that does takes over, or is offered.
void showSound(Ui& ui, QWidget* parent, const QString& path) {
    ui.errands.start(QObject::tr("Opening…"), [&ui, parent, path](const Job&) {
        return [&ui, parent, sound = readSoundFile(path)] {
            if (ui.result().pass->sound) {
                ui.session.change([&](Scene& scene, View& view) {
                    setSound(scene, sound);
                    view.pinned.reset();
                    view.word.reset();
                    view.seeksAligned = view.order == HeadOrder::Alignment;
                });
            } else {
                showSpeechModel(ui, parent, sound);
            }
        };
    });
}

void openTable(Ui& ui, QWidget* parent, const QString& path) {
    openImportDialog(
        ui, parent,
        [path](const std::string& name, std::optional<LabelSides> labels) {
            return readTableFor(name, readFile(path, maxTableBytes), labels);
        },
        QFileInfo(path).fileName());
}

/// A number alone goes into the pinned cell; anything else is a table.
void pasteNumbers(Ui& ui, QWidget* parent, const QString& text) {
    static const QRegularExpression lone(R"(^\s*[-−+]?\d*[.,]?\d+([eE][-+]?\d+)?\s*$)");
    const std::optional<std::string> pinned = pinnedMatrix(ui);
    if (!pinned || pinned == "mask" || !text.contains(lone)) {
        openImportDialog(ui, parent,
                         [bytes = text.toUtf8()](const std::string& name, std::optional<LabelSides> labels) {
                             return readTableFor(name, bytes, labels);
                         });
        return;
    }
    ui.attempt([&] {
        const Table number = readTableFor(*pinned, text.toUtf8().replace(',', '.'), LabelSides::None);
        ui.session.change([&](Scene& scene, View& view) {
            setCell(scene, ui.result(), selectedCell(ui.result(), view), number.values(0, 0));
        });
    });
}

void openScene(Ui& ui, QWidget* parent, const QString& path) {
    afterSaving(ui, parent, [&ui, parent, path] {
        ui.errands.start(QObject::tr("Opening…"), [&ui, parent, path](const Job&) {
            return [&ui, parent, path, snapshot = readSceneFile(path)] {
                ui.document.open(snapshot, path);
                offerRecovery(ui, parent, path);
            };
        });
    });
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
        ? askWhereToSave(ui, parent,
                         (path.isEmpty() ? QObject::tr("scene") : path) +
                             (path.endsWith(".miradas") ? "" : ".miradas"),
                         save)
        : save(path);
}

void openAnything(Ui& ui, QWidget* parent, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool mayBeTable = QStringList{"csv", "tsv", "txt", "npy"}.contains(suffix);
    if (QFileInfo(path).isDir() || (namesMaps(QFileInfo(path).filesystemFilePath()) && !mayBeTable)) {
        showModel(ui, path);
    } else if (looksLikeImage(path)) {
        showImage(ui, [path] { return readImageFile(path); });
    } else if (looksLikeSound(path)) {
        showSound(ui, parent, path);
    } else if (mayBeTable) {
        ui.errands.start(QObject::tr("Opening…"), [&ui, parent, path, suffix](const Job&) {
            const bool isMap = (suffix == "npy" && std::cmp_greater(QFileInfo(path).size(), maxTableBytes)) ||
                               looksLikeAttention(readFile(path, maxTableBytes).toStdString());
            return [&ui, parent, path, isMap] { isMap ? showModel(ui, path) : openTable(ui, parent, path); };
        });
    } else {
        ui.errands.start(QObject::tr("Opening…"), [&ui, parent, path](const Job&) {
            return [&ui, parent, path, isLesson = holdsLesson(path)] {
                isLesson ? playLessonFile(ui, path) : openScene(ui, parent, path);
            };
        });
    }
}

void offerRecovery(Ui& ui, QWidget* parent, const QString& path) {
    if (!Document::hasRecoveryOf(path)) {
        return;
    }
    ask(parent,
        QObject::tr("Miradas did not close properly while “%1” had changes that were not saved.")
            .arg(QFileInfo(path).fileName()),
        {{"recover", QObject::tr("Recover them"), [&ui, path] { ui.document.recover(path); }},
         {"forget", QObject::tr("Discard them"), [path] { Document::forgetRecoveryOf(path); }}});
}

void chooseScene(Ui& ui, QWidget* parent) {
    askWhatToOpen(ui, parent,
                  QObject::tr("Scenes and maps") +
                      " (*.miradas *.miradas-lesson *.safetensors *.npy *.npz *.csv *.pt *." +
                      soundSuffixes.join(" *.") + ")",
                  [&ui, parent](const QString& path) { openAnything(ui, parent, path); });
}

void chooseImage(Ui& ui, QWidget* parent) {
    askWhatToOpen(ui, parent,
                  QObject::tr("Pictures") + " (*.png *.jpg *.jpeg *.webp *.tif *.tiff *.bmp *.gif)",
                  [&ui](const QString& path) { showImage(ui, [path] { return readImageFile(path); }); });
}

void chooseSound(Ui& ui, QWidget* parent) {
    askWhatToOpen(ui, parent, QObject::tr("Sounds") + " (*." + soundSuffixes.join(" *.") + ")",
                  [&ui, parent](const QString& path) { showSound(ui, parent, path); });
}

void chooseTable(Ui& ui, QWidget* parent) {
    askWhatToOpen(ui, parent, QObject::tr("Tables") + " (*.csv *.tsv *.txt *.npy)",
                  [&ui, parent](const QString& path) { openTable(ui, parent, path); });
}

void takeData(Ui& ui, QWidget* parent, const QMimeData& data) {
    if (isLink(data.text()) && !data.hasImage() && openLink(ui, parent, data.text())) {
        return;
    }
    // A spreadsheet offers a picture of its cells as well as their text, and a browser a picture's address.
    const bool hasNumbers = data.hasText() && !data.hasUrls() && !data.text().trimmed().isEmpty();
    if (data.hasUrls() && data.urls().value(0).isLocalFile()) {
        openAnything(ui, parent, data.urls().front().toLocalFile());
    } else if (hasNumbers) {
        pasteNumbers(ui, parent, data.text());
    } else if (data.hasImage()) {
        showImage(ui, [image = data.imageData().value<QImage>()] { return imageFileOf(image); });
    }
}

} // namespace miradas
