#include "ui/views/text_field.h"

namespace miradas {

QLineEdit* makeTextField(Ui& ui, const LiveText& hint, std::string Scene::* text) {
    auto* field = new QLineEdit;
    field->setMaxLength(maxTextBytes + 1); // One more, so that a longer paste is refused rather than cut.
    QObject::connect(field, &QLineEdit::textEdited, field, [&ui, text](const QString& typed) {
        ui.session.edit([&](Scene& scene) { scene.*text = typed.toStdString(); }, "typing");
    });
    QObject::connect(field, &QLineEdit::editingFinished, field, [&ui] { ui.session.endGesture(); });
    QObject::connect(field, &QLineEdit::returnPressed, field, [field] { field->window()->setFocus(); });
    ui.follow(field, [&ui, field, hint, text] {
        const QString current = QString::fromStdString(ui.scene().*text);
        if (!ui.session.problem() && field->text() != current) {
            field->setText(current);
            field->setCursorPosition(0);
        }
        field->setPlaceholderText(hint());
        field->setAccessibleName(hint());
    });
    return field;
}

} // namespace miradas
