// Our side of compare_models.py. It loads a model and prints the milliseconds that took. Then it answers each
// line of standard input with a number:
//
//     maps N       the milliseconds of a pass over N tokens that yields every attention map
//     work N       the millions of operations in the products that this pass needs
//     extend N     the milliseconds of adding one token to a kept pass of N
//     generate N   the milliseconds for each of N tokens generated after 16
//     peak N       the processor's multiply-add peak with AVX2, in GFLOP/s, over N million rounds

#include "app/process_settings.h"
#include "core/model/load.h"
#include "core/model/predict.h"

#include <atomic>
#include <chrono>
#include <iostream>
#include <numeric>

namespace {

template <class Work>
double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

constexpr int chains = 12;

#ifdef __x86_64__
__attribute__((target("avx2,fma")))
#endif
float multiplyAndAdd(int rounds, float seed) {
    using Eight = float __attribute__((vector_size(32)));
    Eight sums[chains];
    for (int chain = 0; chain < chains; ++chain) {
        sums[chain] = Eight{} + seed * static_cast<float>(chain);
    }
    for (int round = 0; round < rounds; ++round) {
#pragma GCC unroll 12
        for (Eight& sum : sums) {
            sum = sum * seed + 0.5F;
        }
    }
    return std::accumulate(std::begin(sums), std::end(sums), 0.0F,
                           [](float total, const Eight& sum) { return total + sum[0]; });
}

double peakGigaflops(int rounds) {
    std::atomic<float> total = 0.5F;
    const int threads = miradas::threadCount();
    const double time = millisecondsOf([&] {
        miradas::parallelFor(threads, [&](int) { total = multiplyAndAdd(rounds, 0.5F / (1 + total)); });
    });
    return 2.0 * 8 * chains * rounds * threads / time / 1e6;
}

/// Blocked pairs, and all that follows the last weights, need none.
double operationsOf(const miradas::Model& model, double tokens) {
    using namespace miradas;
    const auto of = [&](const Linear& linear) {
        return 2 * tokens * linear.weight.rows() * linear.outputs();
    };
    double total = model.encoder.embedding.patches ? of(*model.encoder.embedding.patches) : 0;
    for (const Stack stack : model.stacks()) {
        for (const Block& block : model.blocks(stack)) {
            const Attention& attention = block.attention;
            const double scores =
                2 * tokens * (block.rules.empty() ? tokens : (tokens + 1) / 2) * attention.query.outputs();
            total += of(attention.query) + of(attention.key) + scores;
            if (&block != &model.blocks(model.stacks().back()).back()) {
                total += of(attention.value) + scores + of(attention.output);
                total += block.mlp ? (block.mlp->gate ? 3 : 2) * of(block.mlp->up) : 0;
            }
        }
    }
    return total;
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

double answer(const miradas::Model& model, const std::string& question, int count) {
    using namespace miradas;
    std::atomic<float> total = 0;
    const ForwardOptions options{
        .onWeights = [&](const HeadAddress&, const MatrixView& weights) { total += weights(0, 0); },
        .mapsOnly = question != "generate",
        .keepCache = question != "maps"};
    if (question == "maps") {
        return millisecondsOf([&, input = inputOf(model, count)] { forward(model, input, options); });
    }
    if (question == "extend") {
        const Activations earlier = forward(model, inputOf(model, count), options);
        return millisecondsOf([&] { extend(model, earlier, inputOf(model, count + 1), options); });
    }
    if (question == "generate") {
        Model endless = model;
        endless.endIds.clear();
        const Activations start = forward(endless, inputOf(model, 16), options);
        return millisecondsOf([&] { generate(endless, start, count + 1); }) / count;
    }
    return question == "work" ? operationsOf(model, count) / 1e6 : peakGigaflops(count * 1'000'000);
}

void serve(const char* folder) {
    miradas::Model model;
    std::cout << millisecondsOf([&] { model = miradas::loadModel(folder); }) << '\n' << std::flush;
    std::string question;
    for (int count = 0; std::cin >> question >> count;) {
        std::cout << answer(model, question, count) << '\n' << std::flush;
    }
}

} // namespace

int main(int count, char** arguments) {
    miradas::applyProcessSettings();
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
