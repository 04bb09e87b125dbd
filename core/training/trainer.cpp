#include "core/training/trainer.h"

#include "core/base/parallel.h"
#include "core/model/files/model_config.h"
#include "core/training/adamw.h"
#include "core/training/batch.h"
#include "core/training/descriptions.h"

#include <algorithm>

namespace miradas {
namespace {

/// A loss this many times that of the random start does not come back.
constexpr double divergedRatio = 3;

/// Rises from 0, stays at its peak, and over the second half falls to a fiftieth.
float learningRateAt(const TrainingSetup& setup, int step) {
    const float rising =
        static_cast<float>(step + 1) / static_cast<float>(std::min(100, 1 + setup.steps / 10));
    const float falling = 2 * static_cast<float>(setup.steps - step) / static_cast<float>(setup.steps);
    return setup.learningRate * std::min({rising, 1.0F, std::max(falling, 0.02F)});
}

/// The tables that are zeros in a run without positions. Marian stores its own only when they are no
/// sinusoids.
std::set<std::string> blankTables(const TrainingSetup& setup) {
    if (setup.positions) {
        return {};
    }
    return {"wpe.weight", "encoder.embed_positions.weight", "decoder.embed_positions.weight"};
}

} // namespace

struct Trainer::Run {
    TrainingSetup setup;
    ModelConfig config{"config.json", configJson(setup)};

    Parameters parameters =
        makeParameters(config, blankTables(setup), std::bind_front(fillRandomly, setup.seed));
    AdamW optimizer{parameters.tensors};
    /// Each half of a batch always has its own, so that the number of threads cannot change the rounding.
    std::array<Gradients, 2> gradients{parameters.zeroGradients(), parameters.zeroGradients()};
    std::vector<TrainingExample> heldOut;
    int steps = 0;
    double firstLoss = 0;

    Loss learnHalf(int half) {
        Random random(setup.seed, "batch", std::uint64_t{2} * steps + half);
        std::vector<TrainingExample> examples(trainingBatchSize / 2);
        std::ranges::generate(examples, [&] { return randomExample(setup.task, Split::Training, random); });
        return addGradients(parameters.model, examples, gradients.at(half));
    }
};

Trainer::Trainer(const TrainingSetup& setup) {
    requireTrainable(setup);
    m_run = std::make_unique<Run>(Run{setup});
}

Trainer::Trainer(Trainer&& other) noexcept = default;
Trainer& Trainer::operator=(Trainer&& other) noexcept = default;
Trainer::~Trainer() = default;

float Trainer::step() {
    Run& run = *m_run;
    std::array<Loss, 2> halves;
    parallelFor(2, [&](int half) { halves.at(half) = run.learnHalf(half); });
    const Loss total{halves[0].sum + halves[1].sum, halves[0].labels + halves[1].labels};
    const double loss = total.sum / total.labels;
    run.firstLoss = run.steps == 0 ? loss : run.firstLoss;
    const bool sane = loss <= divergedRatio * run.firstLoss;
    if (!sane || !run.optimizer.step(run.gradients[0], run.gradients[1], total.labels,
                                     learningRateAt(run.setup, run.steps))) {
        fail(TrainingProblem::Diverged, run.steps + 1);
    }
    ++run.steps;
    return static_cast<float>(loss);
}

int Trainer::steps() const {
    return m_run->steps;
}

double Trainer::heldOutAccuracy(int sampleCount) const {
    const OneThread alone;
    std::vector<TrainingExample>& examples = m_run->heldOut;
    if (std::ssize(examples) < sampleCount) {
        examples = heldOutExamples(m_run->setup.task, sampleCount);
    }
    return accuracyOf(m_run->parameters.model, std::span(examples).first(std::max(0, sampleCount)));
}

std::vector<CheckpointFile> checkpointFiles(const Trainer& trainer) {
    const Trainer::Run& run = *trainer.m_run;
    return {{"config.json", configJson(run.setup)},
            {"model.safetensors", safetensorsOf(run.parameters.tensors, tensorPrefix(run.config))},
            {"tokenizer.json", tokenizerJson(run.setup.task)},
            {"tokenizer_config.json", tokenizerConfigJson()}};
}

} // namespace miradas
