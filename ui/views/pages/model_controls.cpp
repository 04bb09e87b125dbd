#include "ui/views/pages/model_controls.h"

#include "core/analysis/why/model_steps.h"
#include "ui/figures/numbers.h"
#include "ui/views/widgets/stop_slider.h"
#include "ui/views/widgets/text_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace miradas {
namespace {

QWidget* makeMethodChoice(Ui& ui) {
    const auto methods = [] {
        return QStringList{QObject::tr("Direct attribution"), QObject::tr("Ablation"),
                           QObject::tr("Patching")};
    };
    return ui.comboBox([] { return QObject::tr("Method"); }, methods,
                       [&ui] {
                           return static_cast<int>(methodOnShow(*ui.result().pass, ui.session.view().model,
                                                                ui.result().focus.stack));
                       },
                       [&ui](int index) {
                           ui.session.change([&](Scene&, View& view) {
                               view.model.method = static_cast<WhyMethod>(index);
                               view.model.paused = false;
                               view.model.seeksHead = true;
                           });
                       });
}

/// The heads that help the answer, from the one that helps most.
std::vector<HeadAddress> helpingHeads(const Result& result) {
    const Effects* effects = result.showsModel() ? result.findings->effects.get() : nullptr;
    std::vector<HeadAddress> heads;
    for (const RankedHead& each :
         effects != nullptr && !effects->pending() ? effects->ranked() : std::vector<RankedHead>()) {
        if (effects->helpOf(each.score) > 0) {
            heads.push_back({effects->stack, each.layer, each.head});
        }
    }
    return heads;
}

QWidget* makeTopHeadsSlider(Ui& ui) {
    static constexpr int mostAtOnce = 32;
    return labelledSlider(
        ui, "topHeads",
        {.name = [] { return QObject::tr("Switch off the best"); },
         .values =
             [&ui] {
                 return roundNumbers(0, std::min<int>(mostAtOnce, std::ssize(helpingHeads(ui.result()))));
             },
         .value =
             [&ui] {
                 const std::vector<HeadAddress> heads = helpingHeads(ui.result());
                 return static_cast<int>(
                     std::ranges::find_if_not(
                         heads, [&](const HeadAddress& head) { return ui.scene().headsOff.contains(head); }) -
                     heads.begin());
             },
         .set = editing(ui, [&ui](Scene& scene, int count) {
             const std::vector<HeadAddress> heads = helpingHeads(ui.result());
             scene.headsOff = {heads.begin(),
                               heads.begin() + std::min<std::ptrdiff_t>(count, std::ssize(heads))};
         })});
}

std::vector<int> everyTenth(int least, int greatest, std::initializer_list<int> more) {
    std::vector<int> values;
    for (int value = least; value <= greatest; value += 10) {
        values.push_back(value);
    }
    values.insert(values.end(), more);
    return values;
}

std::vector<QWidget*> makeSamplingSliders(Ui& ui) {
    static constexpr int everyToken = std::numeric_limits<int>::max();
    const Stops temperature{
        .name = [] { return QObject::tr("Temperature"); },
        .values = [] { return everyTenth(0, 150, {200, 300, 500}); },
        .value = [&ui] { return qRound(100 * ui.scene().sampling.temperature); },
        .set = editing(ui,
                       [](Scene& scene, int hundredths) { scene.sampling.temperature = hundredths / 100.0; }),
        .text = [](int hundredths) { return brief(hundredths / 100.0); }};
    const Stops topK{
        .name = [] { return QString("top-k"); },
        .values = [] { return std::vector{1, 2, 3, 4, 5, 6, 8, 10, 20, 40, 50, 100, everyToken}; },
        .value = [&ui] { return ui.scene().sampling.topK > 0 ? ui.scene().sampling.topK : everyToken; },
        .set = editing(
            ui, [](Scene& scene, int count) { scene.sampling.topK = count == everyToken ? 0 : count; }),
        .text = [](int count) { return count == everyToken ? QObject::tr("all") : figure(count); }};
    const Stops topP{
        .name = [] { return QString("top-p"); },
        .values = [] { return everyTenth(10, 90, {95, 99, 100}); },
        .value = [&ui] { return qRound(100 * ui.scene().sampling.topP); },
        .set = editing(ui, [](Scene& scene, int hundredths) { scene.sampling.topP = hundredths / 100.0; }),
        .text = [](int hundredths) { return percent(hundredths / 100.0); }};
    const Stops seed{
        .name = [] { return QObject::tr("Seed"); },
        .values = [] { return roundNumbers(0, 12); },
        .value =
            [&ui] { return static_cast<int>(std::min<std::uint64_t>(ui.scene().sampling.seed, everyToken)); },
        .set = editing(ui, [](Scene& scene, int value) { scene.sampling.seed = value; })};
    return {labelledSlider(ui, "temperature", temperature), labelledSlider(ui, "topK", topK),
            labelledSlider(ui, "topP", topP), labelledSlider(ui, "seed", seed)};
}

} // namespace

