#include "core/model/load.h"

#include "core/model/assemble.h"
#include "core/model/files/checkpoint.h"
#include "core/model/files/unread_settings.h"
#include "core/model/inputs/image_format.h"
#include "core/model/inputs/speech_settings.h"

#include <nlohmann/json.hpp>

namespace miradas {
namespace {

const Family& familyOf(const ModelConfig& config) {
    const std::string type = config.text("model_type");
    std::string known;
    for (const Family& family : families()) {
        if (family.type == type) {
            return family;
        }
        known += (known.empty() ? "" : ", ") + std::string(family.type);
    }
    fail(ModelProblem::UnsupportedArchitecture, type.substr(0, 80), known);
}

std::vector<std::string> classLabels(const ModelConfig& config) {
    // transformers leaves out the labels that it would have made up.
    const bool named = config.has("id2label");
    const ModelConfig names = config.section("id2label");
    std::vector<std::string> labels(named ? config.find("id2label")->size() : config.count("num_labels", 2));
    for (std::size_t id = 0; id < labels.size(); ++id) {
        labels[id] = named ? names.text(std::to_string(id)) : "LABEL_" + std::to_string(id);
    }
    return labels == std::vector<std::string>{"LABEL_0"} ? std::vector<std::string>{"score"} : labels;
}

/// Tensors' names do not tell a tagger from a classifier, so this goes by the class that saved them.
Answers taskOf(const ModelConfig& config) {
    const std::string classes = config.has("architectures") ? config.find("architectures")->dump() : "";
    for (const auto& [name, task] : {std::pair{"ForSequenceClassification", Answers::Class},
                                     {"ForTokenClassification", Answers::Tags},
                                     {"ForQuestionAnswering", Answers::Span}}) {
        if (classes.contains(name)) {
            return task;
        }
    }
    return Answers::Tokens;
}

/// Refuses an adapter, which holds only what it changes in another model's weights.
ModelConfig configIn(const std::filesystem::path& folder) {
    const auto has = [&](const char* name) {
        std::error_code unreadable; // Reading config.json gives the cause.
        return std::filesystem::exists(folder / name, unreadable);
    };
    if (has("adapter_config.json") && !has("model.safetensors") && !has("model.safetensors.index.json")) {
        fail(ModelProblem::OnlyAdapter, folder.string());
    }
    return ModelConfig(folder / "config.json");
}

/// As the classification pipelines of transformers read them.
PredictionHead::Reading readingOfClasses(const ModelConfig& config, std::size_t classes) {
    using enum PredictionHead::Reading;
    const std::string problem = config.text("problem_type", "");
    return problem == "regression"                                   ? Amounts
           : problem == "multi_label_classification" || classes == 1 ? Independent
                                                                     : Rivals;
}

/// A model without its weights, and how to build the rest.
std::pair<Model, ModelSpec> outlineOf(const ModelConfig& config) {
    const Family& family = familyOf(config);
    config.allowOnly("quantization_config", nullptr);
    config.allowOnly("pruned_heads", nlohmann::json::object());
    config.allowOnly("add_cross_attention", false);
    config.allowOnly("tie_encoder_decoder", false);
    config.allowOnly("is_encoder_decoder", family.topology == Topology::EncoderDecoder);
    config.allowOnly("is_causal", family.topology != Topology::Encoder);
    ModelSpec spec = family.describe(config);
    spec.head.tied = config.flag("tie_word_embeddings", spec.head.tied);

    Model model{.type = std::string(family.type),
                .topology = family.topology,
                .modality = family.modality,
                .contextLimit = std::min(maxTokens, spec.positions - (spec.paddingId.value_or(-1) + 1)),
                .ignoredSettings = vetUnreadSettings(config)};
    if (family.topology == Topology::EncoderDecoder) {
        model.startId = config.count("decoder_start_token_id", config.count("pad_token_id", 0, 0), 0);
    }
    model.endIds = config.ids("eos_token_id");
    model.prompt = spec.prompt;
    // A published Marian may not write its padding, which is also its start.
    if (config.has("bad_words_ids") &&
        *config.find("bad_words_ids") == nlohmann::json::array({{model.startId}})) {
        model.unwritten = {model.startId};
    }
    return {model, spec};
}

} // namespace

Model loadModel(const std::filesystem::path& folder, const Job& job, Tables tables) {
    const ModelConfig config = configIn(folder);
    auto [model, spec] = outlineOf(config);
    const Answers task = model.modality == Modality::Image ? Answers::Class : taskOf(config);
    if (model.modality != Modality::Text) {
        const ModelConfig preprocessor(folder / "preprocessor_config.json");
        if (const auto* patches = std::get_if<PatchInputSpec>(&spec.encoder.input)) {
            model.image = readImageFormat(config, preprocessor, patches->storedSide > 0);
        } else {
            readSpeechSettings(model, std::get<SoundInputSpec>(spec.encoder.input), preprocessor,
                               ModelConfig(folder / "generation_config.json"));
        }
        std::ranges::copy(vetUnreadSettings(preprocessor), std::back_inserter(model.ignoredSettings));
    }
    if (spec.tasks.contains(task)) {
        model.labels = task == Answers::Span ? std::vector<std::string>{"start", "end"} : classLabels(config);
    }
    const auto checkpoint = std::make_shared<Checkpoint>(folder, tensorPrefix(config));
    assemble(model, spec, *checkpoint, task);
    if (model.answers() == Answers::Class) {
        model.head->reading = readingOfClasses(config, model.labels.size());
    }
    checkpoint->read(job, tables == Tables::AtOnce);
    if (tables == Tables::OnDemand) {
        model.readTables = std::bind_front(&Checkpoint::readTables, checkpoint);
    }
    return model;
}

Model readOutline(const std::filesystem::path& folder) {
    return outlineOf(configIn(folder)).first;
}

void requireSupported(std::string_view configJson) {
    outlineOf(ModelConfig("config.json", configJson));
}

Model assembleModel(const ModelConfig& config, TensorSource& tensors) {
    auto [model, spec] = outlineOf(config);
    if (model.modality != Modality::Text) {
        config.unsupported("model_type");
    }
    assemble(model, spec, tensors);
    return model;
}

std::string_view tensorPrefix(const ModelConfig& config) {
    return familyOf(config).prefix;
}

} // namespace miradas
