#include "ui/views/dialogs/dialogs.h"

#include <QApplication>
#include <QFormLayout>
#include <QMessageBox>

namespace miradas {

void openDialog(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // When two dialogs close together, a window manager may leave the keyboard with neither's parent.
    if (QWidget* parent = dialog->parentWidget()) {
        QObject::connect(
            dialog, &QDialog::finished, parent,
            [parent] {
                if (QApplication::activeModalWidget() == nullptr && parent->window()->isVisible()) {
                    parent->window()->activateWindow();
                }
            },
            Qt::QueuedConnection);
    }
    dialog->open();
}

void ask(QWidget* parent, const QString& question, const std::vector<Reply>& replies, bool enterCancels) {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, "Miradas", question, QMessageBox::Cancel, parent->window());
    box->setTextFormat(Qt::PlainText);
    if (enterCancels) {
        box->setDefaultButton(QMessageBox::Cancel);
    }
    for (const Reply& reply : replies) {
        QPushButton* button = called(reply.name, box->addButton(reply.text, QMessageBox::AcceptRole));
        QObject::connect(button, &QPushButton::clicked, parent, reply.act, Qt::QueuedConnection);
        box->setDefaultButton(box->defaultButton() != nullptr ? box->defaultButton() : button);
    }
    openDialog(box);
}

NumberField::NumberField(const QString& name, int least, int greatest)
    : m_least(least), m_greatest(greatest) {
    setAccessibleName(name);
    setRange(0, std::numeric_limits<int>::max());
    setValue(least);
    setButtonSymbols(NoButtons); // The style sheet cannot draw them.
}

QString NumberField::objection() const {
    return value() >= m_least && value() <= m_greatest
               ? QString()
               : QObject::tr("%1 is %2, and it must be from %3 to %4.")
                     .arg(accessibleName(), QString::number(value()), QString::number(m_least),
                          QString::number(m_greatest));
}

void showShortcuts(Ui& ui, QWidget* parent) {
    const QList<std::pair<QString, QString>> rows{
        {QObject::tr("Page Down, Page Up"),
         QObject::tr("Next and previous step, always; clickers send these")},
        {QObject::tr("Space, arrows"), QObject::tr("Step too; the arrows move a pinned cell instead")},
        {QObject::tr("Click, Enter"), QObject::tr("Pin a cell; Enter again moves to the next matrix")},
        {QObject::tr("F6, then Enter"), QObject::tr("Reach and press the buttons inside a figure")},
        {QObject::tr("1 to 9"), QObject::tr("Go to where that operand comes from")},
        {QObject::tr("H, L (back with Shift)"), QObject::tr("Next head, next layer")},
        {QObject::tr("A number, F2, drag, wheel"),
         QObject::tr("Change a pinned cell of X, of a W or of the mask")},
        {QObject::tr("B or ."), QObject::tr("Hide the result, to be revealed a cell at a time")},
        {QObject::tr("F, W (back with Shift)"), QObject::tr("Follow one word, next word")},
        {QObject::tr("M, double click"), QObject::tr("Fill the window with a matrix or a panel")},
        {"R", QObject::tr("Replay the step's motion")},
        {"O, C, T", QObject::tr("Overview, code, next panel of heads")},
        {"F5, A, P", QObject::tr("Present, autoplay, highlight the pointer")},
        {QObject::tr("Wheel, drag, +, −, 0"), QObject::tr("Zoom and pan a dense matrix")},
        {"Esc", QObject::tr("End an edit, release the pin or leave full screen")},
    };
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(QObject::tr("Keys and mouse"));
    auto* form = new QFormLayout(dialog);
    form->setContentsMargins(QMargins(22, 18, 22, 18) * ui.scale());
    form->setSpacing(ui.px(10));
    for (const auto& [keys, effect] : rows) {
        form->addRow(ui.label([text = keys] { return text; }, "heading"), new QLabel(effect));
    }
    QPushButton* close = ui.button([] { return QObject::tr("Close"); }, [dialog] { dialog->accept(); });
    form->addRow(close);
    form->setAlignment(close, Qt::AlignRight);
    openDialog(dialog);
}

void showAbout(QWidget* parent) {
    openDialog(new QMessageBox(
        QMessageBox::NoIcon, QObject::tr("About Miradas"),
        QObject::tr("Miradas %1 shows how transformer attention is computed.\n\nIt is free software under "
                    "the GNU General Public License, version 3 or later, and comes with no warranty.")
            .arg(QCoreApplication::applicationVersion()),
        QMessageBox::Ok, parent));
}

} // namespace miradas
