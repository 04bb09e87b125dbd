#include "core/model/forward.h"

#include "core/attention/tape.h"
#include "core/model/memory.h"

#include <algorithm>

namespace miradas {
namespace {

SharedMatrix rowsBetween(const SharedMatrix& matrix, int first, int end) {
    return matrix.empty() ? matrix : matrix.block(first, 0, end - first, matrix.columns());
}

/// The model's own mask joined with the extra one.
SharedMatrix maskOfStack(const Model& model, const ModelPass& pass, Stack stack) {
    const int queries = queryCount(model, pass.input, stack);
    const int keys = queryCount(model, pass.input, stack == Stack::Cross ? Stack::Encoder : stack);
    SharedMatrix own;
    if (stack == Stack::Decoder) {
        Matrix diagonals = Matrix::Constant(1, 2 * queries - 1, blocked);
        diagonals.leftCols(queries).setZero();
        own = SharedMatrix::fromDiagonals(std::move(diagonals), queries);
    }
    const SharedMatrix extra =
        pass.interventions.mask ? pass.interventions.mask(stack, queries, keys) : SharedMatrix();
    if (extra.empty()) {
        return own;
    }
    Matrix joined = own.empty() ? Matrix::Zero(queries, keys) : Matrix(own.view());
    const int rows = std::min(queries, extra.rows());
    const int columns = std::min(keys, extra.columns());
    add(extra.view().topLeftCorner(rows, columns), joined.topLeftCorner(rows, columns));
    return SharedMatrix(std::move(joined));
}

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
    const SharedMatrix& mask = pass.stacks.at(stack).mask;
    block.attention.mask = rowsBetween(mask, first, mask.rows());
    block.attention.scoreBias = std::move(bias);
    block.attention.sentences = sentencesOf(model, pass.input, stack);
    if (block.attention.rotation) {
        block.attention.rotation->firstPosition = first;
    }
    for (const HeadAddress& off : pass.interventions.headsOff) {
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
           earlier.interventions.headsOff == pass.interventions.headsOff &&
           earlier.stacks.at(Stack::Encoder).mask == pass.stacks.at(Stack::Encoder).mask;
}

/// How many of the decoder's leading tokens come out the same in both passes; never the last one.
int reusableTokens(const Model& model, const ModelPass& earlier, const ModelPass& pass) {
    if (!earlier.stacks.contains(Stack::Decoder) || earlier.stacks.at(Stack::Decoder).caches.empty() ||
        earlier.interventions.headsOff != pass.interventions.headsOff ||
        (model.kind == ModelKind::EncoderDecoder && !sameEncoding(earlier, pass))) {
        return 0;
    }
    const std::vector<int>& ids = queryIds(model, pass.input, Stack::Decoder);
    const auto differing = std::ranges::mismatch(ids, queryIds(model, earlier.input, Stack::Decoder)).in1;
    const int count = std::min(differing, ids.end() - 1) - ids.begin();
    if (!earlier.interventions.mask && !pass.interventions.mask) {
        return count;
    }
    const auto maskAgrees = [&](Stack stack) {
        const auto corner = [&](const ModelPass& each) {
            const SharedMatrix rows = rowsBetween(each.stacks.at(stack).mask, 0, count);
            return stack == Stack::Decoder ? rows.slice(0, count) : rows;
        };
        return !pass.stacks.contains(stack) || corner(earlier) == corner(pass);
    };
    return maskAgrees(Stack::Decoder) && maskAgrees(Stack::Cross) ? count : 0;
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
        kept.inputs.push_back(stream);
        KeyValueCache cache;
        if (first > 0) {
            const KeptStack& before = earlier.stacks.at(stack);
            kept.inputs.back() = stacked(rowsBetween(before.inputs[layer], 0, first), stream);
            cache = before.caches[layer];
            if (stack == Stack::Decoder) {
                cache = {rowsBetween(cache.keys, 0, first), rowsBetween(cache.values, 0, first)};
            }
        }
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
            kept.caches.push_back(cache);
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
    ModelPass pass{input, options.interventions};
    if (model.kind == ModelKind::EncoderDecoder && input.targetIds.empty()) {
        pass.input.targetIds = {model.startId.value_or(0)};
    }
    requireFit(model, pass.input);
    PassRunner runner{model, earlier, options, pass};
    std::uint64_t keptRows = 0;
    for (const Stack stack : model.stacks()) {
        pass.stacks[stack].mask = maskOfStack(model, pass, stack);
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
                          : stacked(rowsBetween(lastOutput(model, earlier, options.job), 0, first), added);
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
    return withFinalNorm(model.tower(stack), runBlock(block, pass.stacks.at(stack).inputs.back(),
                                                      sourceOfKeys(pass, stack), {.job = job}));
}

LayerTrace retrace(const Model& model, const ModelPass& pass, Stack stack, int layer, const Job& job,
                   bool withBlock) {
    const Block block = blockOfPass(model, pass, stack, layer, 0, biasOfStack(model, pass, stack, 0));
    LayerTrace traced{block.attention};
    const Observer observer{.job = job, .trace = &traced.trace};
    const SharedMatrix residual = layer == 0 && stack != Stack::Cross
                                      ? embed(model, pass.input, stack, 0, &traced.trace)
                                      : pass.stacks.at(stack).inputs.at(layer);
    if (withBlock) {
        runBlock(block, residual, sourceOfKeys(pass, stack), observer);
    } else {
        attend(block.attention, attentionInput(block, residual, &traced.trace), sourceOfKeys(pass, stack),
               observer);
    }
    return traced;
}

} // namespace miradas
