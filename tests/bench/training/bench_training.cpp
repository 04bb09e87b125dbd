// Drives training for compare_training.py and for the figures in docs/training.md.
//
//   bench_training run TASK [OPTION=VALUE...]   trains; prints steps, loss, accuracy, seconds and CPU seconds
//   bench_training heads TASK FOLDER            measures every head of a checkpoint
//   bench_training batches TASK COUNT           prints batches of training examples as JSON
//
// The options are shipped, layers, heads, width, rate, positions, seed, steps, reports and out (a folder).

#include "app/process_settings.h"
#include "core/model/load.h"
#include "core/training/trainer.h"
#include "tests/support/head_measures.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <fstream>

namespace miradas {
namespace {

using Options = std::map<std::string, std::string>;

double numberOr(const Options& options, const std::string& name, double fallback) {
    return options.contains(name) ? std::stod(options.at(name)) : fallback;
}

void runTraining(Task task, const Options& options) {
    TrainingSetup setup = options.contains("shipped") ? shippedSetup(task) : defaultSetup(task);
    setup.layers = numberOr(options, "layers", setup.layers);
    setup.heads = numberOr(options, "heads", setup.heads);
    setup.width = numberOr(options, "width", setup.width);
    setup.learningRate = numberOr(options, "rate", setup.learningRate);
    setup.positions = numberOr(options, "positions", 1) != 0;
    setup.seed = numberOr(options, "seed", setup.seed);
    setup.steps = numberOr(options, "steps", setup.steps);
    const int reports = numberOr(options, "reports", 10);
    Trainer trainer(setup);
    std::chrono::duration<double> seconds{};
    double cpuSeconds = 0;
    for (int report = 1; report <= reports; ++report) {
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t cpuStart = std::clock();
        float loss = 0;
        while (trainer.steps() < setup.steps * report / reports) {
            loss = trainer.step();
        }
        seconds += std::chrono::steady_clock::now() - start;
        cpuSeconds += static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC;
        std::printf("%d %.4f %.3f %.3f %.3f\n", trainer.steps(), loss, trainer.heldOutAccuracy(500),
                    seconds.count(), cpuSeconds);
        std::fflush(stdout);
    }
    if (options.contains("out")) {
        const std::filesystem::path folder = options.at("out");
        std::filesystem::create_directories(folder);
        for (const auto& [name, bytes] : checkpointFiles(trainer)) {
            std::ofstream(folder / name, std::ios::binary) << bytes;
        }
    }
}

void printHeads(Task task, const Model& model) {
    const std::vector<TrainingExample> examples = heldOutExamples(task, 1000);
    std::printf("accuracy on 10000: %.4f\n", accuracyOf(model, heldOutExamples(task, 10000)));
    std::printf("accuracy on 1000: %.3f\n", accuracyOf(model, examples));
    std::puts("stack layer head clue previous next self accuracy-without");
    for (const auto& [address, head] : test::measureHeads(model, examples)) {
        std::printf("%s %d %d %.2f %.2f %.2f %.2f %.3f\n",
                    std::array{"encoder", "decoder", "cross"}.at(static_cast<int>(address.stack)),
                    address.layer + 1, address.head + 1, head.clue, head.previous, head.next, head.self,
                    accuracyOf(model, examples, {address}));
    }
}

void printBatches(Task task, int count) {
    Random random(1, "benchmark");
    for (int batch = 0; batch < count; ++batch) {
        nlohmann::json examples;
        for (int index = 0; index < trainingBatchSize; ++index) {
            const TrainingExample example = randomExample(task, Split::Training, random);
            examples.push_back(
                {{"source", example.source}, {"text", example.text}, {"labels", example.labels}});
        }
        std::puts(examples.dump().c_str());
    }
}

void runCommand(const std::vector<std::string>& arguments) {
    const Task task = taskNamed(arguments.at(1));
    if (arguments[0] == "heads") {
        printHeads(task, loadModel(arguments.at(2)));
    } else if (arguments[0] == "batches") {
        printBatches(task, std::stoi(arguments.at(2)));
    } else {
        Options options;
        for (const std::string& option : std::span(arguments).subspan(2)) {
            options[option.substr(0, option.find('='))] = option.substr(option.find('=') + 1);
        }
        runTraining(task, options);
    }
}

} // namespace
} // namespace miradas

int main(int count, char** arguments) {
    miradas::applyProcessSettings();
    try {
        miradas::runCommand({arguments + 1, arguments + count});
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "Bad arguments, or the run diverged: %s\n", failure.what());
        return 1;
    }
}
