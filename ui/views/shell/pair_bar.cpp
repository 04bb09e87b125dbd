#include "ui/views/shell/pair_bar.h"

#include "ui/views/panels/side_panel.h"
#include "ui/views/widgets/text_field.h"

namespace miradas {

QWidget* makePairBar(Ui& ui) {
    QWidget* bar = pane("top");
    QBoxLayout* row = ui.row(bar, 10, {20, 5, 14, 6});
    const auto picksSpans = [&ui] {
        return ui.result().pass->model && ui.result().pass->model->model.answers() == Answers::Span;
    };
    row->addWidget(ui.label(
        [picksSpans] { return picksSpans() ? QObject::tr("Passage (B)") : QObject::tr("Second text (B)"); }));
    QLineEdit* field = makeTextField(
        ui,
        [picksSpans] {
            return picksSpans() ? QObject::tr("Ask a question above, and write here a text that answers it")
                                : QObject::tr("The model reads it along with the sentence above");
        },
        [](const Scene& scene) { return scene.pair == " " ? "" : scene.pair; },
        [](Scene& scene, const std::string& text) { scene.pair = text.empty() ? " " : text; });
    field->setProperty("kind", "sentence");
    row->addWidget(called("pair", field), 1);
    ui.showWhen(bar, [&ui, picksSpans] {
        const std::shared_ptr<const LoadedModel>& loaded = ui.result().pass->model;
        return loaded && loaded->tokenizer && showsScene(ui.session.view()) &&
               (!ui.scene().pair.empty() || picksSpans() || loaded->model.scores());
    });
    return bar;
}

} // namespace miradas
