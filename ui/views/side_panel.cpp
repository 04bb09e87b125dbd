#include "ui/views/side_panel.h"

#include "core/scene/names.h"
#include "ui/figures/terms.h"
#include "ui/views/figure_view.h"
#include "ui/views/stop_slider.h"

#include <QScrollArea>

namespace miradas {
namespace {

constexpr int mostSliderHeads = 64;
constexpr int mostSliderWidth = 1024;

QWidget* makeWeightControls(Ui& ui) {
    auto* whole = new QWidget;
    QBoxLayout* column = ui.column(whole, 6);
    const LiveText title = [] { return QObject::tr("Weights"); };
    const auto sources = [] {
        return QStringList{sourceName(WeightSource::Simple), sourceName(WeightSource::Random),
                           sourceName(WeightSource::Designed)};
    };
    column->addWidget(ui.label(title, "heading"));
    column->addWidget(
        called("weights", ui.comboBox(
                              title, sources, [&ui] { return static_cast<int>(ui.scene().weights); },
                              [&ui](int index) {
                                  ui.session.edit([&](Scene& scene) {
                                      scene.weights = static_cast<WeightSource>(index);
                                  });
                              })));
    column->addWidget(ui.label([&ui] { return sourceNote(ui.result().scene); }, "note"));
    QPushButton* draw = ui.button([] { return QObject::tr("New draw"); },
                                  [&ui] { ui.session.edit([](Scene& scene) { ++scene.seed; }); }, "small");
    column->addWidget(called("draw", draw));
    ui.showWhen(draw, [&ui] { return ui.scene().weights == WeightSource::Random; });
    return whole;
}

QWidget* makeSizeControls(Ui& ui) {
    const Stops heads{.name = [] { return QObject::tr("Heads"); },
                      .values = [&ui] { return divisorsOf(ui.scene().modelWidth, mostSliderHeads); },
                      .value = [&ui] { return ui.scene().heads; },
                      .set = editing(ui, [](Scene& scene, int value) { scene.heads = value; })};
    const Stops width{.name = [] { return QString("d_model"); },
                      .values =
                          [&ui] {
                              const int count = std::clamp(ui.scene().heads, 1, maxHeads);
                              std::vector<int> widths =
                                  roundNumbers(count == 1 ? minModelWidth : 1, mostSliderWidth / count);
                              std::ranges::for_each(widths, [&](int& each) { each *= count; });
                              return widths;
                          },
                      .value = [&ui] { return ui.scene().modelWidth; },
                      .set = editing(ui, [](Scene& scene, int value) { scene.modelWidth = value; })};
    const Figure headWidth = [&ui](Canvas& canvas) {
        const Attention& attention = ui.result().attention;
        const QStringList sizes{QString::number(attention.query.outputs()), QString::number(attention.heads),
                                QString::number(attention.headWidth())};
        drawProse(canvas, Prose("d_k = %1 / %2 = %3", sizes), canvas.bounds, {14, canvas.theme.muted});
    };
    auto* whole = new QWidget;
    QBoxLayout* column = ui.column(whole, 9);
    column->addWidget(labelledSlider(ui, "heads", heads));
    column->addWidget(labelledSlider(ui, "width", width));
    column->addWidget(new FigureView(ui, headWidth, 20));
    return whole;
}

} // namespace

QWidget* makeSidePanel(Ui& ui) {
    auto* content = new QWidget;
    QBoxLayout* all = ui.column(content, 0);
    QBoxLayout* column = ui.column(nullptr, 16, {20, 16, 20, 14});
    column->addWidget(makeWeightControls(ui));
    column->addWidget(makeSizeControls(ui));
    column->addWidget(makeMaskControls(ui));
    all->addLayout(column);
    all->addStretch();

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
