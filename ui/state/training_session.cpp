#include "ui/state/training_session.h"

#include "core/base/random.h"
#include "core/scene/model_run.h"
#include "core/training/built_in.h"
#include "ui/state/files.h"
#include "ui/state/folders.h"

namespace miradas {
namespace {

constexpr int momentsPerRun = 60;
constexpr int accuracySamples = 100;

/// Short at first, when most changes, and never so long that the picture stands still.
int stretchFor(const TrainingRun& run) {
    return std::clamp(run.moments.back().step / 12, 5, std::max(5, run.setup.steps / momentsPerRun));
}

/// Where the right output is known, the decoder is fed it, as in training, so that the map keeps its shape
/// while the model still writes nonsense.
std::string targetOf(Task task, const std::string& text) {
    const QList<uint> letters = QString::fromStdString(task == Task::Reverse ? text : "")
                                    .normalized(QString::NormalizationForm_C)
                                    .toUcs4();
    return QString::fromStdU32String({letters.rbegin(), letters.rend()}).toStdString();
}

} // namespace

QStringList checkpointFilesIn(const QString& folder) {
    return QDir(folder).entryList({"config.json", "model.safetensors*", "model-*-of-*.safetensors",
                                   "pytorch_model*", "tokenizer.json", "tokenizer_config.json"},
                                  QDir::Files);
}

void writeCheckpoint(const QString& folder, const std::vector<CheckpointFile>& files,
                     const QStringList& replaced) {
    writeFolder(folder, replaced, [&](const QDir& staging) {
        for (const CheckpointFile& file : files) {
            writeFile(staging.filePath(QString::fromStdString(file.name)),
                      [&](const ByteSink& sink) { sink(file.bytes); });
        }
    });
}

TrainingSession::TrainingSession() {
    reset(defaultSetup(Task::Reverse));
}

void TrainingSession::reset(const TrainingSetup& setup) {
    constexpr std::size_t mostEarlier = 3;
    if (setup.task != m_run.setup.task || m_text.empty()) {
        m_earlier.clear();
        m_text = exampleText(setup.task);
    } else if (m_run.moments.size() > 1) {
        std::ranges::for_each(m_run.moments, [](Moment& moment) { moment.files.reset(); });
        std::erase_if(m_earlier, [&](const TrainingRun& earlier) { return earlier.setup == m_run.setup; });
        m_earlier.erase(m_earlier.begin(), m_earlier.begin() + (m_earlier.size() == mostEarlier ? 1 : 0));
        m_earlier.push_back(m_run);
    }
    m_trainerRunner.cancel();
    m_run = {setup};
    m_trainer = std::make_shared<std::optional<Trainer>>();
    m_running = false;
    m_shown.reset();
    m_failure = nullptr;
    train(0);
    emit changed();
}

void TrainingSession::forgetEarlierRuns() {
    m_earlier.clear();
    emit changed();
}

void TrainingSession::setRunning(bool on) {
    m_running = on && !m_failure;
    m_shown = m_running ? std::nullopt : m_shown;
    if (m_running && !m_trainerRunner.busy()) {
        train(stretchFor(m_run));
    }
    emit changed();
}

void TrainingSession::stepOnce() {
    m_shown.reset();
    if (!m_running && !m_failure && !m_trainerRunner.busy()) {
        train(1);
    }
    setRunning(false);
}

void TrainingSession::showMoment(int index) {
    m_shown = std::clamp<int>(index, 0, std::max<int>(0, std::ssize(m_run.moments) - 1));
    refreshResult();
    setRunning(false);
}

void TrainingSession::setText(const std::string& text) {
    m_text = text;
    refreshResult();
}

void TrainingSession::train(int steps) {
    m_trainerRunner.run(
        [this, steps, trainer = m_trainer, setup = m_run.setup](const Job& job) {
            using namespace std::chrono_literals;
            const auto start = std::chrono::steady_clock::now();
            Trainer& learner = trainer->has_value() ? **trainer : trainer->emplace(setup);
            double total = 0;
            int taken = 0;
            for (; taken < steps && (taken == 0 || std::chrono::steady_clock::now() < start + 400ms);
                 ++taken) {
                job.throwIfStopped();
                total += learner.step();
            }
            const Moment moment{
                learner.steps(), taken > 0 ? total / taken : qQNaN(),
                learner.heldOutAccuracy(accuracySamples),
                std::make_shared<const std::vector<CheckpointFile>>(checkpointFiles(learner))};
            if (steps > 1) {
                // The easy tasks would be over before anyone had seen them learn.
                job.sleep(std::chrono::ceil<std::chrono::milliseconds>(start + 70ms -
                                                                       std::chrono::steady_clock::now()));
            }
            return [this, moment] { addMoment(moment); };
        },
        [this](const std::exception_ptr& failure) {
            m_failure = failure;
            setRunning(false);
        });
}

void TrainingSession::addMoment(Moment moment) {
    std::vector<Moment>& moments = m_run.moments;
    const bool finishes =
        moment.step >= m_run.setup.steps && (moments.empty() || moments.back().step < m_run.setup.steps);
    // Each moment holds all the weights, so a long run drops the one that adds least to the timeline.
    constexpr std::size_t mostBytes = 200'000'000;
    const std::size_t bytes = std::ranges::max(*moment.files, {}, [](const CheckpointFile& file) {
                                  return file.bytes.size();
                              }).bytes.size();
    moments.push_back(std::move(moment));
    if (moments.size() > std::clamp<std::size_t>(mostBytes / bytes, 8, 160) && !m_shown) {
        const auto gapAround = [&](std::size_t index) {
            return std::sqrt(moments[index + 1].step) - std::sqrt(moments[index - 1].step);
        };
        std::size_t closest = 1;
        for (std::size_t index = 2; index + 1 < moments.size(); ++index) {
            closest = gapAround(index) < gapAround(closest) ? index : closest;
        }
        moments.erase(moments.begin() + static_cast<std::ptrdiff_t>(closest));
    }
    refreshResult();
    setRunning(m_running && !finishes);
}

void TrainingSession::refreshResult() {
    if (m_run.moments.empty()) {
        return;
    }
    m_viewerRunner.run(
        [this, files = m_run.moments[shownMoment()].files, text = m_text,
         target = targetOf(m_run.setup.task, m_text)](const Job& job) {
            return
                [this,
                 result = std::make_shared<const Result>(evaluate(
                     {.text = text, .weights = WeightSource::Model, .checkpoint = {files}, .target = target},
                     {}, {job}))] {
                    m_result = result;
                    m_textProblem = nullptr;
                    emit changed();
                };
        },
        [this](const std::exception_ptr& failure) {
            m_textProblem = failure;
            emit changed();
        });
}

void useMoment(Scene& scene, Task task, const Moment& moment) {
    setModel(scene, WeightSource::Model,
             std::string(taskNames.at(static_cast<std::size_t>(task))) + "-" + std::to_string(moment.step));
    scene.checkpoint = {moment.files};
}

} // namespace miradas
