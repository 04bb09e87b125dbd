#include "core/scene/pass.h"

#include <cmath>

namespace miradas {

static KeyFacts factsOf(const Tokens& keys, Stack stack) {
    std::vector<long long> ids;
    std::vector<bool> special;
    for (const Token& token : keys) {
        ids.push_back(token.id);
        special.push_back(token.special);
    }
    return {ids, special, stack != Stack::Cross};
}

StackMaps::StackMaps(Stack which, Tokens queryTokens, Tokens keyTokens, std::vector<SharedMatrix> masks,
                     int headCount)
    : stack(which), queries(std::move(queryTokens)), keys(std::move(keyTokens)), layerMasks(std::move(masks)),
      m_keyFacts(factsOf(keys, stack)) {
    constexpr double mostCells = 1 << 23;
    const double cells =
        1.0 * headCount * static_cast<double>(layerMasks.size() * queries.size() * keys.size());
    pool = static_cast<int>(std::ceil(std::sqrt(cells / mostCells)));
    for (const SharedMatrix& mask : layerMasks) {
        const auto alike =
            std::ranges::find(layers, mask, [](const auto& heads) { return heads.front().mask.full; });
        const MapMask both = alike != layers.end() ? alike->front().mask : withPooled(mask);
        layers.emplace_back(headCount, HeadMap{.mask = both});
    }
}

MapMask StackMaps::withPooled(const SharedMatrix& mask) const {
    return {mask, pool == 1 || mask.empty() ? mask : SharedMatrix(miradas::pool(mask.view(), pool, pool))};
}

void Pass::recordReadMaps(const Job& job) {
    StackMaps& last = stacks.back();
    const int heads = last.headCount();
    const int count = last.layerCount() * heads;
    for (int index = 0; index < count; ++index) {
        job.report(static_cast<float>(index) / static_cast<float>(count));
        last.record(index / heads, index % heads, readMap(last.stack, index / heads, index % heads).view());
    }
}

void StackMaps::record(int layer, int head, const MatrixView& weights, const HeadMap* earlier) {
    const int first = static_cast<int>(std::ssize(queries) - weights.rows());
    Matrix kept = pool == 1 ? Matrix(weights) : miradas::pool(weights, pool, pool);
    HeadMap& map = layers[layer][head];
    SharedMatrix rowScores(measureRows(weights, first, m_keyFacts, map.mask.full));
    const bool extends = earlier != nullptr && first > 0;
    if (extends) {
        const int reused = first / pool;
        Matrix whole(reused + kept.rows(), kept.cols());
        whole.topLeftCorner(reused, reused) = earlier->weights.view().topLeftCorner(reused, reused);
        whole.topRightCorner(reused, kept.cols() - reused).setZero();
        whole.bottomRows(kept.rows()) = kept;
        kept = std::move(whole);
        rowScores = stacked(earlier->rowScores.rowsBetween(0, first), rowScores);
    }
    // A causal map's largest weight is its first, which is 1 unless that word is blocked.
    const float largest = extends && earlier->largest == 1 ? 1 : largestMagnitude(kept);
    HeadScores scores = scoresOf(rowScores.view());
    scores.favourite = pool == 1 && scores.rests() ? favouriteKey(kept, m_keyFacts) : -1;
    map = {SharedMatrix(std::move(kept)), map.mask, largest, scores, rowScores};
}

const StackMaps& Pass::maps(Stack stack) const {
    const auto found = std::ranges::find(stacks, stack, &StackMaps::stack);
    return found == stacks.end() ? stacks.back() : *found;
}

void Pass::forEachHead(Stack stack, int layer, const Job& job,
                       const std::function<void(int, const SharedMatrix&)>& use) const {
    const StackMaps& stored = maps(stack);
    const TracedLayer traced =
        stored.pool > 1 && retrace ? retrace(stored.stack, layer, job, nullptr) : TracedLayer();
    for (int head = 0; head < stored.headCount(); ++head) {
        job.throwIfStopped();
        if (stored.pool == 1 || !retrace) {
            use(head,
                stored.pool == 1 ? stored.layers[layer][head].weights : readMap(stored.stack, layer, head));
        } else {
            Trace trace = traced.trace;
            traceHead(traced, head, trace);
            use(head, trace.at(stages::weights(head)).values);
        }
    }
}

} // namespace miradas
