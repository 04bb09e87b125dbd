#include "ui/figures/terms.h"
#include "ui/views/panels/scene_controls.h"
#include "ui/views/panels/side_panel.h"
#include "ui/views/widgets/stop_slider.h"

#include <numeric>
#include <span>

namespace miradas {
namespace {

MaskRule ruleAt(const Scene& scene, std::size_t index) {
    return index < scene.toy.mask.size() ? scene.toy.mask[index] : MaskRule();
}

/// `None` also takes away the masks joined after it.
void setKind(Scene& scene, std::size_t index, int kindIndex) {
    const MaskKindInfo& info = maskKinds.at(kindIndex);
    if (info.kind == MaskKind::None) {
        scene.toy.mask.resize(std::min(index, scene.toy.mask.size()));
    } else if (info.kind != ruleAt(scene, index).kind) {
        scene.toy.mask.resize(std::max(index + 1, scene.toy.mask.size()));
        scene.toy.mask[index] = {info.kind, info.usual};
    }
}

void drawMaskThumbnail(QPainter& painter, const Theme& theme, int kindIndex, const QRectF& rect,
                       bool current) {
    constexpr int side = 6;
    const MaskKindInfo& info = maskKinds.at(kindIndex);
    const MaskRule rule{info.kind,
                        info.kind == MaskKind::Prefix || info.kind == MaskKind::Sparse ? 3 : info.usual};
    const double pitch = std::round(rect.width() / side);
    const QPointF corner = (rect.center() - QPointF(pitch, pitch) * side / 2).toPoint();
    for (int query = 0; query < side; ++query) {
        for (int key = 0; key < side; ++key) {
            const QColor colour = current ? theme.accent() : theme.tint(theme.ink, 0.5);
            painter.fillRect(
                QRectF(corner + QPointF(key, query) * pitch, QSizeF(pitch, pitch) * (pitch > 3 ? 0.85 : 1)),
                allows(rule, query, key, side) ? colour : theme.tint(colour, 0.16));
        }
    }
}

QWidget* makeParameterSlider(Ui& ui, const char* name, std::size_t index) {
    const auto info = [&ui, index] { return infoOf(ruleAt(ui.scene(), index).kind); };
    const Stops stops{.name = [info] { return maskParameterName(info().kind); },
                      .values =
                          [&ui, info] {
                              const int tokens = static_cast<int>(ui.result().maps().keys.size());
                              return roundNumbers(info().smallest, info().kind == MaskKind::Padding
                                                                       ? 16
                                                                       : std::max(4, tokens));
                          },
                      .value = [&ui, index] { return ruleAt(ui.scene(), index).parameter; },
                      .set = editing(ui, [info, index](Scene& scene, int value) {
                          if (index < scene.toy.mask.size()) {
                              scene.toy.mask[index].parameter = std::max(value, info().smallest);
                          }
                      })};
    QWidget* slider = labelledSlider(ui, name, stops);
    ui.showWhen(slider, [&ui, info] { return ui.scene().isToy() && info().hasParameter; });
    return slider;
}

} // namespace

QWidget* makeMaskControls(Ui& ui) {
    const Stops kinds{
        .name = [] { return QObject::tr("Mask"); },
        .values =
            [&ui] {
                std::vector<int> all(maskKinds.size());
                std::iota(all.begin(), all.end(), 0);
                return allowedValues(ui, all, [](Scene& scene, int kind) { setKind(scene, 0, kind); });
            },
        .value =
            [&ui] {
                const MaskRules& rules = ui.result().layer->rules;
                const MaskKind ofModel = rules.empty() ? MaskKind::None : rules.front().kind;
                return static_cast<int>(ui.scene().isToy() ? ruleAt(ui.scene(), 0).kind : ofModel);
            },
        .set = editing(ui, [](Scene& scene, int kind) { setKind(scene, 0, kind); }),
        .text =
            [&ui](int kind) {
                if (!ui.result().pass->retrace && !ui.result().attention.mask.empty()) {
                    return QObject::tr("From the file");
                }
                return ui.scene().isToy() && ui.scene().toy.edits.contains("mask")
                           ? QObject::tr("Painted")
                           : maskName(static_cast<MaskKind>(kind));
            },
        .thumbnail = [&ui](QPainter& painter, int kind, const QRectF& rect,
                           bool current) { drawMaskThumbnail(painter, ui.theme(), kind, rect, current); }};
    const LiveText another = [] { return QObject::tr("No second mask"); };
    const auto others = [another] {
        QStringList names{another()};
        for (const MaskKindInfo& info : std::span(maskKinds).subspan(1)) {
            names << "+ " + maskName(info.kind);
        }
        return names;
    };
    QComboBox* second = sceneChoice(
        ui, [] { return QObject::tr("Second mask"); }, others,
        [](const Scene& scene) { return static_cast<int>(ruleAt(scene, 1).kind); },
        [](Scene& scene, int kind) { setKind(scene, 1, kind); });
    ui.showWhen(second, [&ui] { return ui.scene().isToy() && !ui.scene().toy.mask.empty(); });
    QLabel* all = ui.label([&ui] { return maskName(ui.scene().toy.mask); }, "note");
    ui.showWhen(all, [&ui] { return ui.scene().toy.mask.size() > 2; });

    auto* whole = new QWidget;
    QBoxLayout* column = ui.column(whole, 8);
    column->addWidget(labelledSlider(ui, "mask", kinds));
    column->addWidget(makeParameterSlider(ui, "maskParameter", 0));
    column->addWidget(called("secondMask", second));
    column->addWidget(makeParameterSlider(ui, "secondMaskParameter", 1));
    column->addWidget(all);
    return whole;
}

} // namespace miradas
