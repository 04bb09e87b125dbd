#include "core/scene/names.h"
#include "ui/figures/labs/lab_figures.h"
#include "ui/figures/terms.h"
#include "ui/views/pages/page.h"
#include "ui/views/widgets/stop_slider.h"

namespace miradas {
namespace {

/// A row to choose the lab and set it up, over its figure.
class LabPage : public PageView {
public:
    explicit LabPage(Ui& ui)
        : PageView(ui), m_figure(new FigureView(ui, [this](Canvas& canvas) { draw(canvas); })) {
        m_figure->describeAs(
            [this] { return shown() != nullptr ? labPageOf(m_ui.result()).title : QString(); });
        QBoxLayout* stack =
            layOut([this] { return shown() != nullptr ? labPageOf(m_ui.result()).caption : Prose(); },
                   makeStepButtons([this](int direction) {
                       return shown() != nullptr && shown()->view.step + direction >= 0 &&
                              shown()->view.step + direction < shown()->steps;
                   }));
        stack->addWidget(makeOptions());
        stack->addWidget(m_figure, 1);
    }

    FigureView& figure() override { return *m_figure; }

    void step(int steps) override {
        if (const LabResult* lab = shown()) {
            set([&](LabView& view) {
                view.step = std::clamp(std::min(view.step, lab->steps - 1) + steps, 0, lab->steps - 1);
            });
        }
    }

private:
    const LabView& view() const { return m_ui.session.view().lab; }
    /// Null until the numbers of the chosen lab arrive.
    const LabResult* shown() const {
        return m_ui.result().lab && m_ui.result().lab->view.lab == view().lab ? m_ui.result().lab.get()
                                                                              : nullptr;
    }
    void set(const std::function<void(LabView&)>& change) {
        m_ui.session.change([&](Scene&, View& all) { change(all.lab); });
    }

    void draw(Canvas& canvas) const {
        const QRectF area = drawCard(canvas);
        if (shown() != nullptr) {
            drawLab(canvas, m_ui.result(), area);
        }
    }

    QWidget* makeOptions() {
        auto* whole = new QWidget;
        QBoxLayout* row = m_ui.row(whole, 14);
        m_ui.followStyle(whole, [this, whole] { whole->setFixedHeight(m_ui.px(54)); });
        row->addWidget(makeLabChoice(m_ui), 0, Qt::AlignVCenter);
        row->addStretch();
        const auto addFor = [&](Lab lab, QWidget* widget, int stretch) {
            row->addWidget(widget, stretch, Qt::AlignVCenter);
            m_ui.showWhen(widget, [this, lab] { return view().lab == lab; });
        };
        addFor(Lab::Scaling,
               called("resample", m_ui.button([] { return QObject::tr("New draw"); },
                                              [this] { set([](LabView& lab) { ++lab.draw; }); })),
               0);
        addFor(Lab::Flash,
               labelledSlider(m_ui, "tile",
                              {.name = [] { return QObject::tr("Tile size"); },
                               .values =
                                   [this] {
                                       return roundNumbers(smallestTile(m_ui.result()),
                                                           std::ssize(m_ui.result().maps().keys));
                                   },
                               .value = [this] { return std::max(view().tile, smallestTile(m_ui.result())); },
                               .set =
                                   [this](int side, const QString&) {
                                       set([side](LabView& lab) { lab = {.lab = lab.lab, .tile = side}; });
                                   }}),
               2);
        const auto presets = [] {
            QStringList names;
            for (const LayerSizes& sizes : costPresets) {
                names << QString("%1 (%2, %3)")
                             .arg(QString::fromUtf8(sizes.name))
                             .arg(sizes.width)
                             .arg(sizes.heads);
            }
            return names << QObject::tr("This scene");
        };
        addFor(Lab::Cost,
               called("preset",
                      m_ui.comboBox([] { return QObject::tr("Model"); }, presets,
                                    [this] { return std::min<int>(view().preset, costPresets.size()); },
                                    [this](int index) {
                                        set([&](LabView& lab) {
                                            lab = {.lab = lab.lab,
                                                   .step = lab.step,
                                                   .preset = index,
                                                   .length = sizesOfPreset(m_ui.result(), index).length};
                                        });
                                    })),
               3);
        addFor(Lab::Cost,
               labelledSlider(m_ui, "length",
                              {.name = [] { return QObject::tr("Tokens"); },
                               .values =
                                   [] {
                                       return std::vector{64,   128,  256,   512,   1024,  2048,
                                                          4096, 8192, 16384, 32768, 65536, maxCostLength};
                                   },
                               .value = [this] { return view().length; },
                               .set =
                                   [this](int tokens, const QString&) {
                                       set([tokens](LabView& lab) {
                                           lab.length = std::clamp(tokens, 1, maxCostLength);
                                       });
                                   }}),
               3);
        return whole;
    }

    FigureView* m_figure;
};

} // namespace

QWidget* makeLabChoice(Ui& ui) {
    QWidget* whole = pane("segments");
    QBoxLayout* row = ui.row(whole, 0, {2, 2, 2, 2});
    for (int index = 0; index < labNames().size(); ++index) {
        const auto lab = static_cast<Lab>(index);
        QPushButton* button = ui.choiceButton(
            [index] { return labNames()[index]; }, [&ui, lab] { return ui.session.view().lab.lab == lab; },
            [&ui, lab] { ui.session.change([lab](Scene&, View& view) { view.lab = {lab}; }); }, "segment");
        button->setObjectName("lab-" + QString::fromUtf8(nameOf(lab)));
        row->addWidget(button);
    }
    ui.showWhen(whole, [&ui] { return !ui.lessons.hidesControls(); });
    return whole;
}

PageView* makeLabPage(Ui& ui) {
    return new LabPage(ui);
}

} // namespace miradas
