#include "core/model/assemble.h"

namespace miradas {
namespace {

struct Assembler {
    const ModelSpec& spec;
    TensorSource& tensors;

    SharedMatrix row(const std::string& name, std::int64_t size) const {
        return tensors.take(name, {size}, {size});
    }

    SharedMatrix smallTable(const std::string& name, std::int64_t rows, std::int64_t columns) const {
        return name.empty() ? SharedMatrix() : tensors.take(name + ".weight", {rows, columns}, {columns});
    }

    bool stores(const std::string& name) const { return tensors.has(name + ".weight"); }

    Linear linear(const LinearSpec& part, std::int64_t inputs, const Outputs& outputs) const {
        const TensorShape shape = part.stored == Layout::Plain ? TensorShape{inputs, outputs.stored}
                                                               : TensorShape{outputs.stored, inputs};
        return {tensors.takeWeight(part.name + ".weight", shape, part.stored, outputs),
                part.biased ? tensors.take(part.name + ".bias", {outputs.stored}, outputs) : SharedMatrix()};
    }

    std::optional<Norm> norm(const NormSpec& part, int width) const {
        if (part.name.empty()) {
            return std::nullopt;
        }
        const std::string gain = part.name + ".weight";
        return Norm{part.operation,
                    part.fromOne
                        ? SharedMatrix(Matrix(tensors.takeNow(gain, {width}, {width}).view().array() + 1))
                        : row(gain, width),
                    part.operation.centred ? row(part.name + ".bias", width) : SharedMatrix()};
    }

    Branch branch(const BranchSpec& part) const {
        return {norm(part.before, spec.width), norm(part.afterBranch, spec.width),
                part.scale.empty() ? SharedMatrix() : row(part.scale, spec.width),
                norm(part.afterSum, spec.width)};
    }

    /// Q, K or V, by its number.
    Linear projection(const AttentionSpec& part, int which) const {
        const std::int64_t width = part.sizes.width;
        const std::int64_t queries = width * part.sizes.heads;
        const std::int64_t keys = width * part.sizes.keyValueHeads;
        const std::int64_t own = which == 0 ? queries : keys;
        switch (part.packing) {
        case Packing::SideBySide:
            return linear(part.query, spec.width,
                          {queries + 2 * keys, own, which == 0 ? 0 : queries + (which - 1) * keys});
        case Packing::ByHead:
            return linear(part.query, spec.width, {3 * queries, queries, which * width, width, 3 * width});
        case Packing::Separate: break;
        }
        return linear(which == 0 ? part.query : which == 1 ? part.key : part.value, spec.width, {own});
    }

    Block block(const AttentionSpec& part, Stack stack) const {
        Block made{
            {.query = projection(part, 0),
             .key = projection(part, 1),
             .value = projection(part, 2),
             .output = linear(part.output, std::int64_t{part.sizes.heads} * part.sizes.width, {spec.width}),
             .heads = part.sizes.heads,
             .divisor = part.divisor,
             .queryNorm = norm(part.queryNorm, part.sizes.width),
             .keyNorm = norm(part.keyNorm, part.sizes.width),
             .cap = part.cap},
            branch(part.branch),
            std::nullopt,
            part.mask};
        if (!part.frequencies.empty()) {
            made.attention.rotation = {.frequencies = part.frequencies, .headWidth = part.sizes.width};
        }
        if (stack == Stack::Decoder) {
            made.rules.push_back({MaskKind::Causal});
        }
        return made;
    }

    Mlp mlp(const MlpSpec& part) const {
        return {linear(part.up, spec.width, {part.hiddenWidth}),
                part.gate.name.empty() ? std::nullopt
                                       : std::optional(linear(part.gate, spec.width, {part.hiddenWidth})),
                {part.activation},
                linear(part.down, part.hiddenWidth, {spec.width}),
                branch(part.branch),
                part.parallel};
    }

    std::string tokensName(const TextInputSpec& part) const {
        const auto found = std::ranges::find_if(part.tokens, std::bind_front(&Assembler::stores, this));
        return (found != part.tokens.end() ? *found : part.tokens.back()) + ".weight";
    }

    Embedding embedding(const TextInputSpec& part, const Model& /*model*/) const {
        return {.tokens = tensors.takeTable(tokensName(part), {part.vocabulary, spec.width}),
                .tokenScale = part.tokenScale,
                .positions =
                    part.sinusoids && !stores(part.positions)
                        ? SharedMatrix(sinusoids(0, std::min(spec.positions, maxTokens), spec.width,
                                                 SinusoidOrder::SinesFirst))
                        : smallTable(part.positions, part.unusedPositions + spec.positions, spec.width)
                              .rowsBetween(part.unusedPositions, part.unusedPositions + spec.positions),
                .paddingId = spec.paddingId,
                .types = smallTable(part.types, part.typeCount, spec.width),
                .norm = norm(part.norm, spec.width)};
    }

