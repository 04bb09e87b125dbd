#include "ui/state/session.h"

#include "core/analysis/steps.h"
#include "core/analysis/why/model_steps.h"
#include "ui/state/sources.h"

namespace miradas {

Session::Session(Scene first)
    : m_scene(std::move(first)), m_result(std::make_shared<const Result>(evaluate(m_scene))),
      m_computed(m_result) {}

void Session::change(const std::function<void(Scene&, View&)>& changer, const QString& gesture) {
    Scene scene = m_scene;
    View view = m_view;
    changer(scene, view);
    if ((scene.text != m_scene.text || scene.pair != m_scene.pair || scene.target != m_scene.target) &&
        view.word == m_view.word && !gesture.isEmpty()) {
        view.word.reset(); // In a sentence that is being typed, its place means nothing.
    }
    const auto prompt = [](const Scene& of) { return std::tie(of.text, of.target, of.chat); };
    if (prompt(scene) !=
        prompt(m_scene)) { // What the model wrote, and where it was asked, followed another text.
        scene.generated.clear();
        view.model.position.reset();
    }
    view.model.paused = view.model.paused && scene == m_scene;
    replace(std::move(scene), std::move(view), gesture);
}

void Session::replace(Scene scene, View view, const QString& gesture) {
    constexpr std::size_t mostUndoSteps = 500;
    const bool sceneChanged = scene != m_scene;
    const bool focusChanged = needsEvaluation(m_view, view);
    const bool continues = !gesture.isEmpty() && gesture == m_gesture;
    if (!sceneChanged && view == m_view && !m_problem) {
        return;
    }
    if (sceneChanged) {
        if (!continues) {
            m_history.past.push_back(m_scene);
        }
        if (m_history.past.size() > mostUndoSteps) {
            m_history.past.pop_front();
        }
        m_history.future.clear();
        m_gesture = gesture;
        adopt(std::move(scene), continues);
    }
    m_view = std::move(view);
    m_hovered.reset();
    m_problem = nullptr;
    if (sceneChanged || focusChanged) {
        recompute();
    } else {
        finishSlowParts();
    }
    emit changed();
}

void Session::edit(const std::function<void(Scene&)>& editor, const QString& gesture) {
    change([&](Scene& scene, View&) { editor(scene); }, gesture);
}

void Session::open(const Scene& scene, const View& view, History history) {
    replace(scene, view, {});
    m_history = std::move(history);
    m_gesture.clear();
    emit changed();
}

void Session::look(const View& view) {
    change([&](Scene&, View& current) { current = view; });
}

void Session::hover(const std::optional<Cell>& cell) {
    if (cell != m_hovered) {
        m_hovered = cell;
        emit hoverChanged();
    }
}

void Session::step(int steps) {
    look(steps == 1 ? advanced(*m_result, m_view) : stepped(*m_result, m_view, steps));
}

void Session::setProblem(std::exception_ptr problem) {
    m_problem = std::move(problem);
    m_refused.reset();
    emit changed();
}

void Session::cancel() {
    emit cancelled();
    m_runner.cancel();
    returnToResult();
    m_view.model.paused = true;
    if (m_result->showsModel()) { // So that the figure offers to go on.
        recompute();
    }
    emit changed();
}

void Session::travel(std::deque<Scene>& from, std::deque<Scene>& to) {
    if (from.empty()) {
        return;
    }
    to.push_back(m_scene);
    adopt(std::move(from.back()), false);
    from.pop_back();
    m_gesture.clear();
    m_problem = nullptr;
    recompute();
    emit changed();
}

void Session::adopt(Scene scene, bool continuesGesture) {
    m_scene.toy.edits = scene.toy.edits;
    const bool onlyNumbers = m_scene == scene;
    if (!onlyNumbers || !continuesGesture) {
        m_before = onlyNumbers && !scene.toy.edits.empty() ? m_result : nullptr;
    }
    m_scene = std::move(scene);
}

void Session::recompute() {
    compute([this, scene = m_scene, view = m_view](const Job& job) {
        return evaluate(scene, view, {job, m_computed.get(), systemSources(), 0});
    });
}

/// They come a part at a time, so each is seen as it arrives and any change gets its turn between two.
void Session::finishSlowParts() {
    if (!m_runner.busy() && isUnfinished(*m_result, m_view)) {
        compute([result = m_result, view = m_view](const Job& job) {
            return furthered(*result, view, {.job = job, .sources = systemSources()});
        });
    }
}

void Session::compute(const std::function<Result(const Job&)>& work) {
    m_runner.run(
        [this, work](const Job& job) {
            m_computed = std::make_shared<const Result>(work(job));
            return [this, result = m_computed] {
                m_result = result;
                if (!m_runner.busy() && result->showsModel() && m_view.page == Page::Model &&
                    m_view.model.seeksHead && !result->findings->view.seeksHead) {
                    m_view = atChosenHead(m_view, result->focus);
                }
                if (!m_runner.busy() && std::exchange(m_view.seeksAligned, false)) {
                    m_view.focus = result->focus;
                }
                emit changed();
                finishSlowParts();
            };
        },
        [this](const std::exception_ptr& failure) {
            if (!m_runner.busy()) { // Otherwise the scene that failed has already been left behind.
                m_refused = {m_scene, m_view};
                returnToResult();
                m_problem = failure;
                emit changed();
            }
        });
}

void Session::returnToResult() {
    m_scene = m_result->scene;
    m_view.focus = m_result->focus;
    m_view.seeksAligned = false;
    if (m_result->lab) {
        m_view.lab = m_result->lab->view;
    } else if (m_view.page == Page::Lab) {
        m_view.page = Page::Steps;
    }
    if (m_result->survey) {
        m_view.survey = m_result->survey->options;
    } else if (m_view.page == Page::Heads) {
        m_view.page = Page::Steps;
    }
    if (m_result->showsModel()) {
        m_view.model = m_result->findings->view;
    } else if (m_view.page == Page::Model && m_result->pass->isLearned()) {
        m_view.page = Page::Steps;
    }
    if (!m_history.past.empty() && m_history.past.back() == m_scene) {
        m_history.past.pop_back();
        m_gesture.clear();
    }
}

} // namespace miradas
