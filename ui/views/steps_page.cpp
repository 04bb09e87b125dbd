#include "ui/views/steps_page.h"

#include "ui/figures/steps/rail.h"
#include "ui/figures/steps/step_figures.h"

namespace miradas {
namespace {

Exhibit exhibitOf(const Ui& ui) {
    return {ui.result(), ui.session.view(), ui.session.hovered()};
}

} // namespace

StepsPage::StepsPage(Ui& ui)
    : m_ui(ui), m_figure(new FigureView(
                    ui, [&ui](Canvas& canvas) { drawStep(canvas, exhibitOf(ui), drawCard(canvas)); })),
      m_shownStep(ui.session.view().step) {
    auto* rail = new FigureView(
        ui,
        [&ui](Canvas& canvas) {
            drawRail(canvas, ui.session.result(), ui.session.view().step, canvas.bounds);
        },
        68);
    auto* detail = new FigureView(
        ui, [&ui](Canvas& canvas) { drawStepDetail(canvas, exhibitOf(ui), drawCard(canvas, 10)); }, 116);
    m_figure->followHover();
    detail->followHover();
    m_figure->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_figure);
    rail->setFocusPolicy(Qt::ClickFocus);
    rail->setFocusProxy(m_figure);
    detail->setFocusPolicy(Qt::ClickFocus);
    detail->setFocusProxy(m_figure);
    ui.follow(this, [this] {
        if (std::exchange(m_shownStep, m_ui.session.view().step) != m_shownStep) {
            m_figure->beginTransition();
        }
        const Exhibit exhibit(m_ui.result(), m_ui.session.view());
        const StepPage page = pageOf(exhibit);
        m_figure->setAccessibleName(page.title);
        m_figure->setAccessibleDescription(page.caption.plain());
    });

    QWidget* cards = pane("page");
    QBoxLayout* stack = ui.column(cards, 8, {14, 8, 14, 8});
    stack->addWidget(called("rail", rail));
    stack->addWidget(called("figure", m_figure), 1);
    stack->addWidget(called("detail", detail));
    QBoxLayout* column = ui.column(this, 0);
    column->addWidget(cards, 1);
    column->addWidget(makeBottomBar());
}

QWidget* StepsPage::makeBottomBar() {
    auto* caption = new FigureView(
        m_ui,
        [this](Canvas& canvas) {
            drawProse(canvas, pageOf(exhibitOf(m_ui)).caption, canvas.bounds, {16, canvas.theme.ink});
        },
        62);
    caption->followHover();
    const auto stepping = [this](int steps) {
        return [this, steps] {
            m_ui.session.step(steps);
            if (!focusWidget() || !focusWidget()->inherits("QPushButton") || !focusWidget()->hasFocus()) {
                m_figure->setFocus();
            }
        };
    };
    QPushButton* previous = m_ui.button([] { return "← " + tr("Previous"); }, stepping(-1), "large");
    QPushButton* next = m_ui.button([] { return tr("Next step") + " →"; }, stepping(1), "next");
    m_ui.enableWhen(previous, [this] { return m_ui.session.view().step != stepsOf(m_ui.result()).front(); });
    m_ui.enableWhen(next, [this] { return m_ui.session.view().step < stepsOf(m_ui.result()).back(); });

    QWidget* bar = pane("bottom");
    QBoxLayout* row = m_ui.row(bar, 10, {22, 5, 14, 5});
    row->addWidget(called("caption", caption), 1);
    row->addWidget(called("previous", previous));
    row->addWidget(called("next", next));
    return bar;
}

} // namespace miradas
