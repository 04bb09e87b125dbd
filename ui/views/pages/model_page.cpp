#include "ui/figures/model/model_figures.h"
#include "ui/state/messages/messages.h"
#include "ui/views/pages/model_controls.h"
#include "ui/views/pages/page.h"
#include "ui/views/widgets/figure_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace miradas {
namespace {

/// The whole model, from the text to the next token, and then why it answers so.
class WholeModelPage : public PageView {
public:
    explicit WholeModelPage(Ui& ui)
        : PageView(ui), m_figure(new FigureView(ui, [this](Canvas& canvas) {
              drawModelStep(canvas, m_ui.result(), drawSheet(canvas), problem());
          })) {
        m_figure->describeAs([&ui] { return modelTitle(ui.result()); });
        m_figure->selection = [] { return Cell(); };
        FigureView* rail = makeSideFigure(
            "rail",
            [&ui](Canvas& canvas) {
                drawModelRail(canvas, ui.session.result(), ui.session.view(),
                              canvas.bounds.adjusted(12, 1, -12, 1));
            },
            46);
        QWidget* controls = makeModelStepControls(ui);
        QBoxLayout* stack = layOut([this] { return caption(); }, makeButtons());
        stack->addWidget(rail);
        stack->addWidget(controls);
        stack->addWidget(m_figure, 1);
        ui.showWhen(rail, [&ui] {
            return ui.result().pass->isLearned() && !ui.lessons.hidesControls() && !ui.presenting();
        });
        ui.showWhen(controls, [&ui] {
            using enum ModelStep;
            return isAtModelStep(ui, {Lens, Why, Head, Intervene, Generate}) && !ui.lessons.hidesControls();
        });
        ui.follow(this, [this] { followStep(); });
        connect(
            &ui.session.runner(), &Runner::busyChanged, this, [this] { writeOn(); }, Qt::QueuedConnection);
        connect(&ui.session, &Session::cancelled, this, [this] { setWriting(false); });
    }

    FigureView& figure() override { return *m_figure; }

    /// In the last step, going on writes a token and going back takes it away.
    void step(int steps) override {
        setWriting(false);
        if (generates() && steps == 1) {
            writeToken({});
        } else if (generates() && steps == -1 && !m_ui.scene().generated.empty()) {
            m_ui.session.edit([](Scene& scene) { scene.generated.pop_back(); });
        } else if (m_ui.result().pass->isLearned()) {
            m_ui.session.look(steppedInModel(*m_ui.result().pass, m_ui.session.view(), steps));
        }
    }

protected:
    bool isSheet() const override { return true; }

private:
    bool generates() const { return isAtModelStep(m_ui, {ModelStep::Generate}); }

    /// Null while the result lags behind the scene.
    const NextToken* nextToken() const {
        const Result& result = m_ui.result();
        return result.showsModel() && result.findings->view.step == ModelStep::Generate &&
                       result.scene == m_ui.scene()
                   ? &*result.findings->next
                   : nullptr;
    }

    void writeToken(const QString& gesture) {
        if (const NextToken* next = nextToken(); next != nullptr && next->goesOn()) {
            m_ui.session.change(
                [id = next->drawn.id](Scene& scene, View& view) { appendToken(scene, view, id); }, gesture);
        }
    }

    void setWriting(bool on) {
        if (std::exchange(m_writing, on) != on) {
            m_ui.session.endGesture();
            emit m_ui.refreshed();
            writeOn();
        }
    }

    /// While it is writing, each result brings the next token.
    void writeOn() {
        if (m_writing && !m_ui.session.runner().busy()) {
            const bool goesOn = m_ui.session.view().page == Page::Model && nextToken() != nullptr &&
                                nextToken()->goesOn() && !m_ui.session.problem();
            goesOn ? writeToken("writing") : setWriting(false);
        }
    }

    QString problem() const {
        const std::exception_ptr found = problemOfFindings(m_ui.result());
        return found ? describe(found).text : QString();
    }

    /// A problem with the method stands in the grid's place, and one with the answer here.
    Prose caption() const {
        const Result& result = m_ui.result();
        return result.showsModel() && problemOfFindings(result) && result.findings->posed->problem
                   ? Prose("{b:%1}", {problem()})
                   : modelCaption(result);
    }

    void followStep() {
        const View& view = m_ui.session.view();
        const std::tuple place(view.model.step, view.focus.layer, view.focus.stack, view.model.mlp);
        if (std::exchange(m_place, place) < place && view.model.step == ModelStep::Blocks) {
            m_figure->beginTransition();
        }
    }

    QList<QPushButton*> makeButtons() {
        using enum ModelStep;
        QList<QPushButton*> buttons;
        const auto add = [&](const char* name, const LiveText& text, const std::function<void()>& onClick,
                             const std::function<bool()>& shown) {
            buttons << called(name, m_ui.button(text, onClick, "large"));
            buttons.back()->setParent(this);
            m_ui.showWhen(buttons.back(), [this, shown] { return m_ui.result().showsModel() && shown(); });
        };
        add(
            "headSwitch", [this] { return headSwitchText(m_ui); },
            [this] {
                m_ui.session.change([this](Scene& scene, View& view) {
                    toggle(scene.headsOff, m_ui.result().focus);
                    view = atChosenHead(view, m_ui.result().focus);
                    view.model.step = scene.headsOff.contains(view.focus) ? Intervene : view.model.step;
                });
            },
            [this] { return isAtModelStep(m_ui, {Why, Head}); });
        add(
            "walk", [] { return QObject::tr("See its steps"); },
            [this] { m_ui.session.look(intoStepsOfHead(m_ui.result(), m_ui.session.view())); },
            [this] { return isAtModelStep(m_ui, {Head}); });
        add(
            "restore", [] { return QObject::tr("Undo all"); },
            [this] { m_ui.session.edit([](Scene& scene) { scene = withoutInterventions(scene); }); },
            [this] { return isAtModelStep(m_ui, {Intervene}) && m_ui.scene().intervenes(); });
        add(
            "writeOn", [this] { return m_writing ? QObject::tr("Stop") : QObject::tr("Keep writing"); },
            [this] { setWriting(!m_writing); }, [this] { return generates(); });
        m_ui.enableWhen(buttons.back(), [this] { return nextToken() == nullptr || nextToken()->goesOn(); });
        const QList<QPushButton*> stepping = makeStepButtons(
            [this](int direction) {
                const Pass& pass = *m_ui.result().pass;
                return generates() ? direction < 0 || nextToken() == nullptr || nextToken()->goesOn()
                                   : pass.isLearned() && steppedInModel(pass, m_ui.session.view(),
                                                                        direction) != m_ui.session.view();
            },
            [this] { return generates() ? QObject::tr("Draw a token") : QString(); });
        for (QPushButton* button : stepping) { // A card has its own.
            button->setParent(this);
            m_ui.showWhen(button, [this] { return !m_ui.lessons.playing(); });
        }
        return buttons + stepping;
    }

    FigureView* m_figure;
    std::tuple<ModelStep, int, Stack, bool> m_place{ModelStep::Generate, 0, Stack::Encoder, false};
    bool m_writing = false;
};

} // namespace

PageView* makeModelPage(Ui& ui) {
    return new WholeModelPage(ui);
}

} // namespace miradas
