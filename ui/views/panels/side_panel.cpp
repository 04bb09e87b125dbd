#include "ui/views/panels/side_panel.h"

#include "core/analysis/steps.h"
#include "ui/figures/terms.h"
#include "ui/views/pages/training_page.h"
#include "ui/views/panels/scene_controls.h"
#include "ui/views/widgets/figure_view.h"
#include "ui/views/widgets/stop_slider.h"

#include <QScrollArea>

namespace miradas {
namespace {

constexpr int mostSliderHeads = 64;
constexpr int mostSliderWidth = 1024;

/// A heading that unfolds into its controls, which are made when it first does.
QWidget* makeFold(Ui& ui, const char* name, const LiveText& title, void (*fill)(Ui&, QBoxLayout*)) {
    auto* whole = new QWidget;
    auto* content = new QWidget;
    const auto isOpen = [content] { return content->property("open").toBool(); };
    QBoxLayout* column = ui.column(whole, 0);
    column->addWidget(called(name, ui.button([title, isOpen] { return (isOpen() ? "▾  " : "▸  ") + title(); },
                                             [&ui, content, fill, isOpen] {
                                                 if (content->layout() == nullptr) {
                                                     fill(ui, ui.column(content, 8, {20, 2, 14, 14}));
                                                 }
                                                 content->setProperty("open", !isOpen());
                                                 emit ui.refreshed();
                                             },
                                             "fold")));
    column->addWidget(content);
    ui.showWhen(content, isOpen);
    return whole;
}

int shownWidth(const Ui& ui) {
    const Stage* x = ui.result().trace.find(stages::x);
    return ui.scene().isToy() ? widthsOf(ui.scene()).model : x != nullptr ? x->values.columns() : 0;
}

QWidget* makeSizeControls(Ui& ui) {
    const SceneSetter setWidth = [](Scene& scene, int value) { scene.toy.modelWidth = value; };
    const Stops heads{
        .name = [] { return QObject::tr("Heads"); },
        .values =
            [&ui] {
                const bool free = ui.scene().weights == WeightSource::Meaning || ui.scene().toy.keyWidth > 0;
                return ui.scene().isToy() && free ? allowedValues(ui, roundNumbers(1, 16), setHeads)
                       : ui.scene().isToy()
                           ? allowedValues(ui, divisorsOf(shownWidth(ui), mostSliderHeads), setHeads)
                           : divisorsOf(shownWidth(ui), mostSliderHeads);
            },
        .value = [&ui] { return ui.scene().isToy() ? ui.scene().toy.heads : ui.result().attention.heads; },
        .set = editing(ui, setHeads)};
    const Stops width{.name = [] { return QString("d_model"); },
                      .values =
                          [&ui] {
                              const Scene& scene = ui.scene();
                              const int unit = scene.toy.keyWidth > 0
                                                   ? 1
                                                   : std::clamp(scene.toy.heads, 1, maxHeads) *
                                                         (scene.toy.positions == Positions::Rope ? 2 : 1);
                              std::vector<int> widths =
                                  roundNumbers(unit == 1 ? minModelWidth : 1, mostSliderWidth / unit);
                              std::ranges::for_each(widths, [&](int& each) { each *= unit; });
                              return widths;
                          },
                      .value = [&ui] { return shownWidth(ui); },
                      .set = editing(ui, setWidth)};
    const Figure headWidth = [&ui](Canvas& canvas) {
        const Attention& attention = ui.result().attention;
        if (!ui.result().pass->traces()) {
            return;
        }
        const bool uneven =
            ui.result().pass->isEditable() && ui.result().scene.toy.mistake == Mistake::UnevenHeads;
        const int model = attention.output.outputs();
        const QStringList sizes{QString::number(model), QString::number(attention.heads),
                                QString::number(attention.headWidth()), uneven ? "≈" : "=",
                                QString::number(attention.valueWidth())};
        const bool shared =
            uneven || (model == attention.query.outputs() && attention.valueWidth() == attention.headWidth());
        drawProse(canvas, Prose(shared ? "d_k = %1 / %2 %4 %3" : "d_k = %3  ·  d_v = %5", sizes),
                  canvas.bounds, {14, canvas.theme.muted});
    };
    auto* whole = new QWidget;
    QBoxLayout* column = ui.column(whole, 9);
    column->addWidget(labelledSlider(ui, "heads", heads));
    QWidget* widthSlider = labelledSlider(ui, "width", width);
    ui.enableWhen(widthSlider, [&ui] { return ui.scene().weights != WeightSource::Meaning; });
    for (QWidget* part : std::array<QWidget*, 2>{widthSlider, new FigureView(ui, headWidth, 20)}) {
        addWhen(ui, column, part, [](const Scene& scene) { return scene.weights != WeightSource::Maps; });
    }
    return whole;
}

} // namespace

bool sidePanelApplies(const View& view) {
    const bool costsTheScene = view.lab.lab == Lab::Cost && view.lab.preset >= std::ssize(costPresets);
    return showsScene(view) || showsTraining(view) || costsTheScene;
}

QWidget* makeSidePanel(Ui& ui) {
    auto* sceneControls = new QWidget;
    QBoxLayout* all = ui.column(sceneControls, 0);
    QBoxLayout* column = ui.column(nullptr, 16, {20, 16, 20, 14});
    column->addWidget(makeWeightControls(ui));
    const auto isToy = [](const Scene& scene) { return scene.isToy(); };
    const auto hasSteps = [](const Scene& scene) { return scene.weights != WeightSource::Maps; };
    addWhen(ui, column, makeArrayControls(ui),
            [&ui](const Scene&) { return ui.result().pass->array.has_value(); });
    addWhen(ui, column, makeModelControls(ui), std::not_fn(isToy));
    for (QWidget* controls : {makeSizeControls(ui), makeMaskControls(ui)}) {
        column->addWidget(controls);
        ui.enableWhen(controls, [&ui] { return ui.scene().isToy(); });
    }
    addWhen(ui, column,
            called("locked", ui.label(
                                 [] {
                                     return QObject::tr(
                                         "Locked: the model was trained with these sizes and this mask.");
                                 },
                                 "note")),
            std::not_fn(isToy));
    all->addLayout(column);
    addWhen(
        ui, all,
        makeFold(ui, "foldPosition", [] { return QObject::tr("Position"); }, fillPositionControls), isToy);
    addWhen(
        ui, all,
        makeFold(ui, "foldVariants", [] { return QObject::tr("Variants"); }, fillVariantControls), hasSteps);
    addWhen(ui, all,
            makeFold(
                ui, "foldAxes", [] { return QObject::tr("Axes"); }, fillAxisControls),
            [](const Scene& scene) { return scene.isToy() && scene.weights != WeightSource::Meaning; });
    addWhen(
        ui, all,
        makeFold(ui, "foldMistakes", [] { return QObject::tr("What if…?"); }, fillMistakeControls), isToy);

    auto* content = new QWidget;
    auto* trainingControls = new QWidget;
    QBoxLayout* either = ui.column(content, 0);
    either->addWidget(sceneControls);
    either->addWidget(trainingControls);
    either->addStretch();
    ui.follow(content, [=, &ui] {
        const bool training = showsTraining(ui.session.view());
        if (training && trainingControls->layout() == nullptr) {
            fillTrainingControls(ui, ui.column(trainingControls, 10, {20, 16, 20, 14}));
        }
        sceneControls->setVisible(!training);
        trainingControls->setVisible(training);
    });

    auto* scroller = new QScrollArea;
    scroller->setProperty("kind", "side");
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scroller->setWidget(content);
    ui.followStyle(scroller, [&ui, scroller] { scroller->setFixedWidth(ui.px(240)); });
    return scroller;
}

} // namespace miradas
