#include "ui/views/panels/scene_controls.h"

#include "ui/state/messages/messages.h"

#include <QStandardItemModel>

namespace miradas {

QString objectionTo(const Ui& ui, const SceneEdit& edit) {
    Scene scene = ui.scene();
    edit(scene);
    try {
        validate(scene);
    } catch (const Error& failure) {
        return describe(failure).text;
    }
    return {};
}

std::vector<int> allowedValues(const Ui& ui, std::vector<int> values, const SceneSetter& set) {
    std::erase_if(values, [&](int value) {
        return !objectionTo(ui, [&](Scene& scene) { set(scene, value); }).isEmpty();
    });
    return values;
}

void restrictOptions(Ui& ui, QComboBox* box, const SceneSetter& set) {
    ui.follow(box, [&ui, box, set] {
        for (int index = 0; index < box->count(); ++index) {
            const QString objection = objectionTo(ui, [&](Scene& scene) { set(scene, index); });
            QStandardItem* item = static_cast<QStandardItemModel*>(box->model())->item(index);
            item->setEnabled(objection.isEmpty());
            item->setToolTip(objection);
        }
    });
}

QComboBox* sceneChoice(Ui& ui, const LiveText& name, const std::function<QStringList()>& options,
                       const std::function<int(const Scene&)>& value, const SceneSetter& set) {
    QComboBox* box = ui.comboBox(
        name, options, [&ui, value] { return value(ui.scene()); },
        [edit = editing(ui, set)](int index) { edit(index, {}); });
    restrictOptions(ui, box, set);
    return box;
}

QCheckBox* sceneSwitch(Ui& ui, const LiveText& text, const std::function<bool(const Scene&)>& value,
                       const std::function<void(Scene&, bool)>& set) {
    QCheckBox* box = ui.checkBox(
        text, [&ui, value] { return value(ui.scene()); },
        [&ui, set](bool on) { ui.session.edit([&](Scene& scene) { set(scene, on); }); });
    ui.follow(box, [&ui, box, value, set] {
        box->setToolTip(objectionTo(ui, [&](Scene& scene) { set(scene, !value(scene)); }));
        box->setEnabled(box->toolTip().isEmpty());
    });
    return box;
}

QCheckBox* sceneSwitch(Ui& ui, const LiveText& text, bool Toy::* flag) {
    return sceneSwitch(
        ui, text, [flag](const Scene& scene) { return scene.toy.*flag; },
        [flag](Scene& scene, bool on) { scene.toy.*flag = on; });
}

QWidget* sceneSlider(Ui& ui, const char* name, const LiveText& title,
                     const std::function<std::vector<int>()>& values, int Toy::* member) {
    return labelledSlider(ui, name,
                          {title, values, [&ui, member] { return ui.scene().toy.*member; },
                           editing(ui, [member](Scene& scene, int value) { scene.toy.*member = value; })});
}

void addWhen(Ui& ui, QBoxLayout* layout, QWidget* widget,
             const std::function<bool(const Scene&)>& condition) {
    layout->addWidget(widget);
    ui.showWhen(widget, [&ui, condition] { return condition(ui.scene()); });
}

} // namespace miradas
