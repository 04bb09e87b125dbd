#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/model/model_figures.h"
#include "ui/figures/terms.h"
#include "ui/state/messages/messages.h"
#include "ui/views/pages/page.h"
#include "ui/views/panels/model_notes.h"
#include "ui/views/panels/scene_controls.h"
#include "ui/views/widgets/text_field.h"

namespace miradas {
namespace {

/// Every head at a glance, one of them enlarged, and one query's arcs.
class HeadsPage : public PageView {
public:
    explicit HeadsPage(Ui& ui) : PageView(ui), m_panel(new FigureView(ui, onCard(drawHeadPanel, true))) {
        m_panel->followHover();
        m_panel->describeAs([this] { return m_ui.result().survey ? exhibit(false).title() : QString(); });
        m_panel->selection = [this] { return m_ui.result().survey ? exhibit(false).selected : Cell(); };
        FigureView* arcs = makeSideFigure("arcs", onCard(drawHeadArcs, true), 104);
        arcs->followHover();
        QBoxLayout* stack =
            layOut([this] { return m_ui.result().survey ? caption() : Prose(); }, makeButtons());
        QBoxLayout* cards = ui.row(nullptr, 8);
        FigureView* grid = makeSideFigure("grid", onCard(drawHeadGrid, false), 0);
        cards->addWidget(grid, 2);
        cards->addWidget(m_panel, 3);
        stack->addLayout(makeOptions());
        QLineEdit* comparison = makeTextField(
            ui, [] { return QObject::tr("A second sentence, to compare"); }, &Scene::comparison);
        stack->addWidget(called("comparison", comparison));
        stack->addWidget(makePoles());
        stack->addLayout(cards, 1);
        stack->addWidget(arcs);
        ui.showWhen(comparison, [this] {
            return shows(Panel::Compare) || m_ui.session.view().order == HeadOrder::Patching;
        });
        // While presenting there is no height for both the arcs and a pair's second field.
        ui.showWhen(arcs, [this] {
            return !shows(Panel::Compare) && !hears() &&
                   (!m_ui.presenting() || startOfSecond(m_ui.result().maps().keys) == 0);
        });
    }

    FigureView& figure() override { return *m_panel; }

    /// Through the heads, in the order in which the grid has them.
    void step(int steps) override {
        if (!m_ui.result().survey) {
            return;
        }
        View view = m_ui.session.view();
        const Cell pair = exhibit(false).selected;
        const std::vector<RankedHead> heads = rankHeads(m_ui.result(), view.order, pair.row, pair.column);
        const HeadAddress& from = m_ui.session.runner().busy() ? view.focus : m_ui.result().focus;
        const auto now = std::ranges::find_if(heads,
                                              [&](const RankedHead& each) {
                                                  return each.layer == from.layer && each.head == from.head;
                                              }) -
                         heads.begin();
        const RankedHead& next = heads[std::clamp<std::ptrdiff_t>(now + steps, 0, std::ssize(heads) - 1)];
        view.focus = {m_ui.result().focus.stack, next.layer, next.head};
        view.pinned = view.order == HeadOrder::Pair ? pair : view.pinned;
        m_ui.session.look(view);
    }

private:
    bool shows(Panel panel) const { return m_ui.session.view().survey.panel == panel; }
    bool hears() const { return m_ui.result().survey && exhibit(false).hears(); }
    HeadsExhibit exhibit(bool hovering) const {
        return {m_ui.result(), m_ui.session.view(), hovering ? m_ui.session.hovered() : std::nullopt};
    }

    Prose caption() const {
        const SurveyOptions& options = m_ui.result().survey->options;
        if (const std::exception_ptr problem =
                methodOf(m_ui.session.view().order) ? problemOfFindings(m_ui.result()) : nullptr) {
            return Prose("{b:%1}", {describe(problem).text});
        }
        const QString note = options.map == MapKind::Head && options.panel <= Panel::Prediction
                                 ? noteOnHead(m_ui.result())
                                 : QString();
        return note.isEmpty() ? headsCaption(exhibit(true))
                              : Prose(QObject::tr("{b:On average, over test sentences.} %1"), {note});
    }

    /// The card stays empty for the moment that the survey takes to arrive.
    Figure onCard(void (*draw)(Canvas&, const HeadsExhibit&, QRectF), bool hovering) {
        return [=, this](Canvas& canvas) {
            const QRectF area = drawCard(canvas, 10);
            if (m_ui.result().survey) {
                draw(canvas, exhibit(hovering), area);
            }
        };
    }

