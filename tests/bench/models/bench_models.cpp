// Our side of compare_models.py. Loads a model and prints the milliseconds that took; then, for each number
// of tokens read from standard input, runs a pass that yields all attention maps and prints its milliseconds.
// A negative number adds one token to a kept pass of that many.

#include "core/base/thread_policy.h"
#include "core/model/forward.h"

#include <atomic>
#include <chrono>
#include <iostream>

namespace {

template <class Work>
void printTime(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    std::cout << std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count()
              << '\n'
              << std::flush;
}

/// The ids that compare_models.py gives to PyTorch.
miradas::ModelInput inputOf(const miradas::Model& model, int tokens) {
    using namespace miradas;
    if (model.image) {
        const RgbImage grey{1, 1, {100, 150, 200}};
        return {.patches = prepareImage(grey, *model.image).patches};
    }
    std::vector<int> ids(tokens);
    for (int token = 0; token < tokens; ++token) {
        ids[token] = 1000 + token * 37 % 9000;
    }
    return {.ids = ids, .targetIds = ids};
}

void serve(const char* folder) {
    using namespace miradas;
    Model model;
    printTime([&] { model = loadModel(folder); });
    std::atomic<float> total = 0;
    ForwardOptions options{
        .onWeights = [&](Stack, int, int, const MatrixView& weights) { total += weights(0, 0); },
        .mapsOnly = true};
    for (int tokens = 0; std::cin >> tokens;) {
        options.keepCache = tokens < 0;
        const ModelPass earlier = tokens < 0 ? forward(model, inputOf(model, -tokens), options) : ModelPass();
        const ModelInput input = inputOf(model, tokens < 0 ? 1 - tokens : tokens);
        printTime([&] { extend(model, earlier, input, options); });
    }
}

} // namespace

int main(int count, char** arguments) {
    miradas::shortenThreadSpinning(arguments);
    if (count != 2) {
        std::cerr << "Usage: bench_models FOLDER\n";
        return 2;
    }
    try {
        serve(arguments[1]);
    } catch (const std::exception& failure) {
        std::cerr << "The model could not be run: " << failure.what() << '\n';
        return 1;
    }
    return 0;
}
