#include "core/attention/attend.h"

#include "core/attention/mix_heads.h"
#include "core/graph/ops/append.h"
#include "core/graph/ops/concat.h"
#include "core/graph/ops/product.h"
#include "core/graph/ops/slice.h"

namespace miradas {
namespace {

/// What a head's Query or Key is called after each thing that may be done to it.
struct HeadSites {
    const HeadStage& plain;
    const HeadStage& unnormed;
    const HeadStage& normed;
    const HeadStage& unrotated;
    const HeadStage& normedUnrotated;
    const HeadStage& rotated;
    LayerSites norm;
};

/// That head's stage, of those that a node for all heads stands for.
Site siteOfHead(const Node& all, int head) {
    return {all.site.kind, head};
}

Node splitHeads(const Recorder& record, const HeadStage& kind, const Node& whole, HeadSplit split) {
    return record.settleHeads(kind, whole, split, [&](int head) {
        return Origin{Slice{.firstColumn = split.firstColumn(head),
                            .columns = split.width,
                            .headsSharing = split.sharing,
                            .ofValues = kind.role == Role::Value},
                      {whole.site}};
    });
}

/// Applies an operation to each head's columns of the first input.
Node onEachHead(const Recorder& record, const HeadStage& kind, const Operation& operation,
                const std::vector<Node>& inputs, HeadSplit split) {
    return record.settleHeads(kind, record({}, operation, inputs), split, [&](int head) {
        Origin origin{operation, {siteOfHead(inputs.front(), head)}};
        std::ranges::transform(std::span(inputs).subspan(1), std::back_inserter(origin.inputs), &Node::site);
        return origin;
    });
}

/// Q or K, split into heads and then normalised and rotated if the layer does that.
Node prepareHeads(const Recorder& record, const HeadSites& sites, const Node& whole, HeadSplit split,
                  const std::optional<Norm>& norm, const std::optional<Rotate>& rotation) {
    Node heads = splitHeads(record,
                            norm       ? sites.unnormed
                            : rotation ? sites.unrotated
                                       : sites.plain,
                            whole, split);
    if (norm) {
        heads = onEachHead(record, rotation ? sites.normedUnrotated : sites.normed, norm->operation,
                           withParameters(record, sites.norm, heads, norm->gain, norm->bias), split);
    }
    return rotation ? onEachHead(record, sites.rotated, *rotation, {heads}, split) : heads;
}

/// The cached rows and then the new ones, which become the cache.
Node afterCache(const Recorder& record, const HeadStage& kind, Node heads, HeadSplit split,
                SharedMatrix& cached) {
    if (!cached.empty()) {
        heads = record.settleHeads(kind, record({}, Append{cached}, {heads}), split, [&](int head) {
            return Origin{Append{cached.slice(split.firstColumn(head), split.width)},
                          {siteOfHead(heads, head)}};
        });
    }
    cached = heads.values;
    return heads;
}

/// Every head's Q, K and, if they are wanted, V.
std::vector<Node> projectHeads(const Recorder& record, const Attention& attention, const Node& x,
                               const Node& source, KeyValueCache* cache, bool wantsValues) {
    using namespace stages;
    KeyValueCache none;
    KeyValueCache& seen = cache != nullptr ? *cache : none;

    const Node queries = prepareHeads(
        record, {headQ, unnormedQ, normedQ, unrotatedQ, normedUnrotatedQ, rotatedQ, {{}, qGain, qBias}},
        project(record, {q, wQ, bQ}, attention.query, x), attention.querySplit(), attention.queryNorm,
        attention.rotation);
    Node keys = prepareHeads(
        record, {headK, unnormedK, normedK, unrotatedK, normedUnrotatedK, rotatedK, {{}, kGain, kBias}},
        project(record, {k, wK, bK}, attention.key, source), attention.keySplit(), attention.keyNorm,
        attention.rotation);
    keys = afterCache(record, seenK, keys, attention.keySplit(), seen.keys);
    if (!wantsValues) {
        return {queries, keys};
    }
    const Node values = splitHeads(record, headV, project(record, {v, wV, bV}, attention.value, source),
                                   attention.valueSplit());
    return {queries, keys, afterCache(record, seenV, values, attention.valueSplit(), seen.values)};
}

/// The layer with its mask as the recorder leaves it. No mask is a mask of zeros.
Attention withRecordedMask(const Recorder& record, Attention attention, int queries, int keys) {
    const bool changed = record.intervenesOn(stages::mask);
    if (record.trace != nullptr || changed) {
        const SharedMatrix none = SharedMatrix::fromDiagonals(Matrix::Zero(1, queries + keys - 1), queries);
        const Node mask = record.given(stages::mask, attention.mask.empty() ? none : attention.mask);
        attention.mask = changed ? mask.values.matrix() : attention.mask;
    }
    return attention;
}

Node mixHeads(const Recorder& record, const Attention& attention, const std::vector<Node>& heads) {
    return record(
        {},
        MixHeads(record, withRecordedMask(record, attention, heads[0].values.rows(), heads[1].values.rows())),
        heads);
}

} // namespace

Node attend(const Recorder& record, const Attention& attention, const Node& x, const Node& source,
            KeyValueCache* cache) {
    // Q = X·W_Q, K = X·W_K and V = X·W_V, each cut into heads.
    const std::vector<Node> heads = projectHeads(record, attention, x, source, cache, true);

    // H = softmax(Q·Kᵀ ÷ √d_k + M)·V, for every head.
    const Node outputs = record.settleHeads(
        stages::headOutput, mixHeads(record, attention, heads), attention.outputSplit(),
        [&](int head) { return Origin{Product(), {stages::weights(head), siteOfHead(heads[2], head)}}; });

    // O = Concat(H₁, …, Hₕ)·W_O.
    const Node concat = record.settle(stages::concat, outputs, [&] {
        Origin origin{Concat()};
        for (int head = 0; head < attention.heads; ++head) {
            origin.inputs.push_back(stages::headOutput(head));
        }
        return origin;
    });
    return project(record, {stages::output, stages::wO, stages::bO}, attention.output, concat);
}

SharedMatrix attend(const Recorder& record, const Attention& attention, const SharedMatrix& x,
                    const SharedMatrix& source, KeyValueCache* cache) {
    const Node asking = record.adopt(stages::x, {x});
    return attend(record, attention, asking,
                  source.empty() ? asking : record.adopt(stages::xKeyValue, {source}), cache)
        .values;
}

void attendUpToWeights(const Recorder& record, const Attention& attention, const Node& x, const Node& source,
                       KeyValueCache* cache) {
    const std::vector<Node> heads = projectHeads(record, attention, x, source, cache, cache != nullptr);
    mixHeads(record, attention, {heads[0], heads[1]});
}

void traceHead(const TracedLayer& layer, int head, Trace& trace) {
    const Site keys = trace.find(stages::seenK(head)) != nullptr ? stages::seenK(head) : stages::headK(head);
    const SharedMatrix q = trace.at(stages::headQ(head)).values;
    const SharedMatrix k = trace.at(keys).values;
    const Recorder record{.trace = &trace, .interventions = layer.interventions};
    Attention attention = layer.attention;
    attention.mask =
        record.intervenesOn(stages::mask) ? trace.at(stages::mask).values.matrix() : attention.mask;
    Matrix scores(q.rows(), k.rows());
    weigh(&record, attention, {.head = head, .keys = keys}, q.view(), Weights(k).transposed(), scores);
}

} // namespace miradas
