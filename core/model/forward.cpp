#include "core/model/forward.h"

#include "core/attention/mask.h"
#include "core/attention/tape.h"
#include "core/model/memory.h"

#include <algorithm>

namespace miradas {
namespace {

/// T5's bias for a stack's queries from `first` on, or none.
std::vector<SharedMatrix> biasOfStack(const Model& model, const ModelPass& pass, Stack stack, int first) {
    const std::optional<RelativeBias>& bias = model.tower(stack).relativeBias;
    const int count = queryCount(model, pass.input, stack);
    return bias && stack != Stack::Cross ? scoreBiasOf(*bias, count - first, count)
                                         : std::vector<SharedMatrix>();
}

/// A layer's block as this pass runs it, for the queries from `first` on.
Block blockOfPass(const Model& model, const ModelPass& pass, Stack stack, int layer, int first,
                  std::vector<SharedMatrix> bias) {
    Block block = model.blocks(stack).at(layer);
    if (stack == Stack::Decoder) {
        const int count = queryCount(model, pass.input, stack);
        block.attention.mask = causalMask(count).rowsBetween(first, count);
    }
    block.attention.scoreBias = std::move(bias);
    block.attention.sentences = sentencesOf(model, pass.input, stack);
    if (block.attention.rotation) {
        block.attention.rotation->firstPosition = first;
    }
    for (const HeadAddress& off : pass.headsOff) {
        if (off.stack == stack && off.layer == layer) {
            block.attention.headsOff.insert(off.head);
        }
    }
    return block;
}

SharedMatrix sourceOfKeys(const ModelPass& pass, Stack stack) {
    return stack == Stack::Cross ? pass.encoded : SharedMatrix();
}

SharedMatrix withFinalNorm(const Tower& tower, const SharedMatrix& stream, Tape* tape = nullptr) {
    return tower.finalNorm ? SharedMatrix(apply(*tower.finalNorm, stream, tape)) : stream;
}

bool sameEncoding(const ModelPass& earlier, const ModelPass& pass) {
    return !earlier.encoded.empty() && earlier.input.ids == pass.input.ids &&
           earlier.headsOff == pass.headsOff;
}

/// How many of the decoder's leading tokens come out the same in both passes; never the last one.
int reusableTokens(const Model& model, const ModelPass& earlier, const ModelPass& pass) {
    if (!earlier.stacks.contains(Stack::Decoder) ||
        earlier.stacks.at(Stack::Decoder).layers.front().keys.rows() == 0 ||
        earlier.headsOff != pass.headsOff ||
        (model.kind == ModelKind::EncoderDecoder && !sameEncoding(earlier, pass))) {
        return 0;
    }
    const std::vector<int>& ids = queryIds(model, pass.input, Stack::Decoder);
    const auto differing = std::ranges::mismatch(ids, queryIds(model, earlier.input, Stack::Decoder)).in1;
    return std::min(differing, ids.end() - 1) - ids.begin();
}

/// Fills in a pass, layer by layer.
struct PassRunner {
    const Model& model;
    const ModelPass& earlier;
    const ForwardOptions& options;
    ModelPass& pass;
    int layersInAll = 0;
    int layersDone = 0;

    /// The output for the tokens from `first` on.
    SharedMatrix runTower(Stack stack, int first) {
        const Tower& tower = model.tower(stack);
        const std::vector<SharedMatrix> bias = biasOfStack(model, pass, stack, first);
        SharedMatrix stream = embed(model, pass.input, stack, first, nullptr, options.tape);
        for (int layer = 0; layer < model.layers(stack); ++layer) {
            stream = runLayer(stack, layer, first, bias, stream);
            if (!tower.crossBlocks.empty()) {
                stream = runLayer(Stack::Cross, layer, first, {}, stream);
            }
        }
        return stream.empty() ? stream : withFinalNorm(tower, stream, options.tape);
    }

