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

StackMaps::StackMaps(Stack which, Tokens queryTokens, Tokens keyTokens, int layerCount, int headCount,
                     SharedMatrix fullMask)
    : stack(which), queries(std::move(queryTokens)), keys(std::move(keyTokens)),
      layers(layerCount, std::vector<HeadMap>(headCount)), m_keyFacts(factsOf(keys, stack)),
      m_fullMask(std::move(fullMask)) {
    constexpr double mostCells = 1 << 23;
    const double cells = 1.0 * layerCount * headCount * static_cast<double>(queries.size() * keys.size());
    pool = static_cast<int>(std::ceil(std::sqrt(cells / mostCells)));
    mask = pool == 1 || m_fullMask.empty() ? m_fullMask
                                           : SharedMatrix(miradas::pool(m_fullMask.view(), pool, pool));
}

void StackMaps::record(int layer, int head, const MatrixView& weights, const HeadMap* earlier) {
    const int first = static_cast<int>(std::ssize(queries) - weights.rows());
    Matrix kept = pool == 1 ? Matrix(weights) : miradas::pool(weights, pool, pool);
    SharedMatrix rowScores(measureRows(weights, first, m_keyFacts, m_fullMask));
    if (first > 0) {
        const int reused = first / pool;
        Matrix whole(reused + kept.rows(), kept.cols());
        whole.topLeftCorner(reused, reused) = earlier->weights.view().topLeftCorner(reused, reused);
        whole.topRightCorner(reused, kept.cols() - reused).setZero();
        whole.bottomRows(kept.rows()) = kept;
        kept = std::move(whole);
        rowScores = stacked(earlier->rowScores.block(0, 0, first, patternCount), rowScores);
    }
    // A causal map's largest weight is its first, which is 1.
    const float largest = first > 0 ? earlier->largest : largestMagnitude(kept);
    layers[layer][head] = {SharedMatrix(std::move(kept)), largest, scoresOf(rowScores.view()), rowScores};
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
