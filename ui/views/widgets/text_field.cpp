#include "ui/views/widgets/text_field.h"

namespace miradas {

QLineEdit* makeTextField(Ui& ui, const LiveText& hint, const std::function<std::string(const Scene&)>& text,
                         const std::function<void(Scene&, const std::string&)>& set) {
    auto* field = new QLineEdit;
    field->setAcceptDrops(false);          // A file dropped here is the window's to open.
    field->setMaxLength(maxTextBytes + 1); // One more, so that a longer paste is refused rather than cut.
    QObject::connect(field, &QLineEdit::textEdited, field, [&ui, set](const QString& typed) {
        ui.session.edit([&](Scene& scene) { set(scene, typed.toStdString()); }, "typing");
    });
    QObject::connect(field, &QLineEdit::editingFinished, field, [&ui, field] {
        ui.session.endGesture();
        if (!field->hasFocus()) {
            field->setCursorPosition(0); // A long text shows its beginning.
        }
    });
    QObject::connect(field, &QLineEdit::returnPressed, field, [field] { field->window()->setFocus(); });
    ui.follow(field, [&ui, field, hint, text] {
        const QString current = QString::fromStdString(text(ui.scene()));
        if (!ui.session.problem() && field->text() != current && !(field->hasFocus() && current == " ")) {
            field->setText(current);
            field->setCursorPosition(0);
        }
        field->setPlaceholderText(hint());
        field->setAccessibleName(hint());
    });
    return field;
}

QLineEdit* makeTextField(Ui& ui, const LiveText& hint, std::string Scene::* text) {
    return makeTextField(
        ui, hint, [text](const Scene& scene) { return scene.*text; },
        [text](Scene& scene, const std::string& typed) { scene.*text = typed; });
}

} // namespace miradas
