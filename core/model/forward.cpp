#include "core/model/forward.h"

#include "core/base/memory.h"
#include "core/graph/interventions/zero.h"
#include "core/model/layer_run.h"

namespace miradas {
namespace {

bool sameEncoding(const Activations& earlier, const Activations& pass) {
    return !earlier.encoded.empty() && earlier.input.ids == pass.input.ids &&
           earlier.input.types == pass.input.types && earlier.input.patches == pass.input.patches &&
           earlier.interventions == pass.interventions;
}

/// How many of the decoder's leading tokens come out the same in both passes; never the last one.
int reusableTokens(const Model& model, const Activations& earlier, const Activations& pass) {
    if (!earlier.stacks.contains(Stack::Decoder) ||
        earlier.stacks.at(Stack::Decoder).layers.front().keys.rows() == 0 ||
        earlier.interventions != pass.interventions ||
        (model.topology == Topology::EncoderDecoder && !sameEncoding(earlier, pass))) {
        return 0;
    }
    const std::vector<int>& ids = queryIds(model, pass.input, Stack::Decoder);
    const auto differing = std::ranges::mismatch(ids, queryIds(model, earlier.input, Stack::Decoder)).in1;
    return std::min(differing, ids.end() - 1) - ids.begin();
}

/// Fills in a pass, layer by layer.
struct PassRunner {
    const Model& model;
    const Activations& earlier;
    const ForwardOptions& options;
    Activations& pass;
    Node encoded;
    int layersInAll = 0;
    int layersDone = 0;

    /// The output for the tokens from `first` on.
    Node runTower(Stack stack, int first) {
        const Recorder plain{.job = {options.job.stop}, .tape = options.tape};
        std::optional<Node> stream;
        for (const LayerPlace place : layersOfTower(model, stack)) {
            stream = runLayer(place, first, stream);
        }
        return withFinalNorm(plain, model.tower(stack),
                             stream ? *stream : embed(plain, model, pass.input, stack, first, {}));
    }

    Recorder recorderAt(LayerPlace place) const {
        Recorder record{.job = {options.job.stop},
                        .tape = options.tape,
                        .interventions = interventionsAt(pass.interventions, place)};
        if (options.onWeights) {
            record.onWeights = [this, place](int head, const MatrixView& weights) {
                options.onWeights({place.stack, place.layer, head}, weights);
            };
        }
        return record;
    }

    /// From each layer's kept input, which is a quarter of the work of running it.
    void weighEncoderAgain() const {
        for (const LayerPlace place : layersOfTower(model, Stack::Encoder)) {
            runBlock(recorderAt(place), blockFor(model, pass.input, place),
                     {pass.stacks.at(place.stack).layers[place.layer].input.whole()}, {}, nullptr,
                     Reach::Weights);
            if (options.onLayer) {
                options.onLayer(place.stack, place.layer);
            }
        }
    }

    /// Without a `stream`, it begins with the embedding.
    Node runLayer(LayerPlace place, int first, const std::optional<Node>& stream) {
        options.job.report(static_cast<float>(layersDone++) / static_cast<float>(layersInAll));
        const bool last = layersDone == layersInAll;
        const bool cross = place.stack == Stack::Cross;
        Block block = blockFor(model, pass.input, place);
        if (first > 0 && !cross) {
            block.attention =
                forNewTokens(std::move(block.attention), first, queryCount(model, pass.input, place.stack));
        }
        Recorder record = recorderAt(place);
        if (last && options.lastLayer != nullptr) {
            *options.lastLayer = {.attention = block.attention, .interventions = record.interventions};
            record.trace = &options.lastLayer->trace;
        }
        const Node input = stream ? record.adopt(block.input(), *stream)
                                  : embed(record, model, pass.input, place.stack, first, block.input());

        KeptStack& kept = pass.stacks.at(place.stack);
        kept.reused = first;
        const KeptLayer before = first > 0 ? earlier.stacks.at(place.stack).layers[place.layer] : KeptLayer();
        KeptLayer& now = kept.layers.emplace_back(before.input.continued(first, input.values));
        const int known = cross ? before.keys.rows() : first;
        KeyValueCache cache{before.keys.top(known), before.values.top(known)};
        const bool keepsCache = options.keepCache && place.stack != Stack::Encoder;
        const Node unseen =
            cross && known > 0 ? Node{encoded.values.matrix().rowsBetween(known, known)} : encoded;

        Node result = runBlock(record, block, input, sourceFor(place, unseen),
                               keepsCache || first > 0 ? &cache : nullptr,
                               last && options.mapsOnly ? Reach::Weights : Reach::Block);
        if (keepsCache) {
            now.keys = before.keys.continued(known, cache.keys.rowsBetween(known, cache.keys.rows()));
            now.values = before.values.continued(known, cache.values.rowsBetween(known, cache.values.rows()));
        }
        if (options.onLayer) {
            options.onLayer(place.stack, place.layer);
        }
        return result;
    }
};

} // namespace

Interventions switchingOff(const std::set<HeadAddress>& heads) {
    Interventions all;
    for (const auto& [stack, layer, head] : heads) {
        all.push_back({stack, layer, {stages::headOutput(head), Zero()}});
    }
    return all;
}

Activations forward(const Model& model, const ModelInput& input, const ForwardOptions& options) {
    return extend(model, {}, input, options);
}

Activations extend(const Model& model, const Activations& earlier, const ModelInput& input,
                   const ForwardOptions& options) {
    Activations pass{input, options.interventions};
    if (model.topology == Topology::EncoderDecoder && input.targetIds.empty()) {
        pass.input.targetIds = {model.startId};
    }
    requireFit(model, pass.input);
    PassRunner runner{model, earlier, options, pass};
    std::uint64_t keptRows = 0;
    for (const Stack stack : model.stacks()) {
        pass.stacks[stack] = {};
        runner.layersInAll += model.layers(stack);
        keptRows += std::uint64_t{options.keepCache && stack != Stack::Encoder ? 3U : 1U} *
                    model.layers(stack) * queryCount(model, pass.input, stack);
    }
    requireMemory(keptRows * model.width() * sizeof(float));

    if (sameEncoding(earlier, pass)) {
        pass.stacks[Stack::Encoder] = earlier.stacks.at(Stack::Encoder);
        pass.stacks[Stack::Encoder].reused = earlier.encoded.rows();
        runner.encoded = {earlier.encoded};
        runner.layersDone = model.layers(Stack::Encoder);
        if (options.givesAllWeights) {
            pass.stacks[Stack::Encoder].reused = 0;
            runner.weighEncoderAgain();
        }
    } else if (model.topology == Topology::EncoderDecoder) {
        runner.encoded = runner.runTower(Stack::Encoder, 0);
    }
    pass.encoded = runner.encoded.values;
    const int first = options.givesAllWeights ? 0
                                              : reusableTokens(model, earlier, pass) / options.reuseMultiple *
                                                    options.reuseMultiple;
    const Node added = runner.runTower(model.stacks().back(), first);
    if (!options.mapsOnly) {
        pass.output = stacked(first == 0 ? SharedMatrix()
                                         : lastOutput(model, earlier, options.job).rowsBetween(0, first),
                              added.values);
        pass.outputPlace = first == 0 ? added.place : Tape::constant;
    }
    return pass;
}

} // namespace miradas
