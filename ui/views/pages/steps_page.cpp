#include "ui/figures/steps/rail.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/views/pages/page.h"
#include "ui/views/pages/step_figure.h"

namespace miradas {
namespace {

/// The rail, the step's picture and the selected cell's arithmetic.
class StepsPage : public PageView {
public:
    explicit StepsPage(Ui& ui)
        : PageView(ui), m_figure(new StepFigure(
                            ui, [this](Canvas& canvas) { drawStep(canvas, exhibit(), drawCard(canvas)); })) {
        FigureView* rail = makeSideFigure(
            "rail",
            [&ui](Canvas& canvas) {
                drawRail(canvas, ui.session.result(), ui.session.view(), canvas.bounds);
            },
            68);
        FigureView* detail = makeSideFigure(
            "detail", [this](Canvas& canvas) { drawStepDetail(canvas, exhibit(), drawCard(canvas, 10)); },
            116);
        m_figure->followHover();
        m_figure->describeAs([this] { return pageOf(exhibit()).title; });
        detail->followHover();
        const QList<QPushButton*> buttons = makeStepButtons([&ui](int direction) {
            const View& view = ui.session.view();
            return view.overview || (direction > 0 && nextConcealed(ui.result(), view)) ||
                   stepped(ui.result(), view, direction).step != stepOnShow(ui.result(), view.step);
        });
        QBoxLayout* stack = layOut([this] { return pageOf(exhibit()).caption; }, buttons);
        for (QPushButton* button : buttons) { // A card has its own, and the caption needs the room.
            ui.showWhen(button, [&ui] { return !ui.lessons.playing(); });
        }
        stack->addWidget(rail);
        ui.followStyle(rail, [&ui, rail, detail] {
            rail->setFixedHeight(ui.px(ui.presenting() ? 53 : 68));
            detail->setFixedHeight(ui.px(ui.presenting() ? 104 : 116));
        });
        stack->addWidget(m_figure, 1);
        stack->addWidget(detail);
        ui.showWhen(detail, [&ui] { return !ui.session.view().overview; });
        ui.follow(this, [this] {
            const Step step = stepOnShow(m_ui.result(), m_ui.session.view().step);
            if (std::exchange(m_shownStep, step).value_or(step) != step) {
                m_figure->beginTransition();
            }
        });
    }

    FigureView& figure() override { return *m_figure; }
    void step(int steps) override { m_ui.session.step(steps); }

private:
    Exhibit exhibit() const {
        return {m_ui.result(), m_ui.session.view(), m_ui.session.hovered(), m_ui.session.before()};
    }

    FigureView* m_figure;
    std::optional<Step> m_shownStep;
};

} // namespace

PageView* makeStepsPage(Ui& ui) {
    return new StepsPage(ui);
}

} // namespace miradas
