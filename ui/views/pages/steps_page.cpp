#include "ui/figures/steps/rail.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/views/pages/page.h"
#include "ui/views/pages/step_figure.h"

#include <QBoxLayout>
#include <QPushButton>

namespace miradas {
namespace {

/// The rail, the step's picture and the selected cell's arithmetic. While presenting there is only the
/// picture, and a pinned cell's arithmetic takes the place of the caption.
class StepsPage : public PageView {
public:
    explicit StepsPage(Ui& ui)
        : PageView(ui), m_figure(new StepFigure(
                            ui, [this](Canvas& canvas) { drawStep(canvas, exhibit(), drawSheet(canvas)); })) {
        FigureView* rail = makeSideFigure(
            "rail",
            [&ui](Canvas& canvas) {
                drawRail(canvas, ui.session.result(), ui.session.view(),
                         canvas.bounds.adjusted(12, 1, -12, 1));
            },
            46);
        FigureView* detail = makeSideFigure(
            "detail",
            [this](Canvas& canvas) {
                const QRectF area = drawSheet(canvas);
                canvas.line({area.left(), 0.5}, {area.right(), 0.5}, canvas.theme.border);
                drawStepDetail(canvas, exhibit(), area.adjusted(0, 0, 0, 2));
            },
            0);
        m_figure->followHover();
        m_figure->describeAs([this] { return pageOf(exhibit()).title; });
        detail->followHover();

        QList<QPushButton*> buttons = makeStepButtons([&ui](int direction) {
            const View& view = ui.session.view();
            return view.overview || (direction > 0 && nextConcealed(ui.result(), view)) ||
                   stepped(ui.result(), view, direction).step != stepOnShow(ui.result(), view.step);
        });
        buttons.prepend(makeReplayButton());
        QPushButton* up = ui.button(
            [] { return "↑ " + QObject::tr("Model"); },
            [&ui] { ui.session.change([](Scene&, View& view) { view.page = Page::Model; }); }, "large");
        QBoxLayout* stack =
            layOut([this] { return pageOf(exhibit()).caption; }, QList{called("up", up)} + buttons);
        ui.showWhen(up, [&ui] {
            return ui.result().pass->isLearned() && ui.session.view().model != ModelView() &&
                   !ui.lessons.playing();
        });
        for (QPushButton* button : buttons) { // A card has its own, and the caption needs the room.
            ui.showWhen(button, [&ui, replays = button == buttons.front()] {
                return !ui.lessons.playing() && (!replays || ui.preferences.animations());
            });
        }
        stack->addWidget(rail);
        stack->addWidget(m_figure, 1);
        stack->addWidget(detail);
        ui.follow(detail,
                  [&ui, detail] { detail->setFixedHeight(ui.px(ui.session.view().code ? 104 : 62)); });
        ui.showWhen(rail, [this] { return !isBare(); });
        ui.showWhen(detail, [this] {
            return !m_ui.session.view().overview && (!isBare() || m_ui.session.view().code);
        });
        ui.follow(this, [this] { followStep(); });
    }

    FigureView& figure() override { return *m_figure; }

    void step(int steps) override {
        if (const View& view = m_ui.session.view(); isBare() && view.pinned && !view.concealed) {
            m_ui.session.look(
                atWord(view, followedWord(m_ui.result(), view))); // So that the caption is seen.
        }
        m_ui.session.step(steps);
    }

protected:
    bool isSheet() const override { return true; }

    bool replacesCaption(Canvas& canvas) const override {
        const View& view = m_ui.session.view();
        const bool explains = isBare() && view.pinned && !view.overview && !view.code;
        if (explains) {
            drawStepDetail(canvas, exhibit(), canvas.bounds);
        }
        return explains;
    }

private:
    bool isBare() const { return m_ui.presenting() && !m_ui.lessons.playing(); }

    Exhibit exhibit() const {
        return {m_ui.result(), m_ui.session.view(), m_ui.session.hovered(), m_ui.session.before()};
    }

    QPushButton* makeReplayButton() {
        QPushButton* replay =
            m_ui.button([] { return QString("↻"); }, [this] { m_figure->replay(); }, "icon");
        m_ui.followStyle(replay, [replay] {
            replay->setAccessibleName(QObject::tr("Replay the step's motion"));
            replay->setToolTip(replay->accessibleName() + " (R)");
        });
        return called("replay", replay);
    }

    /// Going forward plays the step's motion, and any other change ends it.
    void followStep() {
        View view = m_ui.session.view();
        view.step = stepOnShow(m_ui.result(), view.step);
        const std::optional<View> before = std::exchange(m_shown, view);
        if (before && view.step > before->step) {
            m_figure->beginTransition();
        } else if (before != view || !m_ui.preferences.animations()) {
            m_figure->setProgress(1);
        }
    }

    FigureView* m_figure;
    std::optional<View> m_shown;
};

} // namespace

PageView* makeStepsPage(Ui& ui) {
    return new StepsPage(ui);
}

} // namespace miradas
