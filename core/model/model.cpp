#include "core/model/model.h"

#include "core/model/families/families.h"
#include "core/model/files/checkpoint.h"
#include "core/model/files/unread_settings.h"
#include "core/model/memory.h"
#include "core/text/json_file.h"

#include <algorithm>
#include <cmath>

namespace miradas {
namespace {

const Family& familyNamed(const std::string& type) {
    std::string known;
    for (const Family& family : families()) {
        if (family.type == type) {
            return family;
        }
        known += (known.empty() ? "" : ", ") + std::string(family.type);
    }
    fail(ModelProblem::UnsupportedArchitecture, type.substr(0, 80), known);
}

/// Builds a model's parts from the tensors that its family names, in the shapes that its settings call for.
struct Assembler {
    const Family& family;
    const FamilySettings& settings;
    TensorSource& checkpoint;

    SharedMatrix row(const std::string& name, std::int64_t size) const {
        return checkpoint.take(name, {size}, 1);
    }

    SharedMatrix table(const std::string& name, std::int64_t rows, std::int64_t columns) const {
        return name.empty() ? SharedMatrix() : checkpoint.take(name + ".weight", {rows, columns}, rows);
    }

    Linear linear(const std::string& name, std::int64_t inputs, std::int64_t outputs, bool biased) const {
        return {checkpoint.takeWeight(name + ".weight", inputs, outputs, family.layout),
                biased ? row(name + ".bias", outputs) : SharedMatrix()};
    }

    Norm norm(const std::string& name) const {
        return {settings.norm, row(name + ".weight", settings.width),
                settings.norm.centred ? row(name + ".bias", settings.width) : SharedMatrix()};
    }

    std::optional<Norm> normIfNamed(const std::string& name) const {
        return name.empty() ? std::nullopt : std::optional(norm(name));
    }

    Block block(const std::string& stem, const AttentionNames& names, const TowerSizes& sizes,
                int layer) const {
        const int width = settings.width;
        const std::int64_t allHeads = std::int64_t{sizes.heads} * sizes.headWidth;
        const std::int64_t sharedHeads = std::int64_t{sizes.keyValueHeads} * sizes.headWidth;
        Attention attention{.output = linear(stem + names.output, allHeads, width, settings.outputBias),
                            .heads = sizes.heads};
        if (names.key.empty()) {
            const Linear joint = linear(stem + names.query, width, 3 * allHeads, true);
            int first = 0;
            for (Linear* part : {&attention.query, &attention.key, &attention.value}) {
                *part = {joint.weight.slice(first, allHeads), joint.bias.slice(first, allHeads)};
                first += allHeads;
            }
        } else {
            attention.query = linear(stem + names.query, width, allHeads, settings.projectionBias);
            attention.key = linear(stem + names.key, width, sharedHeads, settings.projectionBias);
            attention.value = linear(stem + names.value, width, sharedHeads, settings.projectionBias);
        }
        if (!settings.scalesScores || settings.scalesByLayer) {
            attention.divisor = (settings.scalesScores ? std::sqrt(static_cast<float>(sizes.headWidth)) : 1) *
                                static_cast<float>(settings.scalesByLayer ? layer + 1 : 1);
        }
        if (settings.rotationBase) {
            attention.rotation = {
                rotationFrequencies(sizes.headWidth, *settings.rotationBase, settings.rotationScaling)};
        }
        return {attention, norm(stem + names.norm), std::nullopt, family.normPlace};
    }

    Mlp mlp(const std::string& stem, const MlpNames& names, int hiddenWidth) const {
        const auto widening = [&](const std::string& name) {
            return linear(stem + name, settings.width, hiddenWidth, settings.mlpBias);
        };
        return {widening(settings.gated ? names.gatedUp : names.up),
                settings.gated ? std::optional(widening(names.gate)) : std::nullopt,
                {settings.activation},
                linear(stem + names.down, hiddenWidth, settings.width, settings.mlpBias),
                norm(stem + names.norm)};
    }

    Embedding tokenEmbedding(const TowerNames& names, int vocabulary) const {
        const auto stored = [&](const std::string& name) { return checkpoint.has(name + ".weight"); };
        const auto tokens = std::ranges::find_if(names.tokens, stored);
        const int width = settings.width;
        return {
            .tokens = table(tokens != names.tokens.end() ? *tokens : names.tokens.back(), vocabulary, width),
            .tokenScale = settings.tokenScale,
            .positions = settings.sinusoids && !stored(names.positions)
                             ? SharedMatrix(splitSinusoids(std::min(settings.positions, maxTokens), width))
                             : table(names.positions, settings.positions, width),
            .paddingId = settings.paddingId,
            .types = table(names.types, settings.types, width),
            .norm = normIfNamed(names.embeddingNorm)};
    }

