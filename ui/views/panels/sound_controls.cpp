#include "ui/views/panels/scene_controls.h"
#include "ui/views/panels/side_panel.h"
#include "ui/views/shell/file_actions.h"

namespace miradas {

QWidget* makeSoundControls(Ui& ui) {
    auto* whole = new QWidget;
    QBoxLayout* column = ui.column(whole, 8);
    column->addWidget(called("openSound", ui.button([] { return QObject::tr("Open a sound…"); },
                                                    [&ui, whole] { chooseSound(ui, whole); }, "small")));
    column->addWidget(called("sound", sceneChoice(
                                          ui, [] { return QObject::tr("Sound"); },
                                          [&ui] {
                                              const QStringList names{QObject::tr("Sample in Spanish"),
                                                                      QObject::tr("Sample in English"),
                                                                      QObject::tr("Your sound")};
                                              return names.first(ui.scene().sound.samples ? 3 : 2);
                                          },
                                          [](const Scene& scene) {
                                              return scene.sound.samples ? 2 : scene.sound.english ? 1 : 0;
                                          },
                                          [](Scene& scene, int index) {
                                              if (index < 2) {
                                                  setSound(scene, {.english = index == 1});
                                              }
                                          })));
    const auto codesOf = [](const Scene& scene) {
        QStringList codes{"", "es", "en", QString::fromStdString(scene.spoken)};
        codes.removeDuplicates();
        return codes;
    };
    column->addWidget(called(
        "spoken",
        sceneChoice(
            ui, [] { return QObject::tr("Language of the sound"); },
            [&ui, codesOf] {
                const std::optional<HeardSound>& heard = ui.result().pass->sound;
                const bool told = heard && ui.result().scene.spoken.empty() && !heard->language.empty();
                return QStringList{told ? QObject::tr("Language heard: %1")
                                              .arg(QString::fromStdString(heard->language))
                                        : QObject::tr("Let the model tell"),
                                   QObject::tr("It is in Spanish"), QObject::tr("It is in English")} +
                       codesOf(ui.scene()).mid(3);
            },
            [codesOf](const Scene& scene) {
                return static_cast<int>(codesOf(scene).indexOf(QString::fromStdString(scene.spoken)));
            },
            [codesOf](Scene& scene, int index) {
                scene.spoken = codesOf(scene).value(index).toStdString();
            })));
    return whole;
}

} // namespace miradas
