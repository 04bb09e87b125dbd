#include "core/model/layer_run.h"

namespace miradas {
namespace {

/// Copies of one pass, one under another.
struct CopiesRunner {
    const Model& model;
    const Activations& pass;
    std::span<const Interventions> copies;
    const Job& job;

    int count() const { return static_cast<int>(copies.size()); }

    Node repeated(const SharedMatrix& rows) const {
        return {count() == 1 ? rows : SharedMatrix(rows.view().replicate(count(), 1))};
    }

    Recorder recorderAt(LayerPlace place) const {
        Recorder record{
            .job = job, .interventions = interventionsAt(pass.interventions, place), .copies = count()};
        for (int copy = 0; copy < count(); ++copy) {
            for (Intervention& intervention : interventionsAt(copies[copy], place)) {
                intervention.copy = count() == 1 ? Intervention::everyCopy : copy;
                record.interventions.push_back(std::move(intervention));
            }
        }
        return record;
    }

    Block blockAt(LayerPlace place) const {
        Block block = blockFor(model, pass.input, place);
        const int queries = queryCount(model, pass.input, place.stack);
        const int keys = place.stack == Stack::Cross ? pass.encoded.rows() : queries;
        for (int copy = 0; count() > 1 && copy < count(); ++copy) {
            block.attention.sentences.push_back({copy * queries, queries, copy * keys, keys});
        }
        if (block.attention.rotation) {
            block.attention.rotation->period = queries;
        }
        return block;
    }

    /// The output of a tower, from that layer on.
    Node runFrom(LayerPlace first, const Node& encoded) const {
        const std::vector<LayerPlace> places = layersOfTower(model, first.stack);
        Node stream = repeated(pass.stacks.at(first.stack).layers.at(first.layer).input.whole());
        for (auto place = std::ranges::find(places, first); place != places.end(); ++place) {
            const Recorder record = recorderAt(*place);
            const Block block = blockAt(*place);
            stream = runBlock(record, block, record.adopt(block.input(), stream), sourceFor(*place, encoded));
        }
        return withFinalNorm({job}, model.tower(first.stack), stream);
    }
};

} // namespace

std::vector<SharedMatrix> resume(const Model& model, const Activations& pass, Stack stack, int layer,
                                 std::span<const Interventions> copies, const Job& job) {
    const CopiesRunner runner{model, pass, copies, job};
    std::vector<SharedMatrix> outputs;
    if (copies.empty()) {
        return outputs;
    }
    Node output = runner.runFrom({stack, layer}, stack == Stack::Encoder || pass.encoded.empty()
                                                     ? Node()
                                                     : runner.repeated(pass.encoded));
    if (stack == Stack::Encoder && model.topology == Topology::EncoderDecoder) {
        output = runner.runFrom(layersOfTower(model, Stack::Decoder).front(), output);
    }
    const int rows = output.values.rows() / runner.count();
    outputs.reserve(copies.size());
    for (int copy = 0; copy < runner.count(); ++copy) {
        outputs.push_back(output.values.matrix().rowsBetween(copy * rows, (copy + 1) * rows));
    }
    return outputs;
}

SharedMatrix lastOutput(const Model& model, const Activations& pass, const Job& job) {
    const Stack stack = model.stacks().back();
    return pass.output.empty()
               ? resume(model, pass, stack, model.layers(stack) - 1, std::array{Interventions()}, job).front()
               : pass.output;
}

TracedLayer retrace(const Model& model, const Activations& pass, Stack stack, int layer, const Job& job,
                    Reach reach, const Trace* earlier) {
    const LayerPlace place{stack, layer};
    const Block block = blockFor(model, pass.input, place);
    TracedLayer traced{.attention = block.attention,
                       .interventions = interventionsAt(pass.interventions, place),
                       .rules = block.rules};
    const Recorder record{.job = job,
                          .trace = &traced.trace,
                          .interventions = traced.interventions,
                          .earlier = stack == Stack::Decoder ? earlier : nullptr,
                          .reusedRows = pass.stacks.at(stack).reused};
    const Node stream =
        place == layersOfTower(model, stack).front()
            ? embed(record, model, pass.input, stack, 0, block.input())
            : record.adopt(block.input(), {pass.stacks.at(stack).layers.at(layer).input.whole()});
    runBlock(record, block, stream, sourceFor(place, {pass.encoded}), nullptr, reach);
    return traced;
}

} // namespace miradas
