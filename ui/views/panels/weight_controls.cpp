#include "core/scene/model_run.h"
#include "core/text/chat_format.h"
#include "core/training/built_in.h"
#include "core/training/setup.h"
#include "ui/figures/terms.h"
#include "ui/state/examples.h"
#include "ui/state/language.h"
#include "ui/state/sources.h"
#include "ui/views/dialogs/model_dialog.h"
#include "ui/views/dialogs/word_dialog.h"
#include "ui/views/panels/model_notes.h"
#include "ui/views/panels/scene_controls.h"
#include "ui/views/panels/side_panel.h"
#include "ui/views/shell/file_actions.h"
#include "ui/views/widgets/stop_slider.h"
#include "ui/views/widgets/text_field.h"

#include <QRegularExpression>

#include <numeric>

namespace miradas {
namespace {

/// The toys, the shipped models, any other model on show, and the way to more.
QComboBox* makeSourceChoice(Ui& ui) {
    constexpr int toys = static_cast<int>(WeightSource::Model);
    constexpr int fixed = toys + builtInModelNames.size();
    const auto chosen = [&ui] {
        const Scene& scene = ui.scene();
        return scene.isToy() ? static_cast<int>(scene.weights)
               : scene.checkpoint.files
                   ? fixed
                   : toys + static_cast<int>(std::ranges::find(builtInModelNames, scene.model) -
                                             builtInModelNames.begin());
    };
    const auto sources = [&ui, chosen] {
        return toySourceNames() +
               QStringList{QObject::tr("Learned: next word"), QObject::tr("Learned: translator")} +
               (chosen() == fixed ? QStringList{modelName(ui.scene())} : QStringList()) +
               QStringList{QObject::tr("Trained model…")};
    };
    const SceneSetter choose = [](Scene& scene, int index) {
        if (index < toys) {
            if (!scene.isToy()) {
                scene = withoutInterventions(scene);
                scene.generated.clear();
            }
            setSource(scene, static_cast<WeightSource>(index));
            if (scene.weights == WeightSource::Meaning && scene.text == firstSentence()) {
                scene.text = meaningSentences()[0].toStdString();
                scene.comparison = meaningSentences()[1].toStdString();
            }
        } else if (index < fixed) {
            const bool translates = builtInModelNames.at(index - toys) == "tiny-translate";
            scene.text =
                translates && scene.text == firstSentence() ? exampleText(Task::Translate) : scene.text;
            setModel(scene, WeightSource::Model, std::string(builtInModelNames.at(index - toys)));
        }
    };
    QComboBox* box =
        ui.comboBox([] { return QObject::tr("Weights"); }, sources, chosen,
                    [&ui, choose](int index) {
                        ui.session.change([&](Scene& scene, View& view) {
                            choose(scene, index);
                            if (scene.weights == WeightSource::Meaning) { // It is made to be followed.
                                view.follows = true;
                                view.word.reset();
                                view.pinned.reset();
                            }
                        });
                    });
    restrictOptions(ui, box, choose);
    QObject::connect(box, &QComboBox::activated, box, [&ui, box](int index) {
        if (index == box->count() - 1) {
            emit ui.refreshed(); // Puts the box back on what is in use.
            openModelDialog(ui, box);
        }
    });
    return box;
}

/// Says that a model trained here knows little, names the words that it lacks and offers the nearest.
void addGrammarNotes(Ui& ui, QBoxLayout* column) {
    addWhen(ui, column,
            ui.label(
                [] {
                    return QObject::tr(
                        "It knows only a small grammar, and gets other sentences wrong without saying so.");
                },
                "note"),
            [&ui](const Scene&) {
                return ui.result().pass->model && ui.result().pass->model->knowsSmallGrammar;
            });
    addWhen(ui, column,
            called("unknownWords", ui.label([&ui] { return noteOnUnknownWords(ui.result()); }, "warning")),
            [&ui](const Scene&) { return !unknownWordsOf(ui.result()).empty(); });
    const auto firstUnknown = [&ui] {
        const std::vector<UnknownWord> unknown = unknownWordsOf(ui.result());
        return unknown.empty() ? UnknownWord() : unknown.front();
    };
    const auto replace = [&ui, firstUnknown] {
        const UnknownWord unknown = firstUnknown();
        const QRegularExpression word("\\b" + QRegularExpression::escape(unknown.word) + "\\b",
                                      QRegularExpression::UseUnicodePropertiesOption);
        ui.session.edit([&](Scene& scene) {
            scene.text = QString::fromStdString(scene.text)
                             .normalized(QString::NormalizationForm_C)
                             .replace(word, unknown.near.value(0))
                             .toStdString();
        });
    };
    addWhen(ui, column,
            called("nearWord", ui.button(
                                   [firstUnknown] {
                                       return QObject::tr("Use %1").arg(quoted(firstUnknown().near.value(0)));
                                   },
                                   replace, "small")),
            [firstUnknown](const Scene&) { return !firstUnknown().near.empty(); });
}

void addChatControls(Ui& ui, QBoxLayout* column) {
    const auto chatTemplate = [&ui] {
        const std::shared_ptr<const LoadedModel>& loaded = ui.result().pass->model;
        return loaded && loaded->tokenizer ? std::string_view(loaded->tokenizer->chatTemplate())
                                           : std::string_view();
    };
    const auto isKnown = [chatTemplate](const Scene&) { return chatFormatOf(chatTemplate()).has_value(); };
    addWhen(ui, column,
            called("chat", sceneSwitch(
                               ui, [] { return QObject::tr("Chat format"); },
                               [](const Scene& scene) { return scene.chat != Chat::Off; },
                               [](Scene& scene, bool on) { scene.chat = on ? Chat::Auto : Chat::Off; })),
            isKnown);
    addWhen(
        ui, column,
        called(
            "unknownChat",
            ui.label(
                [] {
                    return QObject::tr(
                        "Miradas does not know this model's chat format, and gives it your text as it is.");
                },
                "note")),
        [=](const Scene& scene) { return !chatTemplate().empty() && !isKnown(scene); });
}

} // namespace

QWidget* makeWeightControls(Ui& ui) {
    auto* whole = new QWidget;
    QBoxLayout* column = ui.column(whole, 6);
    column->addWidget(ui.label([] { return QObject::tr("Weights"); }, "heading"));
    column->addWidget(called("weights", makeSourceChoice(ui)));
    column->addWidget(ui.label([&ui] { return sourceNote(ui.result().scene); }, "note"));
    addGrammarNotes(ui, column);
    const LiveText ignored = [&ui] { return noteOnSettings(ui.result().pass->model.get()); };
    addWhen(ui, column, ui.label(ignored, "note"), [ignored](const Scene&) { return !ignored().isEmpty(); });
    const auto addButton = [&](const char* name, const LiveText& text, const SceneEdit& edit,
                               const std::function<bool(const Scene&)>& condition) {
        addWhen(ui, column,
                called(name, ui.button(text, [&ui, edit] { ui.session.edit(edit); }, "small")), condition);
    };
    addButton(
        "draw", [] { return QObject::tr("New draw"); }, [](Scene& scene) { ++scene.toy.seed; },
        [](const Scene& scene) { return scene.weights == WeightSource::Random; });
    addButton(
        "reset", [] { return QObject::tr("Reset edited numbers"); },
        [](Scene& scene) { scene.toy.edits.clear(); },
        [](const Scene& scene) { return scene.isToy() && !scene.toy.edits.empty(); });
    addWhen(ui, column,
            called("dormant", ui.label(
                                  [&ui] {
                                      return QObject::tr("Numbers of yours that this sentence and these "
                                                         "sizes leave out, kept for later: %1")
                                          .arg(ui.result().pass->dormantEdits);
                                  },
                                  "note")),
            [&ui](const Scene&) { return ui.result().pass->dormantEdits > 0; });
    const LiveText withoutRow = [&ui] { return noteOnWordsWithoutRow(ui.result()); };
    addWhen(ui, column, called("withoutRow", ui.label(withoutRow, "note")),
            [&ui](const Scene&) { return !ui.result().pass->wordsWithoutRow.empty(); });
    const auto hasMeaning = [](const Scene& scene) { return scene.weights == WeightSource::Meaning; };
    addWhen(ui, column,
            called("addWord", ui.button([] { return QObject::tr("Add a word…"); },
                                        [&ui, whole] { openWordDialog(ui, whole); }, "small")),
            hasMeaning);
    addWhen(ui, column, ui.label([] { return QObject::tr("Compare with"); }, "note"), hasMeaning);
    addWhen(
        ui, column,
        called("otherSentence", makeTextField(
                                    ui, [] { return QObject::tr("A second sentence"); }, &Scene::comparison)),
        hasMeaning);
    addButton(
        "allHeadsOn", [] { return QObject::tr("Switch all heads on"); },
        [](Scene& scene) { scene.headsOff.clear(); },
        [](const Scene& scene) { return !scene.headsOff.empty(); });
    addButton(
        "unblock", [] { return QObject::tr("Unblock all words"); },
        [](Scene& scene) { scene.blockedWords.clear(); },
        [](const Scene& scene) { return !scene.blockedWords.empty(); });
    addButton(
        "ungenerate", [] { return QObject::tr("Delete what it wrote"); },
        [](Scene& scene) { scene.generated.clear(); },
        [](const Scene& scene) { return !scene.generated.empty(); });
    return whole;
}

QWidget* makeModelControls(Ui& ui) {
    auto* whole = new QWidget;
    QBoxLayout* column = ui.column(whole, 8);
    const auto stacks = [&ui] {
        QStringList names;
        std::ranges::transform(ui.result().pass->stacks, std::back_inserter(names),
                               [](const StackMaps& maps) { return stackName(maps.stack); });
        return names;
    };
    addWhen(ui, column,
            called("stack", ui.comboBox([] { return QObject::tr("Attention"); }, stacks,
                                        [&ui] {
                                            return static_cast<int>(&ui.result().maps() -
                                                                    ui.result().pass->stacks.data());
                                        },
                                        [&ui](int index) {
                                            ui.session.change([&](Scene&, View& view) {
                                                view.focus.stack = ui.result().pass->stacks[index].stack;
                                                // Only cross-attention aligns with a sound.
                                                view.seeksAligned = ui.result().pass->sound &&
                                                                    view.focus.stack == Stack::Cross;
                                                view.order = view.seeksAligned ? HeadOrder::Alignment
                                                             : view.order == HeadOrder::Alignment
                                                                 ? HeadOrder::Layer
                                                                 : view.order;
                                            });
                                        })),
            [&ui](const Scene&) { return ui.result().pass->stacks.size() > 1; });
    addWhen(
        ui, column,
        called("decoderText", makeTextField(
                                  ui, [] { return QObject::tr("Output: the model's own"); }, &Scene::target)),
        [&ui](const Scene&) { return ui.result().pass->model && ui.result().pass->stacks.size() > 1; });
    addWhen(ui, column,
            called("openImage", ui.button([] { return QObject::tr("Open a picture…"); },
                                          [&ui, whole] { chooseImage(ui, whole); }, "small")),
            [&ui](const Scene&) { return ui.result().pass->picture.has_value(); });
    addWhen(ui, column, makeSoundControls(ui),
            [&ui](const Scene&) { return ui.result().pass->sound.has_value(); });
    addChatControls(ui, column);
    addWhen(ui, column,
            called("paired", sceneSwitch(
                                 ui, [] { return QObject::tr("A pair of texts"); },
                                 [](const Scene& scene) { return !scene.pair.empty(); },
                                 [](Scene& scene, bool on) { scene.pair = on ? " " : ""; })),
            [&ui](const Scene& scene) {
                const std::shared_ptr<const LoadedModel>& loaded = ui.result().pass->model;
                // A model that needs a pair always has its second field.
                return loaded && loaded->tokenizer && loaded->model.answers() != Answers::Span &&
                       !loaded->model.scores() &&
                       (loaded->model.topology == Topology::Encoder || !scene.pair.empty());
            });

    const auto layers = [&ui] { return ui.result().maps().layerCount(); };
    column->addWidget(labelledSlider(
        ui, "layer",
        {.name = [] { return QObject::tr("Layer"); },
         .values =
             [layers] {
                 std::vector<int> all(layers());
                 std::iota(all.begin(), all.end(), 1);
                 return all;
             },
         .value = [&ui, layers] { return std::min(ui.session.view().focus.layer + 1, layers()); },
         .set =
             [&ui, layers](int layer, const QString&) {
                 ui.session.change(
                     [&](Scene&, View& view) { view.focus.layer = std::clamp(layer, 1, layers()) - 1; });
             }}));
    return whole;
}

} // namespace miradas