bool isAtModelStep(const Ui& ui, std::initializer_list<ModelStep> steps) {
    const Pass& pass = *ui.result().pass;
    return pass.isLearned() &&
           std::ranges::count(steps, modelStepOnShow(pass, ui.session.view().model.step)) > 0;
}

QWidget* makeModelStepControls(Ui& ui) {
    using enum ModelStep;
    QWidget* whole = pane("sheet");
    QBoxLayout* row = ui.row(whole, 14, {22, 6, 22, 0});
    const auto add = [&](QWidget* widget, int stretch, const std::function<bool()>& condition) {
        row->addWidget(widget, stretch, Qt::AlignVCenter);
        ui.showWhen(widget, condition);
    };
    const auto measures = [&ui] { return isAtModelStep(ui, {Why, Intervene}); };
    const auto asks = [&ui] {
        return (isAtModelStep(ui, {Why, Head}) ||
                (isAtModelStep(ui, {Lens}) && !ui.session.view().model.everyPosition)) &&
               !ui.result().pass->model->model.scores();
    };
    const auto intervenes = [&ui] { return isAtModelStep(ui, {Intervene}); };
    add(called("everyPosition", ui.checkBox([] { return QObject::tr("Every position"); },
                                            [&ui] { return ui.session.view().model.everyPosition; },
                                            [&ui](bool on) {
                                                ui.session.change([on](Scene&, View& view) {
                                                    view.model.everyPosition = on;
                                                });
                                            })),
        2, [&ui] {
            return isAtModelStep(ui, {Lens}) && ui.result().pass->model->model.answers() != Answers::Span;
        });
    add(ui.label([] { return QObject::tr("Method"); }, "heading"), 0,
        [&ui, measures] { return measures() && ui.session.view().model.method != WhyMethod::Patching; });
    add(called("method", makeMethodChoice(ui)), 3, measures);
    add(called("comparison",
               makeTextField(
                   ui, [] { return QObject::tr("A second sentence, to compare"); }, &Scene::comparison)),
        8, [&ui, measures] { return measures() && ui.session.view().model.method == WhyMethod::Patching; });
    add(called("answer", makeTextField(
                             ui, [] { return QObject::tr("Another answer"); }, &Scene::answer)),
        2, asks);
    add(ui.label([] { return QObject::tr("versus"); }, "heading"), 0, asks);
    add(called("rival", makeTextField(
                            ui, [] { return QObject::tr("A rival answer"); }, &Scene::rival)),
        2, asks);
    add(makeTopHeadsSlider(ui), 4, intervenes);
    for (QWidget* slider : makeSamplingSliders(ui)) {
        slider->setContentsMargins(0, 0, 14, 0);
        add(slider, 1, [&ui] { return isAtModelStep(ui, {Generate}); });
    }
    return whole;
}

} // namespace miradas