    QWidget* makePoles() {
        auto* whole = new QWidget;
        QBoxLayout* row = m_ui.row(whole, 8);
        for (const std::size_t pole : {0, 1}) {
            row->addWidget(called(
                pole == 0 ? "firstPole" : "secondPole",
                makeTextField(
                    m_ui,
                    [pole] {
                        return pole == 0 ? QObject::tr("A word or a sentence")
                                         : QObject::tr("Another, of another meaning");
                    },
                    [pole](const Scene& scene) { return pole < scene.poles.size() ? scene.poles[pole] : ""; },
                    [pole](Scene& scene, const std::string& text) {
                        scene.poles.resize(2);
                        scene.poles[pole] = text;
                    })));
        }
        whole->setParent(this);
        m_ui.showWhen(whole, [this] { return shows(Panel::Path); });
        return whole;
    }

    QBoxLayout* makeOptions() {
        Session& session = m_ui.session;
        const auto orders = [this] {
            QStringList names{QObject::tr("By layer")};
            for (int pattern = 0; pattern < patternCount; ++pattern) {
                const auto measured = static_cast<Pattern>(pattern);
                names << QObject::tr("Ranked: %1")
                             .arg(measured == Pattern::Diffuse
                                      ? QObject::tr("entropy")
                                      : patternName(measured, m_ui.result().maps().keys));
            }
            names << QObject::tr("By the selected pair");
            if (hasAnswer(*m_ui.result().pass) || m_ui.session.view().order > HeadOrder::Pair) {
                names << QObject::tr("By direct attribution") << QObject::tr("By ablation")
                      << QObject::tr("By patching");
            }
            if (m_ui.result().pass->sound || m_ui.session.view().order == HeadOrder::Alignment) {
                names << QObject::tr("By alignment with the sound");
            }
            return names;
        };
        const auto flag = [&](const LiveText& text, bool SurveyOptions::* member) {
            return m_ui.checkBox(
                text, [&session, member] { return session.view().survey.*member; },
                [&session, member](bool on) {
                    session.change([&](Scene&, View& view) {
                        view.survey.*member = on;
                        view.pinned.reset();
                    });
                });
        };
        QBoxLayout* row = m_ui.row(nullptr, 10);
        row->addWidget(
            called("order", m_ui.comboBox([] { return QObject::tr("Order"); }, orders,
                                          [&session] { return static_cast<int>(session.view().order); },
                                          [this](int index) {
                                              m_ui.session.change([&](Scene&, View& view) {
                                                  view.order = static_cast<HeadOrder>(index);
                                                  view.model.paused = false;
                                                  view.pinned = view.order == HeadOrder::Pair
                                                                    ? std::optional(m_panel->selection())
                                                                    : view.pinned;
                                              });
                                          })),
            2);
        row->addWidget(
            called("mapKind",
                   m_ui.comboBox([] { return QObject::tr("Map"); },
                                 [] {
                                     return QStringList{
                                         QObject::tr("One head"), QObject::tr("Mean of the heads"),
                                         QObject::tr("Rollout"), QObject::tr("Weighted by Value")};
                                 },
                                 [&session] { return static_cast<int>(session.view().survey.map); },
                                 [&session](int index) {
                                     session.change([&](Scene&, View& view) {
                                         view.survey.map = static_cast<MapKind>(index);
                                     });
                                 })),
            2);
        QCheckBox* words = flag([] { return QObject::tr("Whole words"); }, &SurveyOptions::mergeWords);
        row->addWidget(called("mergeWords", words));
        m_ui.showWhen(words, [this] { return !m_ui.result().pass->picture && !hears(); });
        for (QCheckBox* box : {called("hideFirst", flag([] { return QObject::tr("No first token"); },
                                                        &SurveyOptions::hideFirst)),
                               called("hideSpecial", flag([] { return QObject::tr("Hide special tokens"); },
                                                          &SurveyOptions::hideSpecial))}) {
            row->addWidget(box);
            m_ui.showWhen(box, [this] { return !hears(); });
        }
        return row;
    }

    QList<QPushButton*> makeButtons() {
        QPushButton* power = m_ui.button([this] { return headSwitchText(m_ui); },
                                         [this] {
                                             m_ui.session.change([&](Scene& scene, View& view) {
                                                 toggle(scene.headsOff, m_ui.result().focus);
                                                 view.survey.panel = m_ui.result().pass->isLearned()
                                                                         ? Panel::Prediction
                                                                         : view.survey.panel;
                                             });
                                         },
                                         "large");
        QPushButton* walk = m_ui.button([] { return QObject::tr("See its steps") + " →"; },
                                        [this] { m_ui.session.look(intoSteps(exhibit(false))); }, "next");
        for (QPushButton* button : {power, walk}) {
            m_ui.enableWhen(button, [this] { return m_ui.result().survey && m_ui.result().pass->retrace; });
        }
        return {called("headSwitch", power), called("walk", walk)};
    }

    FigureView* m_panel;
};

} // namespace

PageView* makeHeadsPage(Ui& ui) {
    return new HeadsPage(ui);
}

} // namespace miradas
