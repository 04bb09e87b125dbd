#include "core/analysis/labs/cost.h"

#include "core/attention/attend.h"
#include "core/scene/toy/invented.h"

#include <chrono>

namespace miradas {
namespace {

/// How many pairs the masks `local` and `sparse` allow: the diagonal, and both sides of each allowed
/// distance.
double allowedPairs(CostVariant variant, long long length) {
    double pairs = static_cast<double>(length);
    const bool sparse = variant == CostVariant::Sparse;
    if (!sparse && variant != CostVariant::Local) {
        return pairs * pairs;
    }
    for (long long distance = 1; distance < length && (sparse || distance <= costLocalRadius);
         distance += sparse && distance >= costSparseStride ? costSparseStride : 1) {
        pairs += 2.0 * static_cast<double>(length - distance);
    }
    return pairs;
}

} // namespace

int keyValueHeadsOf(const LayerSizes& sizes, CostVariant variant) {
    if (variant == CostVariant::Grouped) {
        return divisorsOf(sizes.heads, std::max(1, sizes.heads / 4)).back();
    }
    return variant == CostVariant::MultiQuery ? 1 : sizes.heads;
}

Cost costOf(const LayerSizes& sizes, CostVariant variant, long long length) {
    const double width = sizes.width;
    const double allHeads = 1.0 * sizes.headWidth() * sizes.heads;
    const double sharedWidth = 1.0 * sizes.headWidth() * keyValueHeadsOf(sizes, variant);
    const double parameters = 2 * width * allHeads + 2 * width * sharedWidth;
    const double pairs = allowedPairs(variant, length);
    const double remembered =
        variant == CostVariant::Local ? std::min<long long>(length, costLocalRadius + 1) : length;
    return {.parameters = parameters,
            .operations = 2 * parameters * static_cast<double>(length) + 4 * pairs * allHeads,
            .attentionBytes = sizes.heads * pairs * costBytesPerNumber,
            .cacheBytes = 2 * remembered * sharedWidth * costBytesPerNumber};
}

Measurement measureCost(LayerSizes sizes, const Job& job) {
    constexpr int widest = 1024;
    constexpr std::array lengths{64, 128, 256, 512, 1024, 2048};
    const int headWidth = sizes.headWidth();
    const int heads = std::clamp(widest / headWidth, 1, sizes.heads);
    sizes = {sizes.name, heads < sizes.heads ? heads * headWidth : sizes.width, heads, sizes.length,
             headWidth};
    const Scene drawn{.weights = WeightSource::Random, .toy = {.modelWidth = sizes.width}};
    const Linear weight{SharedMatrix(inventWeight(drawn, "w", sizes.width, heads * headWidth))};
    const Linear output{SharedMatrix(weight.weight.widened().view().transpose())};
    const SharedMatrix x(inventOffsets(drawn, "x", lengths.back(), sizes.width));
    Measurement measurement{sizes};
    for (const int length : lengths) {
        job.report(static_cast<float>(length) / static_cast<float>(2 * lengths.back()));
        double best = std::numeric_limits<double>::max();
        for (int round = 0; round < 3; ++round) {
            const auto start = std::chrono::steady_clock::now();
            attend({job}, {weight, weight, weight, output, heads}, x.rowsBetween(0, length));
            best = std::min(
                best,
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
        measurement.timings.push_back({length, best});
    }
    const auto operations = [&](int length) {
        return costOf(sizes, CostVariant::MultiHead, length).operations;
    };
    for (Timing& timing : measurement.timings) {
        timing.predicted =
            measurement.timings.back().milliseconds * operations(timing.length) / operations(lengths.back());
    }
    return measurement;
}

} // namespace miradas
