#include "ui/views/pages/page.h"

#include "core/analysis/steps.h"
#include "ui/figures/mistake_terms.h"
#include "ui/figures/slides.h"
#include "ui/figures/terms.h"
#include "ui/views/lessons/lesson_views.h"
#include "ui/views/pages/training_page.h"
#include "ui/views/widgets/timeline.h"

namespace miradas {

FigureView* PageView::makeSideFigure(const char* name, Figure drawn, int height) {
    auto* view = new FigureView(m_ui, std::move(drawn), height);
    view->setFocusPolicy(Qt::ClickFocus);
    view->setFocusProxy(&figure());
    return called(name, view);
}

QBoxLayout* PageView::layOut(const std::function<Prose()>& caption, const QList<QPushButton*>& buttons) {
    figure().setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(called("figure", &figure()));
    FigureView* words = makeSideFigure(
        "caption",
        [this, caption](Canvas& canvas) {
            if (!replacesCaption(canvas)) {
                drawProse(canvas, linkedToGlossary(m_ui, this, caption()), canvas.bounds,
                          {16, canvas.theme.ink});
            }
        },
        isSheet() ? 50 : 62);
    words->followHover();
    words->describeAs([caption] { return caption().plain(); });
    QWidget* bar = pane("bottom");
    QBoxLayout* lines = m_ui.column(bar, 0);
    QBoxLayout* row =
        isSheet() ? m_ui.row(nullptr, 8, {22, 0, 14, 3}) : m_ui.row(nullptr, 10, {22, 5, 14, 5});
    if (isSheet()) {
        QWidget* timeline = called("timeline", makeTimeline(m_ui, figure()));
        QSizePolicy policy = timeline->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        timeline->setSizePolicy(policy);
        lines->addWidget(timeline);
        m_ui.showWhen(timeline, [this] {
            return m_ui.preferences.animations() && m_ui.session.view().page == Page::Steps;
        });
    }
    lines->addLayout(row);
    row->addWidget(words, 1);
    for (QPushButton* button : buttons) {
        row->addWidget(button);
    }

    // With the side panel out of sight, this line says where the numbers come from.
    FigureView* footnote = makeSideFigure(
        "footnote",
        [this](Canvas& canvas) {
            const Result& result = m_ui.result();
            const QString place = placeName(*result.pass, result.focus);
            drawFootnote(canvas, provenance(result) + (place.isEmpty() ? Prose() : Prose("· %1", {place})),
                         mistakeWarning(result.scene),
                         canvas.bounds.adjusted(isSheet() ? 22 : 8, 0, isSheet() ? -14 : 0, 0));
        },
        22);
    QWidget* cards = pane("page");
    QBoxLayout* outer = isSheet() ? m_ui.column(cards, 0) : m_ui.column(cards, 4, {14, 8, 14, 8});
    QBoxLayout* stack = m_ui.column(nullptr, isSheet() ? 0 : 8);
    outer->addLayout(stack, 1);
    outer->addWidget(footnote);
    m_ui.showWhen(footnote, [this] {
        // Where heads are switched off by clicks it is there beforehand, so that they do not move.
        const View& view = m_ui.session.view();
        return showsScene(view) && ((view.page == Page::Model && view.model.step == ModelStep::Intervene) ||
                                    m_ui.lessons.playing() || m_ui.result().scene.intervenes() ||
                                    !mistakeWarning(m_ui.result().scene).isEmpty());
    });
    QBoxLayout* column = m_ui.column(this, 0);
    column->addWidget(cards, 1);
    column->addWidget(bar);
    // A card takes the place of the caption and the buttons, but for those that start a training run.
    m_ui.showWhen(bar,
                  [this] { return !m_ui.lessons.hidesControls() || showsTraining(m_ui.session.view()); });
    return stack;
}

QList<QPushButton*> PageView::makeStepButtons(const std::function<bool(int)>& canStep,
                                              const LiveText& nextText) {
    const auto make = [&](const char* name, const LiveText& text, int direction, const char* kind) {
        QPushButton* button = m_ui.button(
            text,
            [this, direction] {
                if (qobject_cast<QPushButton*>(window()->focusWidget()) == nullptr) {
                    figure().setFocus(); // So that Space goes on from here.
                }
                step(direction);
            },
            kind);
        m_ui.enableWhen(button, [=] { return canStep(direction); });
        return called(name, button);
    };
    QPushButton* previous = make("previous", [] { return QString("←"); }, -1, "icon");
    m_ui.followStyle(previous, [previous] {
        previous->setAccessibleName(tr("Previous"));
        previous->setToolTip(tr("Previous"));
    });
    return {previous,
            make(
                "next", [nextText] { return (nextText().isEmpty() ? tr("Next step") : nextText()) + " →"; },
                1, "next")};
}

QString headSwitchText(const Ui& ui) {
    const HeadAddress& head = ui.result().focus;
    return (ui.scene().headsOff.contains(head) ? QObject::tr("Switch on %1") : QObject::tr("Switch off %1"))
        .arg(headNumbers(head));
}

} // namespace miradas
