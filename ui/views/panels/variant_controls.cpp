// The folded sections of the side panel.

#include "core/scene/names.h"
#include "ui/figures/mistake_terms.h"
#include "ui/figures/terms.h"
#include "ui/views/panels/scene_controls.h"
#include "ui/views/panels/side_panel.h"
#include "ui/views/shell/file_actions.h"
#include "ui/views/widgets/text_field.h"

namespace miradas {
namespace {

bool isToyScene(const Scene& scene) {
    return scene.isToy();
}

/// Makes an edit, and goes to the step where it shows.
void editAndShow(Ui& ui, Step step, const SceneEdit& edit) {
    ui.session.change([&](Scene& scene, View& view) {
        edit(scene);
        view = {.step = step, .focus = view.focus};
    });
}

void addBatchControls(Ui& ui, QBoxLayout* column) {
    column->addWidget(called("batch", sceneSwitch(
                                          ui, [] { return QObject::tr("Batch of sentences"); },
                                          [](const Scene& scene) { return !scene.toy.batch.empty(); },
                                          [](Scene& scene, bool on) {
                                              scene.toy.batchItem = 0;
                                              scene.toy.batch.clear();
                                              if (on) {
                                                  scene.toy.batch = {
                                                      QObject::tr("my sister reads a book").toStdString(),
                                                      QObject::tr("it rains").toStdString()};
                                              }
                                          })));
    for (std::size_t index = 0; index + 1 < maxBatch; ++index) {
        const auto exists = [index](const Scene& scene) { return index < scene.toy.batch.size(); };
        addWhen(ui, column,
                makeTextField(
                    ui, [index] { return QObject::tr("Sentence %1").arg(index + 2); },
                    [=](const Scene& scene) { return exists(scene) ? scene.toy.batch[index] : ""; },
                    [index](Scene& scene, const std::string& text) { scene.toy.batch.at(index) = text; }),
                exists);
    }
}

void addDropoutControls(Ui& ui, QBoxLayout* column) {
    column->addWidget(sceneSlider(
        ui, "dropout", [] { return QObject::tr("Dropout (%)"); },
        [] { return std::vector{0, 10, 20, 30, 40, 50}; }, &Toy::dropoutPercent));
    const auto drops = [](const Scene& scene) { return scene.toy.dropoutPercent > 0; };
    addWhen(ui, column,
            called("training", sceneChoice(
                                   ui, [] { return QObject::tr("Mode"); },
                                   [] {
                                       return QStringList{QObject::tr("Evaluate: keep all"),
                                                          QObject::tr("Train: drop some")};
                                   },
                                   [](const Scene& scene) { return scene.toy.training ? 1 : 0; },
                                   [](Scene& scene, int index) { scene.toy.training = index == 1; })),
            drops);
    addWhen(ui, column,
            ui.button([&ui] { return QObject::tr("Another draw (seed %1)").arg(ui.scene().toy.dropoutSeed); },
                      [&ui] { ui.session.edit([](Scene& scene) { ++scene.toy.dropoutSeed; }); }, "small"),
            drops);
}

void addImageControls(Ui& ui, QBoxLayout* column) {
    column->addWidget(called(
        "reading", sceneChoice(
                       ui, [] { return QObject::tr("Tokens"); },
                       [] {
                           return QStringList{QObject::tr("Tokens: words"), QObject::tr("Tokens: patches"),
                                              QObject::tr("Patches and words")};
                       },
                       [](const Scene& scene) { return static_cast<int>(scene.toy.reading); },
                       [](Scene& scene, int index) { scene.toy.reading = static_cast<Reading>(index); })));
    const auto pictured = [](const Scene& scene) { return scene.toy.reading != Reading::Words; };
    addWhen(ui, column,
            sceneSlider(
                ui, "patches", [] { return QObject::tr("Patches a side"); },
                [] { return std::vector{2, 3, 4, 6, 8, 12, 14}; }, &Toy::patchesPerSide),
            pictured);
    addWhen(ui, column,
            ui.button([] { return QObject::tr("Open a picture…"); },
                      [&ui, column] { chooseImage(ui, column->parentWidget()); }, "small"),
            pictured);
}

QWidget* makeToyVariants(Ui& ui) {
    auto* whole = new QWidget;
    QBoxLayout* column = ui.column(whole, 9);
    column->addWidget(labelledSlider(ui, "keyValueHeads",
                                     {.name = [] { return QObject::tr("Key/value heads"); },
                                      .values = [&ui] { return divisorsOf(ui.scene().toy.heads, maxHeads); },
                                      .value =
                                          [&ui] {
                                              return ui.scene().toy.keyValueHeads == 0
                                                         ? ui.scene().toy.heads
                                                         : ui.scene().toy.keyValueHeads;
                                          },
                                      .set = editing(ui, [](Scene& scene, int value) {
                                          scene.toy.keyValueHeads =
                                              value == scene.toy.heads ? 0 : std::max(1, value);
                                      })}));
    column->addWidget(ui.label(
        [&ui] {
            const int shared = ui.scene().toy.keyValueHeads;
            return shared == 0 || shared == ui.scene().toy.heads ? QObject::tr("Multi-head: none is shared")
                   : shared == 1                                 ? QObject::tr("Multi-query: one for all")
                                                                 : QObject::tr("Grouped-query");
        },
        "note"));
    column->addWidget(
        called("cross", sceneSwitch(
                            ui, [] { return QObject::tr("Cross-attention"); },
                            [](const Scene& scene) { return !scene.target.empty(); },
                            [](Scene& scene, bool on) {
                                scene.target = on ? QObject::tr("who makes that noise?").toStdString() : "";
                            })));
    addWhen(ui, column,
            called("target", makeTextField(
                                 ui, [] { return QObject::tr("The sentence that asks"); },
                                 [](const Scene& scene) { return scene.target; },
                                 [](Scene& scene, const std::string& text) {
                                     scene.target = text.empty() ? " " : text;
                                 })),
            [](const Scene& scene) { return !scene.target.empty(); });
    addBatchControls(ui, column);
    column->addWidget(
        called("scaling", sceneSwitch(ui, [] { return QObject::tr("Scale the scores"); }, &Toy::scales)));
    column->addWidget(
        called("qkNorm", sceneSwitch(ui, [] { return QObject::tr("Normalise Q and K"); }, &Toy::normsHeads)));
    column->addWidget(
        called("softCapping", sceneSwitch(
                                  ui, [] { return QObject::tr("Soft-capping"); },
                                  [](const Scene& scene) { return scene.toy.softCap > 0; },
                                  [](Scene& scene, bool on) { scene.toy.softCap = on ? 2 : 0; })));
    addWhen(ui, column,
            sceneSlider(
                ui, "softCap", [] { return QObject::tr("Limit of the scores"); },
                [] { return std::vector{1, 2, 3, 5, 10, 30, 50}; }, &Toy::softCap),
            [](const Scene& scene) { return scene.toy.softCap > 0; });
    column->addWidget(called(
        "biases", sceneSwitch(ui, [] { return QObject::tr("Projection biases"); }, &Toy::projectionBiases)));
    column->addWidget(called(
        "block", sceneChoice(
                     ui, [] { return QObject::tr("Block"); },
                     [] {
                         return QStringList{QObject::tr("Attention alone"), QObject::tr("Block, pre-norm"),
                                            QObject::tr("Block, post-norm")};
                     },
                     [](const Scene& scene) { return static_cast<int>(scene.block); },
                     [](Scene& scene, int index) { scene.block = static_cast<BlockKind>(index); })));
    addImageControls(ui, column);
    addDropoutControls(ui, column);
    return whole;
}

} // namespace

void fillPositionControls(Ui& ui, QBoxLayout* column) {
    column->addWidget(
        called("positions",
               sceneChoice(
                   ui, [] { return QObject::tr("Position"); }, positionsNames,
                   [](const Scene& scene) { return static_cast<int>(scene.toy.positions); },
                   [](Scene& scene, int index) { scene.toy.positions = static_cast<Positions>(index); })));
    addWhen(ui, column,
            ui.label([] { return QObject::tr("Designed weights bring their own positions."); }, "note"),
            [](const Scene& scene) { return scene.weights == WeightSource::Designed; });
    addWhen(ui, column,
            sceneSlider(
                ui, "offset", [] { return QObject::tr("Shift the sentence"); },
                [] { return roundNumbers(0, 16); }, &Toy::positionOffset),
            [](const Scene& scene) { return scene.toy.positions != Positions::None; });
    column->addWidget(
        called("scoreBias", sceneSwitch(ui, [] { return QObject::tr("Editable bias B"); }, &Toy::scoreBias)));
    const SceneEdit shuffle = [](Scene& scene) { ++scene.toy.shuffle; };
    QPushButton* shuffler = ui.button([] { return QObject::tr("Shuffle the words"); },
                                      [&ui, shuffle] { editAndShow(ui, Step::Contrast, shuffle); }, "small");
    ui.enableWhen(shuffler, [&ui, shuffle] { return objectionTo(ui, shuffle).isEmpty(); });
    column->addWidget(called("shuffle", shuffler));
    addWhen(ui, column,
            ui.button([] { return QObject::tr("Put them back in order"); },
                      [&ui] { ui.session.edit([](Scene& scene) { scene.toy.shuffle = 0; }); }, "small"),
            [](const Scene& scene) { return scene.toy.shuffle != 0; });
}

void fillVariantControls(Ui& ui, QBoxLayout* column) {
    addWhen(ui, column, makeToyVariants(ui), isToyScene);
    addWhen(ui, column,
            called("wholeBlock", sceneSwitch(
                                     ui, [] { return QObject::tr("The whole block"); },
                                     [](const Scene& scene) { return scene.block != BlockKind::None; },
                                     [](Scene& scene, bool on) {
                                         scene.block = on ? BlockKind::PreNorm : BlockKind::None;
                                     })),
            std::not_fn(isToyScene));
}

void fillAxisControls(Ui& ui, QBoxLayout* column) {
    const auto addWidth = [&](const char* name, const QString& title, int Toy::* member,
                              int ToyWidths::* shown) {
        const SceneSetter set = [=](Scene& scene, int width) {
            // The usual width is left unsaid, so that it follows the sliders again.
            const bool usual = width * 1LL * scene.toy.heads == scene.toy.modelWidth;
            scene.toy.*member = usual ? 0 : std::max(1, width);
        };
        column->addWidget(labelledSlider(
            ui, name,
            {[title] { return title; }, [&ui, set] { return allowedValues(ui, roundNumbers(1, 64), set); },
             [&ui, shown] { return widthsOf(ui.scene()).*shown; }, editing(ui, set)}));
    };
    addWidth("keyWidth", "d_k", &Toy::keyWidth, &ToyWidths::key);
    addWidth("valueWidth", "d_v", &Toy::valueWidth, &ToyWidths::value);
    column->addWidget(
        ui.label([] { return QObject::tr("Names for the columns, separated by commas:"); }, "note"));
    const auto addNames = [&](const char* name, const LiveText& hint, std::string AxisNames::* list) {
        column->addWidget(called(
            name, makeTextField(
                      ui, hint, [list](const Scene& scene) { return scene.toy.axes.*list; },
                      [list](Scene& scene, const std::string& text) { scene.toy.axes.*list = text; })));
    };
    addNames("axes", [] { return QObject::tr("Of X"); }, &AxisNames::model);
    addNames("keyAxes", [] { return QObject::tr("Of Q and K"); }, &AxisNames::key);
    addNames("valueAxes", [] { return QObject::tr("Of V"); }, &AxisNames::value);
}

void fillMistakeControls(Ui& ui, QBoxLayout* column) {
    for (std::size_t index = 1; index < namesOf<Mistake>.size(); ++index) {
        const auto mistake = static_cast<Mistake>(index);
        const SceneEdit breakIt = [mistake](Scene& scene) { switchOn(scene, mistake); };
        QCheckBox* box =
            ui.checkBox([mistake] { return wordsFor(mistake).name; },
                        [&ui, mistake] { return ui.scene().toy.mistake == mistake; },
                        [&ui, breakIt](bool on) {
                            on ? editAndShow(ui, Step::Contrast, breakIt)
                               : ui.session.edit([](Scene& scene) { scene.toy.mistake = Mistake::None; });
                        });
        box->setObjectName(QString::fromUtf8(nameOf(mistake)));
        ui.follow(box, [&ui, box, breakIt] {
            box->setToolTip(objectionTo(ui, breakIt));
            box->setEnabled(box->toolTip().isEmpty() || box->isChecked());
        });
        column->addWidget(box);
    }
}

} // namespace miradas
