#pragma once

#include "core/training/checkpoint_file.h"
#include "core/training/setup.h"

#include <memory>
#include <string>
#include <vector>

namespace miradas {

/// Examples in each step.
inline constexpr int trainingBatchSize = 32;

/// A training run. The same setup gives the same run on any number of threads. Use it from one thread at a
/// time.
class Trainer {
public:
    /// Starts from random weights. Fails with a `TrainingProblem`.
    explicit Trainer(const TrainingSetup& setup);
    Trainer(Trainer&& other) noexcept;
    Trainer& operator=(Trainer&& other) noexcept;
    ~Trainer();

    /// Learns from one batch and returns its loss, in nats per predicted token. If the run has blown up it
    /// fails with `Diverged`, now and from then on, and leaves the weights as they were.
    float step();
    /// How many have been taken.
    int steps() const;

    /// The share of held-out examples without a mistake: in the whole output or, for `Next`, in the words
    /// that agree with a distant noun. Every run is measured on the same examples.
    double heldOutAccuracy(int sampleCount) const;

    friend std::vector<CheckpointFile> checkpointFiles(const Trainer& trainer);

private:
    struct Run;

    std::unique_ptr<Run> m_run;
};

/// An ordinary checkpoint: config.json, model.safetensors, tokenizer.json and tokenizer_config.json.
std::vector<CheckpointFile> checkpointFiles(const Trainer& trainer);

} // namespace miradas
