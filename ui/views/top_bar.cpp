#include "ui/views/top_bar.h"

#include "ui/state/language.h"
#include "ui/views/export_dialog.h"
#include "ui/views/text_field.h"

namespace miradas {
namespace {

QWidget* makeLanguageSwitch(Ui& ui) {
    QWidget* whole = pane("segments");
    QBoxLayout* row = ui.row(whole, 0, {2, 2, 2, 2});
    for (const QString& code : languages) {
        QPushButton* button = ui.button([code] { return code.toUpper(); },
                                        [&ui, code] { switchLanguage(ui, code); }, "segment");
        button->setObjectName(code);
        button->setCheckable(true);
        button->setAccessibleName(QLocale(code).nativeLanguageName());
        ui.followStyle(button, [button, code] { button->setChecked(currentLanguage() == code); });
        row->addWidget(button);
    }
    return whole;
}

} // namespace

void switchLanguage(Ui& ui, const QString& code) {
    const bool untouched = ui.scene().text == firstSentence() && !ui.session.problem();
    ui.preferences.setLanguage(code);
    if (untouched) {
        ui.session.edit([](Scene& scene) { scene.text = firstSentence(); });
    }
}

QWidget* makeTopBar(Ui& ui) {
    QWidget* bar = pane("top");
    QLineEdit* sentence = makeTextField(ui, [] { return QObject::tr("Write a sentence"); }, &Scene::text);
    sentence->setProperty("kind", "sentence");
    QLabel* brand = ui.label([] { return QString("Miradas"); }, "brand");
    ui.followStyle(bar, [&ui, bar] { bar->setFixedHeight(ui.px(54)); });

    QBoxLayout* row = ui.row(bar, 10, {20, 0, 14, 0});
    row->addWidget(brand);
    row->addSpacing(8);
    row->addWidget(called("sentence", sentence), 1);
    row->addWidget(makeLanguageSwitch(ui), 0, Qt::AlignVCenter);
    row->addWidget(called("export", ui.button([] { return QObject::tr("Export"); },
                                              [&ui, bar] { openExportDialog(ui, bar); })));
    return bar;
}

} // namespace miradas
