#include "core/model/token_path.h"

#include "core/attention/stages.h"
#include "core/tensor/products.h"

namespace miradas {
namespace {

/// A decoder's layer for one token, whose row is then the only one.
Trace traceFromCache(const Model& model, const Activations& pass, LayerPlace place, int token,
                     const Job& job) {
    const KeptLayer& kept = pass.stacks.at(place.stack).layers.at(place.layer);
    const bool cross = place.stack == Stack::Cross;
    const int known = cross ? kept.keys.rows() : token;
    Block block = blockFor(model, pass.input, place);
    if (!cross) {
        block.attention = forNewTokens(std::move(block.attention), token, token + 1);
    }
    Trace trace;
    const Recorder record{
        .job = job, .trace = &trace, .interventions = interventionsAt(pass.interventions, place)};
    KeyValueCache cache{kept.keys.top(known), kept.values.top(known)};
    runBlock(record, block, record.adopt(block.input(), {kept.input.row(token)}),
             sourceFor(place, {pass.encoded.rowsBetween(known, known)}), &cache);
    return trace;
}

} // namespace

Matrix throughOutput(const Weights& output, int head, const MatrixView& rows) {
    Matrix written(rows.rows(), output.columns());
    multiply(rows, output.block(head * rows.cols(), 0, rows.cols(), output.columns()), written);
    return written;
}

Site streamAfter(const Block& block, bool mlp) {
    if (mlp) {
        return block.mlp->branch.afterSum ? stages::zNorm : stages::z;
    }
    return block.branch->afterSum ? stages::yNorm : stages::y;
}

LayerWrites writesAt(const Model& model, const Activations& pass, LayerPlace place, int token,
                     const Job& job) {
    const KeptLayer& kept = pass.stacks.at(place.stack).layers.at(place.layer);
    const bool cached = kept.keys.rows() > 0;
    const Trace trace = cached
                            ? traceFromCache(model, pass, place, token, {job.stop})
                            : retrace(model, pass, place.stack, place.layer, {job.stop}, Reach::Block).trace;
    const auto rowOf = [&](const StageId& stage) { // A copy, which lets go of the other rows.
        return SharedMatrix(Matrix(trace.at(stage).values.view().row(cached ? 0 : token)));
    };
    const Block& block = model.blocks(place.stack)[place.layer];
    LayerWrites writes{place, kept.input.row(token), Matrix(block.attention.heads, model.width()),
                       rowOf(stages::output), rowOf(streamAfter(block, false))};
    for (int head = 0; head < block.attention.heads; ++head) {
        writes.heads.row(head) =
            throughOutput(block.attention.output.weight, head, rowOf(stages::headOutput(head)).view());
    }
    if (block.mlp) {
        writes.neurons = rowOf(stages::mlpActivated);
        writes.mlp = rowOf(stages::mlpOutput);
    }
    writes.output = rowOf(streamAfter(block, block.mlp.has_value()));
    return writes;
}

std::vector<LayerWrites> pathOfToken(const Model& model, const Activations& pass, Stack stack, int token,
                                     const Job& job) {
    const std::vector<LayerPlace> places = layersOfTower(model, stack);
    std::vector<LayerWrites> path;
    for (const LayerPlace place : places) {
        job.report(static_cast<float>(path.size()) / static_cast<float>(places.size()));
        path.push_back(writesAt(model, pass, place, token, job));
    }
    return path;
}

Activations firstTokensOf(const Model& model, Activations pass, int count) {
    (model.topology == Topology::Decoder ? pass.input.ids : pass.input.targetIds).resize(count);
    for (const LayerPlace place : layersOfTower(model, Stack::Decoder)) {
        KeptRows& input = pass.stacks.at(place.stack).layers.at(place.layer).input;
        input = input.rows() > count ? input.continued(count, {}) : input;
    }
    pass.output = pass.output.rowsBetween(0, count);
    return pass;
}

} // namespace miradas
