#include "ui/views/shell/top_bar.h"

#include "core/analysis/steps.h"
#include "core/scene/names.h"
#include "ui/figures/terms.h"
#include "ui/state/examples.h"
#include "ui/state/language.h"
#include "ui/views/dialogs/export_dialog.h"
#include "ui/views/pages/training_page.h"
#include "ui/views/widgets/sentence_field.h"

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

/// As much as two lines hold; the Prediction panel has all of it.
QWidget* makeTranscript(Ui& ui, int height) {
    QLabel* transcript = ui.label([&ui] {
        constexpr int mostLetters = 110;
        const Pass& pass = *ui.result().pass;
        const QString text =
            pass.sound ? QString::fromStdString(pass.sound->transcript).simplified() : QString();
        return text.size() <= mostLetters
                   ? text
                   : text.left(text.lastIndexOf(' ', mostLetters)).left(mostLetters) + "…";
    });
    transcript->setWordWrap(true);
    transcript->setAlignment(Qt::AlignCenter);
    transcript->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ui.followStyle(transcript, [&ui, transcript, height] { transcript->setFixedHeight(ui.px(height + 4)); });
    return called("transcript", transcript);
}

/// The text that a model reads or, of a sound, that it wrote.
QWidget* makeSentence(Ui& ui, QWidget* over, int height) {
    auto* whole = new QWidget;
    QBoxLayout* row = ui.row(whole, 0);
    QWidget* sentence = makeSentenceField(ui, over, height);
    QWidget* transcript = makeTranscript(ui, height);
    row->addWidget(sentence);
    row->addWidget(transcript);
    ui.showWhen(transcript, [&ui] { return ui.result().pass->sound && !showsTraining(ui.session.view()); });
    ui.showWhen(sentence, [&ui] {
        const bool readsText = ui.scene().isToy()
                                   ? ui.scene().toy.reading != Reading::Patches
                                   : ui.result().pass->retrace && ui.result().pass->readsWords();
        return readsText && !showsTraining(ui.session.view());
    });
    return whole;
}

} // namespace

QWidget* makePresentingBar(Ui& ui, QWidget* parent) {
    QWidget* bar = pane("stage");
    bar->setParent(parent);
    QBoxLayout* row = ui.row(bar, 6, {12, 4, 12, 4});
    row->addWidget(makeSentence(ui, parent, 28), 1);
    const auto addPill = [&](const char* name, const LiveText& text) {
        QPushButton* pill = ui.button(text, [&ui] { ui.setAdjusting(!ui.adjusting()); }, "pill");
        row->addWidget(called(name, pill));
        ui.showWhen(pill, [&ui, text] { return !text().isEmpty() && showsScene(ui.session.view()); });
    };
    const auto ofToy = [&ui](const QString& text) {
        return ui.result().pass->isEditable() ? text : QString();
    };
    addPill("headsPill",
            [&ui, ofToy] { return ofToy(QObject::tr("Heads: %1").arg(ui.result().attention.heads)); });
    addPill("widthPill",
            [&ui, ofToy] { return ofToy(QString("d_model %1").arg(widthsOf(ui.result().scene).model)); });
    addPill("maskPill", [&ui, ofToy] {
        const Toy& toy = ui.result().scene.toy;
        return ofToy(toy.edits.contains("mask") ? QObject::tr("Painted")
                     : toy.mask.empty()         ? QObject::tr("No mask")
                                                : maskName(toy.mask.front().kind));
    });
    addPill("placePill", [&ui] { return placeName(*ui.result().pass, ui.result().focus); });
    addPill("sourcePill", [&ui] {
        const Scene& scene = ui.result().scene;
        const QString name = modelName(scene);
        const QString source = sourceNote(scene).section(',', 0, 0);
        return (ui.result().pass->isEditable()
                    ? ""
                    : QString(name.size() > 24 ? name.left(23) + "…" : name).replace('&', "&&") + " · ") +
               (ui.result().pass->isEditable() ? QObject::tr("Weights: %1").arg(source.toLower()) : source);
    });
    QPushButton* way = ui.button(
        [&ui] {
            return ui.session.view().follows ? QObject::tr("See matrices") : QObject::tr("Follow a word");
        },
        [&ui] { ui.session.look(withFollowing(ui.result(), ui.session.view(), !ui.session.view().follows)); },
        "pill");
    row->addWidget(called("followPill", way));
    ui.showWhen(way, [&ui] { return ui.session.view().page == Page::Steps && ui.result().pass->traces(); });
    return bar;
}

void switchLanguage(Ui& ui, const QString& code) {
    const auto meaningTexts = [] {
        return std::pair(meaningSentences()[0].toStdString(), meaningSentences()[1].toStdString());
    };
    const bool ofMeaning =
        std::pair(ui.scene().text, ui.scene().comparison) == meaningTexts() && !ui.session.problem();
    const bool untouched = ui.scene().text == firstSentence() && !ui.session.problem();
    ui.preferences.setLanguage(code);
    if (untouched) {
        ui.session.edit([](Scene& scene) { scene.text = firstSentence(); });
    } else if (ofMeaning) {
        ui.session.change([&](Scene& scene, View& view) {
            std::tie(scene.text, scene.comparison) = meaningTexts();
            view.word.reset();
            view.pinned.reset();
        });
    }
}

QStringList pageNames() {
    return {QObject::tr("Step by step"), QObject::tr("Heads"), QObject::tr("Laboratory"),
            QObject::tr("Lessons"), QObject::tr("Model")};
}

QWidget* makeTopBar(Ui& ui, Presenter& presenter, QWidget* parent) {
    QWidget* bar = pane("top");
    bar->setParent(parent);
    QLabel* brand = ui.label([] { return QString("Miradas"); }, "brand");
    ui.followStyle(bar, [&ui, bar] { bar->setFixedHeight(ui.px(54)); });

    QBoxLayout* row = ui.row(bar, 10, {20, 0, 14, 0});
    row->addWidget(brand);
    QBoxLayout* tabs = ui.row(nullptr, 2, {6, 0, 2, 1});
    for (const Page page : {Page::Steps, Page::Heads, Page::Model, Page::Lab, Page::Lessons}) {
        const int index = static_cast<int>(page);
        QPushButton* tab = ui.choiceButton(
            [index] { return pageNames()[index]; }, [&ui, page] { return ui.session.view().page == page; },
            [&ui, page] { ui.session.change([page](Scene&, View& view) { view.page = page; }); }, "tab");
        tab->setObjectName("page-" + QString::fromUtf8(nameOf(page)));
        tabs->addWidget(tab, 0, Qt::AlignBottom);
    }
    row->addLayout(tabs);
    row->addWidget(makeSentence(ui, parent, 36), 1);
    row->addWidget(makeLanguageSwitch(ui), 0, Qt::AlignVCenter);
    row->addWidget(called("export", ui.button([] { return QObject::tr("Export"); },
                                              [&ui, bar] { openExportDialog(ui, bar); })));
    row->addWidget(called("present", ui.button([] { return QObject::tr("Present"); },
                                               [&presenter] { presenter.setPresenting(true); })));
    return bar;
}

} // namespace miradas
