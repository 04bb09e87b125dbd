#include "ui/views/shell/top_bar.h"

#include "core/scene/names.h"
#include "ui/state/language.h"
#include "ui/views/dialogs/export_dialog.h"
#include "ui/views/pages/training_page.h"
#include "ui/views/widgets/text_field.h"

namespace miradas {
namespace {

QWidget* makeLanguageSwitch(Ui& ui) {
    QWidget* whole = pane("segments");
    QBoxLayout* row = ui.row(whole, 0, {2, 2, 2, 2});
    for (const QString& code : languages) {
        QPushButton* button =
            ui.choiceButton([code] { return code.toUpper(); }, [code] { return currentLanguage() == code; },
                            [&ui, code] { switchLanguage(ui, code); }, "segment");
        button->setObjectName(code);
        button->setAccessibleName(languageNames[languages.indexOf(code)]);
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

QStringList pageNames() {
    return {QObject::tr("Step by step"), QObject::tr("Heads"), QObject::tr("Laboratory"),
            QObject::tr("Lessons")};
}

QWidget* makeTopBar(Ui& ui, Presenter& presenter) {
    QWidget* bar = pane("top");
    QLineEdit* sentence = makeTextField(ui, [] { return QObject::tr("Write a sentence"); }, &Scene::text);
    sentence->setProperty("kind", "sentence");
    QLabel* brand = ui.label([] { return QString("Miradas"); }, "brand");
    ui.followStyle(bar, [&ui, bar] { bar->setFixedHeight(ui.px(54)); });

    QBoxLayout* row = ui.row(bar, 10, {20, 0, 14, 0});
    row->addWidget(brand);
    QBoxLayout* tabs = ui.row(nullptr, 2, {6, 0, 2, 1});
    for (int index = 0; index < pageNames().size(); ++index) {
        const auto page = static_cast<Page>(index);
        QPushButton* tab = ui.choiceButton(
            [index] { return pageNames()[index]; }, [&ui, page] { return ui.session.view().page == page; },
            [&ui, page] { ui.session.change([page](Scene&, View& view) { view.page = page; }); }, "tab");
        tab->setObjectName("page-" + QString::fromUtf8(nameOf(page)));
        tabs->addWidget(tab, 0, Qt::AlignBottom);
    }
    row->addLayout(tabs);
    QSizePolicy policy = sentence->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    sentence->setSizePolicy(policy);
    ui.showWhen(sentence, [&ui] {
        const bool readsText = ui.scene().isToy() ? ui.scene().toy.reading != Reading::Patches
                                                  : ui.result().pass->retrace && !ui.result().pass->picture;
        return readsText && !showsTraining(ui.session.view());
    });
    row->addWidget(called("sentence", sentence), 1);
    row->addWidget(makeLanguageSwitch(ui), 0, Qt::AlignVCenter);
    row->addWidget(called("export", ui.button([] { return QObject::tr("Export"); },
                                              [&ui, bar] { openExportDialog(ui, bar); })));
    row->addWidget(called("present", ui.button([] { return QObject::tr("Present"); },
                                               [&presenter] { presenter.setPresenting(true); })));
    return bar;
}

} // namespace miradas