    Embedding patchEmbedding(const ImageFormat& image) const {
        const PatchNames& names = family.patches;
        const int width = settings.width;
        const int tokens = 1 + image.patchesPerSide() * image.patchesPerSide();
        const SharedMatrix kernel = checkpoint.take(names.projection + ".weight",
                                                    {width, 3, image.patchSide, image.patchSide}, width);
        return {.tokens = checkpoint.take(names.classToken, {1, 1, width}, 1),
                .patches = Linear{kernel, row(names.projection + ".bias", width), Layout::Transposed},
                .positions = checkpoint.take(names.positions, {1, tokens, width}, tokens)};
    }

    Tower tower(Stack stack, const std::optional<ImageFormat>& image) const {
        const TowerNames& names = stack == Stack::Encoder ? family.encoder : family.decoder;
        const TowerSizes& sizes = stack == Stack::Encoder ? settings.encoder : settings.decoder;
        Tower tower;
        if (sizes.layers == 0) {
            return tower;
        }
        const bool crosses = !names.cross.query.empty();
        for (int layer = 0; layer < sizes.layers; ++layer) {
            const std::string stem = names.layer + std::to_string(layer) + ".";
            tower.blocks.push_back(block(stem, names.attention, sizes, layer));
            if (crosses) {
                tower.crossBlocks.push_back(block(stem, names.cross, sizes, layer));
            }
            (crosses ? tower.crossBlocks : tower.blocks).back().mlp = mlp(stem, names.mlp, sizes.hiddenWidth);
        }
        const std::string surplus =
            names.layer + std::to_string(sizes.layers) + "." + names.attention.query + ".weight";
        if (checkpoint.has(surplus)) {
            fail(ModelProblem::Inconsistent, "config.json", surplus);
        }
        tower.embedding = image ? patchEmbedding(*image) : tokenEmbedding(names, sizes.vocabulary);
        if (!names.relativeBias.empty()) {
            tower.relativeBias = {table(names.relativeBias, settings.buckets, sizes.heads), settings.farthest,
                                  stack == Stack::Encoder};
        }
        tower.finalNorm = normIfNamed(names.finalNorm);
        return tower;
    }

