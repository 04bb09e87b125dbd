#include "ui/views/shell/link_actions.h"

#include "ui/state/links.h"
#include "ui/state/messages/messages.h"
#include "ui/state/system/system.h"
#include "ui/views/dialogs/dialogs.h"
#include "ui/views/shell/file_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace miradas {

void copyLink(Ui& ui, QWidget* parent) {
    const QString site =
        ownAddress().isEmpty() ? ui.preferences.value("site").toString() : ownAddress().toString();
    if (site.isEmpty()) {
        askForSite(ui, parent, [&ui, parent] { copyLink(ui, parent); });
        return;
    }
    ui.attempt([&] {
        const bool ofLesson = ui.lessons.playing();
        QApplication::clipboard()->setText(linkTo(ofLesson ? Linked{{}, ui.lessons.file(), ui.lessons.index()}
                                                           : Linked{Snapshot{ui.scene(), ui.session.view()}},
                                                  siteAddress(site)));
        emit ui.announced(ofLesson ? QObject::tr("Copied a link to this card of the lesson.")
                                   : QObject::tr("Copied a link to this scene and step."));
    });
}

void askForSite(Ui& ui, QWidget* parent, const std::function<void()>& onGiven) {
    auto* dialog = new QDialog(parent->window());
    dialog->setWindowTitle(QObject::tr("Address for links"));
    QLabel* about = ui.label([] {
        return QObject::tr(
            "Links open Miradas in a browser. Put the folder of the browser's edition on your course "
            "site or any web space, and give its address here.");
    });
    about->setWordWrap(true);
    auto* field = called("site", new QLineEdit(ui.preferences.value("site").toString()));
    field->setPlaceholderText("https://example.edu/miradas/");
    field->setAccessibleName(dialog->windowTitle());
    field->setMinimumWidth(ui.px(460));
    auto* objection = new QLabel;
    objection->setTextFormat(Qt::PlainText);
    objection->setProperty("kind", "warning");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QBoxLayout* column = ui.column(dialog, 10, {22, 18, 22, 18});
    for (QWidget* widget : std::array<QWidget*, 4>{about, field, objection, buttons}) {
        column->addWidget(widget);
    }
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &ui] {
        try {
            ui.preferences.set("site", siteAddress(field->text()).toString(QUrl::FullyEncoded));
            dialog->accept();
            onGiven();
        } catch (const WordedError& failure) {
            objection->setText(describe(failure).text);
        }
    });
    openDialog(dialog);
}

bool openLink(Ui& ui, QWidget* parent, const QString& link) {
    bool asks = true;
    ui.attempt([&] {
        const Linked linked = readLink(link);
        if (linked.lesson) {
            ui.lessons.start(*linked.lesson, linked.card);
        } else if (linked.snapshot) {
            afterSaving(ui, parent, [&ui, snapshot = *linked.snapshot] { ui.document.open(snapshot); });
        } else {
            asks = false;
        }
    });
    return asks;
}

} // namespace miradas
