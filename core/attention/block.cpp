#include "core/attention/block.h"

#include "core/graph/ops/add.h"
#include "core/graph/ops/multiply.h"
#include "core/graph/ops/slice.h"

#include <utility>

namespace miradas {
namespace {

struct BranchSites {
    LayerSites afterBranch;
    LayerSites scaled;
    Site sum;
    LayerSites afterSum;
};

Node normalizeIf(const Recorder& record, const LayerSites& sites, const std::optional<Norm>& norm,
                 const Node& input) {
    return norm ? normalize(record, sites, *norm, input) : input;
}

Node joinStream(const Recorder& record, const BranchSites& sites, const Branch& branch, const Node& stream,
                Node added) {
    added = normalizeIf(record, sites.afterBranch, branch.afterBranch, added);
    if (!branch.scale.empty()) {
        added =
            record(sites.scaled.result, Multiply(), {added, record.given(sites.scaled.weight, branch.scale)});
    }
    return normalizeIf(record, sites.afterSum, branch.afterSum, record(sites.sum, Add(), {stream, added}));
}

Node runMlp(const Recorder& record, const Mlp& mlp, const Node& input) {
    using namespace stages;
    std::vector<Node> hidden{project(record, {mlpHidden, wUp, bUp}, mlp.up, input)};
    if (mlp.gate) {
        hidden.insert(hidden.begin(), project(record, {mlpGate, wGate, bGate}, *mlp.gate, input));
    }
    const Node activated = record(mlpActivated, mlp.activation, std::exchange(hidden, {}));
    return project(record, {mlpOutput, wDown, bDown}, mlp.down, activated);
}

} // namespace

Node runBlock(const Recorder& record, const Block& block, const Node& stream,
              const std::optional<Node>& source, KeyValueCache* cache, Reach reach) {
    using namespace stages;
    const bool normsFirst = block.branch && block.branch->before;
    const Node asking = normsFirst ? normalize(record, {x, xGain, xBias}, *block.branch->before, stream)
                        : stream.site.kind == &x
                            ? stream
                            : record(x, Slice{.columns = stream.values.columns()}, {stream});
    const Node answering = source ? record.adopt(xKeyValue, *source) : asking;
    if (reach == Reach::Weights) {
        attendUpToWeights(record, block.attention, asking, answering, cache);
        return {};
    }
    Node attended = attend(record, block.attention, asking, answering, cache);
    if (reach == Reach::Attention || !block.branch) {
        return attended;
    }
    const LayerSites afterY{yNorm, yGain, yBias};
    Node joined =
        joinStream(record, {{outputNorm, outputGain, outputBias}, {scaledOutput, outputScale}, y, afterY},
                   *block.branch, normsFirst ? stream : asking, attended);
    if (!block.mlp) {
        return joined;
    }
    const Mlp& mlp = *block.mlp;
    const Node& read = mlp.parallel ? stream : joined;
    const Node normed =
        normalizeIf(record, read.site.kind == &y ? afterY : LayerSites{mlpInput, mlpInputGain, mlpInputBias},
                    mlp.branch.before, read);
    return joinStream(record, {{mlpNorm, mlpGain, mlpBias}, {scaledMlp, mlpScale}, z, {zNorm, zGain, zBias}},
                      mlp.branch, joined, runMlp(record, mlp, normed));
}

} // namespace miradas
