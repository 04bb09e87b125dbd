#pragma once

#include "core/analysis/evaluate.h"
#include "core/training/trainer.h"
#include "ui/state/runner.h"

namespace miradas {

/// A training run at one step.
struct Moment {
    int step = 0;
    double loss = 0; ///< The mean since the moment before; NaN at the start.
    double accuracy = 0;
    std::shared_ptr<const std::vector<CheckpointFile>> files; ///< Dropped once another run begins.
};

struct TrainingRun {
    TrainingSetup setup;
    std::vector<Moment> moments; ///< Empty until the random start has been measured.
};

/// The live training of the laboratory: the run under way, the earlier ones, and the maps of one moment on
/// the user's text. Training happens in short stretches in the background.
class TrainingSession : public QObject {
    Q_OBJECT

public:
    TrainingSession();

    const TrainingRun& run() const { return m_run; }
    const std::vector<TrainingRun>& earlierRuns() const { return m_earlier; }
    const std::string& text() const { return m_text; }
    bool running() const { return m_running; }
    bool busy() const { return m_trainerRunner.busy() || m_viewerRunner.busy(); }
    /// The index of the moment on show; 0 while there is none.
    int shownMoment() const { return m_shown.value_or(std::max<int>(0, std::ssize(m_run.moments) - 1)); }
    /// Of that moment, or of one just before; null at first.
    const std::shared_ptr<const Result>& result() const { return m_result; }
    /// Why the run stopped, or else why the text cannot be shown.
    std::exception_ptr problem() const { return m_failure ? m_failure : m_textProblem; }
    bool failed() const { return static_cast<bool>(m_failure); }

    /// Goes back to a random start. A run of the same task that got anywhere stays, to compare with.
    void reset(const TrainingSetup& setup);
    void forgetEarlierRuns();
    void setRunning(bool on);
    void stepOnce();
    void showMoment(int index);
    void setText(const std::string& text);

signals:
    void changed();

private:
    void train(int steps);
    void addMoment(Moment moment);
    void refreshResult();

    TrainingRun m_run;
    std::vector<TrainingRun> m_earlier;
    std::string m_text;
    std::optional<int> m_shown; ///< Absent while following the run.
    bool m_running = false;
    std::shared_ptr<const Result> m_result;
    std::exception_ptr m_failure;
    std::exception_ptr m_textProblem;
    std::shared_ptr<std::optional<Trainer>> m_trainer; ///< Touched only by the work of `m_trainerRunner`.
    Runner m_trainerRunner;
    Runner m_viewerRunner;
};

/// The files of any checkpoint that the folder holds already.
QStringList checkpointFilesIn(const QString& folder);

/// Writes a checkpoint's files into a folder, all of them or none, in place of those in `replaced`.
void writeCheckpoint(const QString& folder, const std::vector<CheckpointFile>& files,
                     const QStringList& replaced);

/// Makes the scene carry the model as it was at that moment.
void useMoment(Scene& scene, Task task, const Moment& moment);

} // namespace miradas
