// How an array of attention weights that was saved elsewhere is read.

#include "core/scene/saved/saved_attention.h"
#include "ui/figures/numbers.h"
#include "ui/views/panels/scene_controls.h"
#include "ui/views/panels/side_panel.h"
#include "ui/views/shell/file_actions.h"
#include "ui/views/widgets/text_field.h"

namespace miradas {
namespace {

QString nameOfAxis(char axis) {
    return QStringList{QObject::tr("layers"), QObject::tr("batch"), QObject::tr("heads"),
                       QObject::tr("queries"),
                       QObject::tr("keys")}[static_cast<qsizetype>(std::string_view("lbhqk").find(axis))];
}

QString wayOfReading(const ArrayLayout& layout, const std::string& axes, bool withLengths) {
    QStringList parts;
    for (std::size_t index = 0; index < axes.size(); ++index) {
        parts << nameOfAxis(axes[index]) + (withLengths ? "\u00A0(" + figure(layout.shape[index]) + ")" : "");
    }
    return parts.join(" × ");
}

QWidget* makeLabelsField(Ui& ui, const LiveText& hint, std::string SavedReading::* labels) {
    return makeTextField(
        ui, hint, [labels](const Scene& scene) { return scene.saved.*labels; },
        [labels](Scene& scene, const std::string& typed) { scene.saved.*labels = typed; });
}

} // namespace

QWidget* makeArrayControls(Ui& ui) {
    auto* whole = new QWidget;
    QBoxLayout* column = ui.column(whole, 6);
    const auto layout = [&ui] { return ui.result().pass->array.value_or(ArrayLayout()); };
    column->addWidget(ui.label([] { return QObject::tr("Read as"); }, "heading"));
    column->addWidget(called(
        "arrayReading", ui.label([layout] { return wayOfReading(layout(), layout().axes, true); }, "note")));
    column->addWidget(called(
        "arrayAxes",
        ui.comboBox([] { return QObject::tr("What the array's axes are"); },
                    [layout] {
                        QStringList ways;
                        for (const ArrayLayout now = layout(); const std::string& axes : now.ways) {
                            ways << wayOfReading(now, axes, false);
                        }
                        return ways;
                    },
                    [layout] {
                        const ArrayLayout now = layout();
                        return static_cast<int>(std::ranges::find(now.ways, now.axes) - now.ways.begin());
                    },
                    [&ui, layout](int index) {
                        ui.session.edit([&](Scene& scene) {
                            scene.saved.axes = layout().ways.at(index);
                            scene.saved.item = 0;
                        });
                    })));
    addWhen(ui, column,
            called("arrayItem", ui.comboBox([] { return QObject::tr("Which item of the batch"); },
                                            [layout] {
                                                constexpr int mostListed = 1024;
                                                QStringList items(std::min(mostListed, layout().length('b')));
                                                for (int item = 0; item < items.size(); ++item) {
                                                    items[item] = QObject::tr("Item %1").arg(item + 1);
                                                }
                                                return items;
                                            },
                                            [&ui] { return ui.scene().saved.item; },
                                            [&ui](int item) {
                                                ui.session.edit(
                                                    [&](Scene& scene) { scene.saved.item = item; });
                                            })),
            [layout](const Scene&) { return layout().length('b') > 1; });
    column->addWidget(
        called("arrayLabels",
               makeLabelsField(ui, [] { return QObject::tr("Paste the tokens"); }, &SavedReading::labels)));
    column->addWidget(called(
        "arrayQueries",
        makeLabelsField(ui, [] { return QObject::tr("Those of the rows"); }, &SavedReading::queryLabels)));
    addWhen(ui, column,
            called("arrayPicture", ui.button([] { return QObject::tr("Open a picture…"); },
                                             [&ui, whole] { chooseImage(ui, whole); }, "small")),
            [](const Scene& scene) { return !scene.saved.patches; });
    return whole;
}

} // namespace miradas