    Embedding embedding(const PatchInputSpec& part, const Model& model) const {
        const ImageFormat& image = model.image.value();
        const int width = spec.width;
        const int side = part.storedSide > 0 ? part.storedSide : image.patchesPerSide();
        return {.tokens = tensors.take(part.classToken, {1, 1, width}, {width}),
                .patches = Linear{tensors.takeWeight(part.projection + ".weight",
                                                     {width, 3, image.patchSide, image.patchSide},
                                                     Layout::Transposed, {width}),
                                  row(part.projection + ".bias", width)},
                .positions = stretchedPositions(
                    tensors.takeNow(part.positions, {1, 1 + 1LL * side * side, width}, {width}), side,
                    image.patchesPerSide())};
    }

    Embedding embedding(const SoundInputSpec& part, const Model& /*model*/) const {
        Embedding made{.positions = smallTable(part.positions, part.frames, spec.width)};
        for (const std::string& name : part.convolutions) {
            const int inputs = made.convolutions.empty() ? part.bands : spec.width;
            made.convolutions.push_back({tensors.takeWeight(name + ".weight", {spec.width, inputs, 3},
                                                            Layout::Transposed, {spec.width}),
                                         row(name + ".bias", spec.width)});
        }
        return made;
    }

    Tower tower(const TowerSpec& part, Stack stack, const Model& model) const {
        Tower made;
        if (part.layers == 0) {
            return made;
        }
        for (int index = 0; index < part.layers; ++index) {
            const LayerSpec layer = part.layer(index);
            made.blocks.push_back(block(layer.attention, stack));
            if (layer.cross) {
                made.crossBlocks.push_back(block(*layer.cross, Stack::Cross));
            }
            (layer.cross ? made.crossBlocks : made.blocks).back().mlp = mlp(layer.mlp);
        }
        if (const std::string surplus = part.layer(part.layers).attention.query.name; stores(surplus)) {
            fail(ModelProblem::Inconsistent, "config.json", surplus + ".weight");
        }
        made.embedding = std::visit([&](const auto& input) { return embedding(input, model); }, part.input);
        if (const RelativeBiasSpec& bias = part.relativeBias; !bias.name.empty()) {
            made.relativeBias = {smallTable(bias.name, bias.buckets, made.blocks.front().attention.heads),
                                 bias.farthest, stack == Stack::Encoder};
        }
        made.finalNorm = norm(part.finalNorm, spec.width);
        return made;
    }

    /// `tiedTable` stands in for a weight that is not stored; it may be empty.
    std::optional<PredictionHead> head(const HeadSpec& part, int outputs,
                                       const Weights& tiedTable = {}) const {
        const auto weight = std::ranges::find_if(part.weights, std::bind_front(&Assembler::stores, this));
        const bool transforms = !part.transform.name.empty();
        if ((weight == part.weights.end() && tiedTable.empty()) ||
            (transforms && !stores(part.transform.name))) {
            return std::nullopt;
        }
        PredictionHead made{.scale = {part.divisor},
                            .table = weight != part.weights.end()
                                         ? tensors.takeTable(*weight + ".weight", {outputs, spec.width})
                                         : tiedTable,
                            .cap = part.cap};
        if (const auto bias =
                std::ranges::find_if(part.biases, std::bind_front(&TensorSource::has, &tensors));
            bias != part.biases.end()) {
            // Marian stores its bias as a matrix of one row.
            made.bias = tensors.dimensionsOf(*bias) == 2 ? tensors.take(*bias, {1, outputs}, {outputs})
                                                         : row(*bias, outputs);
        }
        if (transforms) {
            made.transform = {linear(part.transform, spec.width, {spec.width}),
                              {part.activation},
                              norm(part.norm, spec.width)};
        }
        return made;
    }
};

} // namespace

void assemble(Model& model, const ModelSpec& spec, TensorSource& tensors, Answers task) {
    const Assembler assembler{spec, tensors};
    model.encoder = assembler.tower(spec.encoder, Stack::Encoder, model);
    model.decoder = assembler.tower(spec.decoder, Stack::Decoder, model);
    const Weights& tokens = model.tower(model.stacks().back()).embedding.tokens;
    if (spec.tasks.contains(task) && !model.labels.empty()) {
        model.head = assembler.head(spec.tasks.at(task), std::ssize(model.labels));
    }
    if (model.head) {
        model.head->answers = task;
    } else if (model.modality != Modality::Image && task == Answers::Tokens) {
        // Some checkpoints store a tied table twice, which would be a fifth of a small model's memory.
        HeadSpec head = spec.head;
        const std::string table = assembler.tokensName(
            std::get<TextInputSpec>((spec.decoder.layers > 0 ? spec.decoder : spec.encoder).input));
        std::erase_if(head.weights, [&](const std::string& name) {
            return head.tied && assembler.stores(name) && tensors.areCopies(name + ".weight", table);
        });
        model.head = assembler.head(head, tokens.rows(), head.tied ? tokens : Weights());
    }
}

} // namespace miradas
