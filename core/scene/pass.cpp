#include "core/scene/pass.h"

#include <cmath>

namespace miradas {

StackMaps::StackMaps(Stack which, Tokens queryTokens, Tokens keyTokens, int layerCount, int headCount,
                     SharedMatrix fullMask)
    : stack(which), queries(std::move(queryTokens)), keys(std::move(keyTokens)),
      layers(layerCount, std::vector<HeadMap>(headCount)), m_fullMask(std::move(fullMask)) {
    constexpr double mostCells = 1 << 24;
    const double cells = 1.0 * layerCount * headCount * static_cast<double>(queries.size() * keys.size());
    pool = static_cast<int>(std::ceil(std::sqrt(cells / mostCells)));
    mask = pool == 1 || m_fullMask.empty() ? m_fullMask
                                           : SharedMatrix(miradas::pool(m_fullMask.view(), pool, pool));
    m_keyFacts.sameAsQueries = stack != Stack::Cross;
    for (const Token& token : keys) {
        m_keyFacts.ids.push_back(token.id);
        m_keyFacts.special.push_back(token.special);
    }
}

void StackMaps::record(int layer, int head, const MatrixView& weights) {
    const SharedMatrix kept(pool == 1 ? Matrix(weights) : miradas::pool(weights, pool, pool));
    layers[layer][head] = {kept, largestMagnitude(kept.view()), measureHead(weights, m_keyFacts, m_fullMask)};
}

const StackMaps& Pass::maps(Stack stack) const {
    const auto found = std::ranges::find(stacks, stack, &StackMaps::stack);
    return found == stacks.end() ? stacks.back() : *found;
}

void Pass::forEachHead(Stack stack, int layer, const Job& job,
                       const std::function<void(int, const SharedMatrix&)>& use) const {
    const StackMaps& kept = maps(stack);
    const TracedLayer traced = kept.pool > 1 && retrace ? retrace(kept.stack, layer, job) : TracedLayer();
    for (int head = 0; head < kept.headCount(); ++head) {
        job.throwIfStopped();
        if (kept.pool == 1 || !retrace) {
            use(head, kept.pool == 1 ? kept.layers[layer][head].weights : readMap(kept.stack, layer, head));
        } else {
            Trace trace = traced.trace;
            traceHead(traced.attention, head, trace);
            use(head, trace.at({"weights", head}).values);
        }
    }
}

} // namespace miradas