    SharedMatrix runLayer(Stack stack, int layer, int first, const std::vector<SharedMatrix>& bias,
                          const SharedMatrix& stream) {
        options.job.report(static_cast<float>(layersDone++) / static_cast<float>(layersInAll));
        KeptStack& kept = pass.stacks.at(stack);
        kept.reused = first;
        const KeptLayer before = first > 0 ? earlier.stacks.at(stack).layers[layer] : KeptLayer();
        KeptLayer& now = kept.layers.emplace_back(before.input.continued(first, stream));
        const int knownKeys = stack == Stack::Cross ? before.keys.rows() : first;
        KeyValueCache cache{before.keys.top(knownKeys), before.values.top(knownKeys)};
        const bool keepsCache = options.keepCache && stack != Stack::Encoder;
        Observer observer{.job = {options.job.stop},
                          .cache = keepsCache || first > 0 ? &cache : nullptr,
                          .weightsOnly = options.mapsOnly && layersDone == layersInAll,
                          .tape = options.tape};
        if (options.onWeights) {
            observer.onWeights = std::bind_front(std::cref(options.onWeights), stack, layer);
        }
        SharedMatrix result = runBlock(blockOfPass(model, pass, stack, layer, first, bias), stream,
                                       sourceOfKeys(pass, stack), observer);
        if (keepsCache) {
            now.keys = before.keys.continued(knownKeys, cache.keys.rowsBetween(knownKeys, cache.keys.rows()));
            now.values =
                before.values.continued(knownKeys, cache.values.rowsBetween(knownKeys, cache.values.rows()));
        }
        if (options.onLayer) {
            options.onLayer(stack, layer);
        }
        return result;
    }
};

} // namespace

ModelPass forward(const Model& model, const ModelInput& input, const ForwardOptions& options) {
    return extend(model, {}, input, options);
}

ModelPass extend(const Model& model, const ModelPass& earlier, const ModelInput& input,
                 const ForwardOptions& options) {
    ModelPass pass{input, options.headsOff};
    if (model.kind == ModelKind::EncoderDecoder && input.targetIds.empty()) {
        pass.input.targetIds = {model.startId};
    }
    requireFit(model, pass.input);
    PassRunner runner{model, earlier, options, pass};
    std::uint64_t keptRows = 0;
    for (const Stack stack : model.stacks()) {
        pass.stacks[stack] = {};
        runner.layersInAll += model.layers(stack);
        keptRows += std::uint64_t{options.keepCache ? 3U : 1U} * model.layers(stack) *
                    queryCount(model, pass.input, stack);
    }
    requireMemory(keptRows * model.width() * sizeof(float));

    if (model.decoder.blocks.empty()) {
        pass.output = runner.runTower(Stack::Encoder, 0);
        return pass;
    }
    if (sameEncoding(earlier, pass)) {
        pass.stacks[Stack::Encoder] = earlier.stacks.at(Stack::Encoder);
        pass.stacks[Stack::Encoder].reused = earlier.encoded.rows();
        pass.encoded = earlier.encoded;
        runner.layersDone = model.layers(Stack::Encoder);
    } else if (model.kind == ModelKind::EncoderDecoder) {
        pass.encoded = runner.runTower(Stack::Encoder, 0);
    }
    const int first = reusableTokens(model, earlier, pass);
    const SharedMatrix added = runner.runTower(Stack::Decoder, first);
    if (!options.mapsOnly) {
        pass.output = first == 0
                          ? added
                          : stacked(lastOutput(model, earlier, options.job).rowsBetween(0, first), added);
    }
    return pass;
}

SharedMatrix lastOutput(const Model& model, const ModelPass& pass, const Job& job) {
    if (!pass.output.empty()) {
        return pass.output;
    }
    const Stack stack = model.stacks().back();
    const Block block =
        blockOfPass(model, pass, stack, model.layers(stack) - 1, 0, biasOfStack(model, pass, stack, 0));
    return withFinalNorm(model.tower(stack),
                         runBlock(block, pass.stacks.at(stack).layers.back().input.whole(),
                                  sourceOfKeys(pass, stack), {.job = job}));
}

TracedLayer retrace(const Model& model, const ModelPass& pass, Stack stack, int layer, const Job& job,
                    bool withBlock, const Trace* earlier) {
    const Block block = blockOfPass(model, pass, stack, layer, 0, biasOfStack(model, pass, stack, 0));
    TracedLayer traced{block.attention};
    const Observer observer{.job = job,
                            .trace = &traced.trace,
                            .earlier = stack == Stack::Decoder ? earlier : nullptr,
                            .reusedRows = pass.stacks.at(stack).reused};
    const SharedMatrix residual = layer == 0 && stack != Stack::Cross
                                      ? embed(model, pass.input, stack, 0, &traced.trace)
                                      : pass.stacks.at(stack).layers.at(layer).input.whole();
    if (withBlock) {
        runBlock(block, residual, sourceOfKeys(pass, stack), observer);
    } else {
        attend(block.attention, attentionInput(block, residual, &traced.trace), sourceOfKeys(pass, stack),
               observer);
    }
    return traced;
}

} // namespace miradas
