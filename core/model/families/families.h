#pragma once

#include "core/model/files/model_config.h"
#include "core/model/model.h"

#include <span>
#include <string_view>

namespace miradas {

// A family is the names of its tensors and a function that reads its config.json. Names leave out `.weight`
// and `.bias`, and an empty one is a part that the family lacks.

struct AttentionNames {
    std::string query; ///< If `key` is empty, this holds Q, K and V side by side.
    std::string key;
    std::string value;
    std::string output;
    std::string norm;
};

struct MlpNames {
    std::string up;
    std::string down;
    std::string norm;
    std::string gate;    ///< Of a gated MLP.
    std::string gatedUp; ///< What `up` is called in a gated MLP.
};

struct TowerNames {
    std::vector<std::string> tokens; ///< The first of these that the checkpoint has.
    std::string positions;
    std::string types;
    std::string embeddingNorm;
    std::string relativeBias;
    std::string layer; ///< Followed by the layer's number, a dot, and one of the next three.
    AttentionNames attention;
    AttentionNames cross;
    MlpNames mlp;
    std::string finalNorm;
};

/// `classToken` and `positions` are whole names.
struct PatchNames {
    std::string projection;
    std::string classToken;
    std::string positions;
};

struct HeadNames {
    std::string output;
    std::vector<std::string> biases; ///< Whole names; the first that the checkpoint has, if any.
    std::string transform;
    std::string transformNorm;
};

struct TowerSizes {
    int layers = 0;
    int heads = 1;
    int keyValueHeads = 1;
    int headWidth = 1;
    int hiddenWidth = 1;
    int vocabulary = 1;
};

/// What config.json says, in the same words for every family.
struct FamilySettings {
    int width = 1;
    TowerSizes encoder;
    TowerSizes decoder;
    int positions = maxTokens; ///< The context, and the rows of any table of positions.
    int types = 0;
    std::optional<int> paddingId;
    bool sinusoids = false; ///< Whether the table of positions is computed where it is not stored.
    float tokenScale = 1;
    Normalize norm;
    Activation activation = Activation::Gelu;
    std::optional<Activation> headActivation; ///< Where it is not `activation`.
    bool gated = false;
    bool projectionBias = true; ///< Of Q, K and V.
    bool outputBias = true;
    bool mlpBias = true;
    bool scalesScores = true;
    bool scalesByLayer = false;
    std::optional<double> rotationBase;
    std::optional<Llama3Scaling> rotationScaling;
    int buckets = 0;
    int farthest = 0;
    bool tied = true; ///< Whether the tokens' table is the head's weight, where that is not stored.
    float headDivisor = 1;

    std::vector<std::string> ignored; ///< Settings that are not known, and look harmless.
};

struct Family {
    std::string_view type;
    std::string_view prefix; ///< Of tensors' names in a checkpoint that has a head.
    ModelKind kind;
    NormPlace normPlace;
    Layout layout = Layout::Transposed; ///< Of the weights in the blocks, as they are stored.
    FamilySettings (*read)(const ModelConfig& config);
    TowerNames encoder;
    TowerNames decoder;
    PatchNames patches;
    HeadNames head;
};

std::span<const Family> families();

FamilySettings readGpt2Settings(const ModelConfig& config);
FamilySettings readBertSettings(const ModelConfig& config);
FamilySettings readDistilBertSettings(const ModelConfig& config);
FamilySettings readRobertaSettings(const ModelConfig& config);
FamilySettings readLlamaSettings(const ModelConfig& config);
FamilySettings readQwen2Settings(const ModelConfig& config);
FamilySettings readT5Settings(const ModelConfig& config);
FamilySettings readMarianSettings(const ModelConfig& config);
FamilySettings readVitSettings(const ModelConfig& config);

/// From an image model's config.json and preprocessor_config.json.
ImageFormat readImageFormat(const ModelConfig& config, const ModelConfig& preprocessor);

} // namespace miradas
