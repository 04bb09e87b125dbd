#pragma once

#include "core/analysis/evaluate.h"
#include "ui/state/runner.h"

#include <deque>

namespace miradas {

/// What undo and redo lead to, each with its nearest scene last.
struct History {
    std::deque<Scene> past;
    std::deque<Scene> future;
};

/// The scene being worked on, where the user is looking, and the latest result. Widgets hold no state: they
/// edit this and redraw from it. A scene that fails is dropped, and the last good one comes back.
class Session : public QObject {
    Q_OBJECT

public:
    /// Evaluates `first` at once, so there is always a result.
    explicit Session(Scene first);

    const Scene& scene() const { return m_scene; }
    const View& view() const { return m_view; }
    /// It lags behind the scene and the focus while the runner is busy.
    const std::shared_ptr<const Result>& result() const { return m_result; }
    const std::optional<Cell>& hovered() const { return m_hovered; }
    /// Why the last change was refused; null once another is made.
    const std::exception_ptr& problem() const { return m_problem; }
    /// The scene and view that `problem` is about, if it is about one.
    const std::optional<std::pair<Scene, View>>& refused() const { return m_refused; }
    /// The result before the latest edit of numbers; null after any other change of scene.
    const Result* before() const { return m_before.get(); }
    const Runner& runner() const { return m_runner; }

    /// Consecutive changes with the same non-empty `gesture` are one step of undo.
    void change(const std::function<void(Scene&, View&)>& changer, const QString& gesture = {});
    void edit(const std::function<void(Scene&)>& editor, const QString& gesture = {});
    /// Starts afresh, by default with nothing to undo.
    void open(const Scene& scene, const View& view, History history = {});
    void endGesture() { m_gesture.clear(); }
    void look(const View& view);
    void hover(const std::optional<Cell>& cell);
    /// Going forward first reveals what is concealed.
    void step(int steps);
    void setProblem(std::exception_ptr problem);
    /// Stops the work under way and returns to what is on screen.
    void cancel();

    const History& history() const { return m_history; }
    bool canUndo() const { return !m_history.past.empty(); }
    bool canRedo() const { return !m_history.future.empty(); }
    void undo() { travel(m_history.past, m_history.future); }
    void redo() { travel(m_history.future, m_history.past); }

signals:
    /// Anything but the hovered cell.
    void changed();
    void hoverChanged();
    void cancelled();

private:
    void travel(std::deque<Scene>& from, std::deque<Scene>& to);
    void adopt(Scene scene, bool continuesGesture);
    void replace(Scene scene, View view, const QString& gesture);
    void recompute();
    void finishSlowParts();
    void compute(const std::function<Result(const Job&)>& work);
    void returnToResult();

    Scene m_scene;
    View m_view;
    std::optional<Cell> m_hovered;
    std::shared_ptr<const Result> m_result;
    /// The worker's own latest result, which it builds on. A request that brought one along would keep a
    /// third pass in memory.
    std::shared_ptr<const Result> m_computed;
    std::shared_ptr<const Result> m_before;
    std::exception_ptr m_problem;
    std::optional<std::pair<Scene, View>> m_refused;
    History m_history;
    QString m_gesture;
    Runner m_runner;
};

} // namespace miradas