    /// `tiedWeight` stands in for an output weight that is not stored; it may be empty.
    std::optional<PredictionHead> head(int outputs, const SharedMatrix& tiedWeight) const {
        const HeadNames& names = family.head;
        const bool stored = checkpoint.has(names.output + ".weight");
        const bool transforms = !names.transform.empty();
        if ((!stored && tiedWeight.empty()) || (transforms && !checkpoint.has(names.transform + ".weight"))) {
            return std::nullopt;
        }
        PredictionHead head{.scale = {settings.headDivisor},
                            .output = {stored ? table(names.output, outputs, settings.width) : tiedWeight,
                                       {},
                                       Layout::Transposed}};
        const auto bias =
            std::ranges::find_if(names.biases, [&](const auto& name) { return checkpoint.has(name); });
        if (bias != names.biases.end()) {
            // Marian stores its bias as a matrix of one row.
            head.output.bias = checkpoint.dimensionsOf(*bias) == 2 ? checkpoint.take(*bias, {1, outputs}, 1)
                                                                   : row(*bias, outputs);
        }
        if (transforms) {
            head.transform = {linear(names.transform, settings.width, settings.width, true),
                              {settings.headActivation.value_or(settings.activation)},
                              norm(names.transformNorm)};
        }
        return head;
    }
};

std::vector<std::string> classLabels(const ModelConfig& config) {
    // transformers leaves out the labels that it would have made up.
    const bool named = config.has("id2label");
    const ModelConfig names = config.section("id2label");
    std::vector<std::string> labels(named ? config.find("id2label")->size() : config.count("num_labels", 2));
    for (std::size_t id = 0; id < labels.size(); ++id) {
        labels[id] = named ? names.text(std::to_string(id)) : "LABEL_" + std::to_string(id);
    }
    return labels;
}

/// As the image-classification pipeline of transformers reads them.
PredictionHead::Reading readingOfClasses(const ModelConfig& config, std::size_t classes) {
    using enum PredictionHead::Reading;
    const std::string problem = config.text("problem_type", "");
    return problem == "regression"                                   ? Amounts
           : problem == "multi_label_classification" || classes == 1 ? Independent
                                                                     : Rivals;
}

const Family& familyOf(const ModelConfig& config) {
    return familyNamed(config.text("model_type"));
}

FamilySettings settingsOf(const ModelConfig& config) {
    const Family& family = familyOf(config);
    config.allowOnly("quantization_config", nullptr);
    config.allowOnly("pruned_heads", nlohmann::json::object());
    config.allowOnly("add_cross_attention", false);
    config.allowOnly("tie_encoder_decoder", false);
    config.allowOnly("is_encoder_decoder", family.kind == ModelKind::EncoderDecoder);
    config.allowOnly("is_causal",
                     family.kind == ModelKind::Causal || family.kind == ModelKind::EncoderDecoder);
    FamilySettings settings = family.read(config);
    settings.tied = config.flag("tie_word_embeddings", settings.tied);
    settings.ignored = vetUnreadSettings(config);
    return settings;
}

/// All but the weights.
Model outlineOf(const ModelConfig& config, const FamilySettings& settings) {
    const Family& family = familyOf(config);
    Model model{.type = std::string(family.type), .kind = family.kind, .ignoredSettings = settings.ignored};
    model.contextLimit = std::min(maxTokens, settings.positions - (settings.paddingId.value_or(-1) + 1));
    if (family.kind == ModelKind::EncoderDecoder) {
        model.startId = config.count("decoder_start_token_id", config.count("pad_token_id", 0, 0), 0);
    }
    for (const double id : config.numbers("eos_token_id")) {
        model.endIds.push_back(static_cast<int>(id));
    }
    return model;
}

Model withWeights(Model model, const ModelConfig& config, const FamilySettings& settings,
                  TensorSource& tensors) {
    const Assembler assembler{familyOf(config), settings, tensors};
    model.encoder = assembler.tower(Stack::Encoder, model.image);
    model.decoder = assembler.tower(Stack::Decoder, std::nullopt);
    const SharedMatrix& tokens = model.tower(model.stacks().back()).embedding.tokens;
    if (!model.image) {
        model.head = assembler.head(tokens.rows(), settings.tied ? tokens : SharedMatrix());
    } else if (!model.labels.empty()) {
        model.head = assembler.head(std::ssize(model.labels), {});
    }
    if (model.image && model.head) {
        model.head->reading = readingOfClasses(config, model.labels.size());
    }
    keepFreedMemory();
    return model;
}

} // namespace

std::vector<Stack> Model::stacks() const {
    std::vector<Stack> present{Stack::Encoder, Stack::Decoder, Stack::Cross};
    std::erase_if(present, [&](Stack stack) { return layers(stack) == 0; });
    return present;
}

Model assembleModel(const ModelConfig& config, TensorSource& tensors) {
    const FamilySettings settings = settingsOf(config);
    if (familyOf(config).kind == ModelKind::Image) {
        config.unsupported("model_type");
    }
    return withWeights(outlineOf(config, settings), config, settings, tensors);
}

std::string_view tensorPrefix(const ModelConfig& config) {
    return familyOf(config).prefix;
}

Model readOutline(const std::filesystem::path& folder) {
    const ModelConfig config(folder / "config.json");
    return outlineOf(config, settingsOf(config));
}

Model loadModel(const std::filesystem::path& folder, const Job& job) {
    const ModelConfig config(folder / "config.json");
    const FamilySettings settings = settingsOf(config);
    Model model = outlineOf(config, settings);
    if (model.kind == ModelKind::Image) {
        const ModelConfig preprocessor(folder / "preprocessor_config.json");
        model.image = readImageFormat(config, preprocessor);
        std::ranges::copy(vetUnreadSettings(preprocessor), std::back_inserter(model.ignoredSettings));
        model.labels = classLabels(config);
    }
    Checkpoint checkpoint(folder, tensorPrefix(config));
    model = withWeights(std::move(model), config, settings, checkpoint);
    checkpoint.read(job);
    return model;
}

void requireSupported(std::string_view configJson) {
    settingsOf(ModelConfig("config.json", configJson));
}

} // namespace miradas
