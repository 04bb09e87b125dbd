#include "ui/state/files.h"
#include "ui/state/language.h"
#include "ui/state/lessons/progress.h"
#include "ui/views/dialogs/dialogs.h"
#include "ui/views/lessons/handout.h"
#include "ui/views/lessons/lesson_views.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QSpinBox>

namespace miradas {
namespace {

void readLesson(Ui& ui, const QString& path, const std::function<void(const LessonFile&)>& onRead) {
    ui.errands.start(QObject::tr("Opening…"),
                     [=](const Job&) { return std::bind_front(onRead, readLessonFile(path)); });
}

void saveHandout(Ui& ui, QWidget* parent, const QString& name,
                 const std::function<QByteArray(const Job&)>& make) {
    askWhereToSave(ui, parent, name + ".pdf", [&ui, make](const QString& path) {
        ui.writeInBackground(path, [make, path](const Job& job) { writeFile(path, make(job)); });
    });
}

} // namespace

std::function<void()> afterClick(QObject* owner, const std::function<void()>& act) {
    return [owner, act] { QMetaObject::invokeMethod(owner, act, Qt::QueuedConnection); };
}

void askForLesson(Ui& ui, QWidget* parent, const std::function<void(const LessonFile&)>& onRead) {
    askWhatToOpen(ui, parent, QObject::tr("Lessons") + " (*." + lessonSuffix + ")",
                  [&ui, onRead](const QString& path) { readLesson(ui, path, onRead); });
}

void playLessonFile(Ui& ui, const QString& path) {
    readLesson(ui, path, [&ui](const LessonFile& file) { ui.lessons.start(file); });
}

void saveLessonSlides(Ui& ui, QWidget* parent, const LessonFile& file) {
    saveHandout(ui, parent, QObject::tr("slides"), [file, language = currentLanguage()](const Job& job) {
        return renderPdf(lessonSlides(file.in(language), 1, job), {}, job);
    });
}

void openWorksheetDialog(Ui& ui, QWidget* parent, const LessonFile& file) {
    auto* dialog = new QDialog(parent->window());
    dialog->setWindowTitle(QObject::tr("Worksheet"));
    auto* paper = new QComboBox;
    paper->addItems({"A4", QObject::tr("Letter")});
    paper->setCurrentIndex(ui.preferences.choice("paper", 2));
    auto* variants = new NumberField(QObject::tr("Variants"), 1, maxVariants);
    auto* first = new NumberField(QObject::tr("Number of the first"), 1, 1'000'000);
    auto* form = new QFormLayout(dialog);
    form->setContentsMargins(QMargins(20, 18, 20, 18) * ui.scale());
    form->setSpacing(ui.px(10));
    form->addRow(QObject::tr("Paper"), called("paper", paper));
    form->addRow(QObject::tr("Variants"), called("variants", variants));
    form->addRow(QObject::tr("Number of the first"), first);
    form->addRow(ui.label(
        [] { return QObject::tr("Each variant has its own numbers. The answer keys come last."); }, "note"));
    const auto save = [=, &ui] {
        const WorksheetOptions options{static_cast<Paper>(paper->currentIndex()), variants->value(),
                                       static_cast<std::uint64_t>(first->value())};
        ui.preferences.set("paper", paper->currentIndex());
        dialog->accept();
        saveHandout(ui, parent, QObject::tr("worksheet"),
                    [file, options, language = currentLanguage()](const Job& job) {
                        return renderPdf(worksheetPages(file.in(language), options, job),
                                         optionsFor(options.paper), job);
                    });
    };
    QBoxLayout* buttons = ui.row(nullptr, 8);
    buttons->addStretch();
    buttons->addWidget(ui.button([] { return QObject::tr("Cancel"); }, [dialog] { dialog->reject(); }));
    QPushButton* saver = ui.button([] { return QObject::tr("Save…"); }, save, "primary");
    saver->setDefault(true);
    buttons->addWidget(called("saveWorksheet", saver));
    QLabel* objection = called("objection", new QLabel);
    objection->setProperty("kind", "warning");
    objection->setWordWrap(true);
    for (const NumberField* field : {variants, first}) {
        QObject::connect(field, &QSpinBox::valueChanged, dialog, [=] {
            objection->setText((variants->objection() + " " + first->objection()).trimmed());
            saver->setEnabled(objection->text().isEmpty());
        });
    }
    form->addRow(objection);
    form->addRow(buttons);
    openDialog(dialog);
}

QWidget* makeLessonOffer(Ui& ui) {
    QWidget* strip = pane("offer");
    QBoxLayout* row = ui.row(strip, 10, {20, 4, 14, 4});
    row->addWidget(
        ui.label([] { return QObject::tr("New to attention? The first lesson needs no background."); }), 1);
    row->addWidget(
        called("takeOffer", ui.button([] { return QObject::tr("Start lesson 1"); },
                                      [&ui] { ui.lessons.start(bundledLessons().front()); }, "small")));
    row->addWidget(
        called("dismissOffer", ui.button([] { return QObject::tr("No, thanks"); },
                                         [&ui] { ui.preferences.set(lessonOfferedKey, true); }, "small")));
    ui.showWhen(strip,
                [&ui] { return !ui.presenting() && !ui.preferences.value(lessonOfferedKey).toBool(); });
    return called("offer", strip);
}

} // namespace miradas
