#pragma once

#include "core/attention/block.h"
#include "core/attention/positions.h"
#include "core/model/files/model_config.h"
#include "core/model/topology.h"
#include "core/tensor/products.h"

#include <map>
#include <variant>

namespace miradas {

// A family is one file in this folder, which turns a config.json into a `ModelSpec`, and one line in
// `families.def`. Tensors' names leave out `.weight` and `.bias`, and an empty name is a part that is not
// there. A setting that is absent falls back as it does in the family's class in transformers.

struct LinearSpec {
    std::string name;
    bool biased = true;
    Layout stored = Layout::Transposed; ///< PyTorch stores outputs × inputs.
};

/// A centred norm has a bias.
struct NormSpec {
    std::string name;
    Normalize operation;
    bool fromOne = false; ///< Whether what is stored is the gain minus 1.
};

/// See `Branch`.
struct BranchSpec {
    NormSpec before;
    NormSpec afterBranch;
    std::string scale; ///< A whole name.
    NormSpec afterSum;
};

struct HeadSizes {
    int heads = 1;
    int keyValueHeads = 1;
    int width = 1;
};

/// How Q, K and V are stored. In the last two, `query` names the one tensor that holds all three.
enum class Packing {
    Separate,
    SideBySide, ///< All of Q, then K, then V.
    ByHead,     ///< Head 1's Q, K and V, then head 2's.
};

struct AttentionSpec {
    HeadSizes sizes;
    Packing packing = Packing::Separate;
    LinearSpec query;
    LinearSpec key;
    LinearSpec value;
    LinearSpec output;
    NormSpec queryNorm;
    NormSpec keyNorm;
    std::vector<float>
        frequencies;              ///< Of RoPE; with too few for the head, it turns only the first dimensions.
    std::optional<float> divisor; ///< Of the scores, if not √d_k.
    std::optional<SoftCap> cap;
    MaskRules mask; ///< Besides being causal, which a decoder always is.
    BranchSpec branch;
};

struct MlpSpec {
    int hiddenWidth = 1;
    Activation activation = Activation::Gelu;
    LinearSpec up;
    LinearSpec gate;
    LinearSpec down;
    BranchSpec branch;
    bool parallel = false;
};

struct LayerSpec {
    AttentionSpec attention;
    std::optional<AttentionSpec> cross;
    MlpSpec mlp;
};

struct TextInputSpec {
    std::vector<std::string> tokens; ///< The first of these that the checkpoint has.
    int vocabulary = 1;
    float tokenScale = 1;
    std::string positions;
    int unusedPositions = 0; ///< Rows at the top of their table.
    bool sinusoids = false;  ///< Whether the positions are computed where they are not stored.
    std::string types;
    int typeCount = 0;
    NormSpec norm;
};

/// `classToken` and `positions` are whole names.
struct PatchInputSpec {
    std::string projection;
    std::string classToken;
    std::string positions;
    int storedSide = 0; ///< Of the grid of positions, if it is stretched to fit the patches.
};

/// Two convolutions over a spectrogram's frames, the second of which halves their number.
struct SoundInputSpec {
    std::array<std::string, 2> convolutions;
    int bands = 0;
    std::string positions;
    int frames = 0; ///< After the convolutions.
};

struct RelativeBiasSpec {
    std::string name;
    int buckets = 0;
    int farthest = 0;
};

struct TowerSpec {
    std::variant<TextInputSpec, PatchInputSpec, SoundInputSpec> input;
    int layers = 0;
    std::function<LayerSpec(int layer)> layer;
    RelativeBiasSpec relativeBias;
    NormSpec finalNorm;
};

struct HeadSpec {
    std::vector<std::string> weights; ///< The first of these that the checkpoint has.
    std::vector<std::string> biases;  ///< Whole names; likewise, if it has any.
    bool tied = true; ///< Whether the tokens' table stands in for a weight that is not stored.
    float divisor = 1;
    LinearSpec transform;
    Activation activation = Activation::Gelu;
    NormSpec norm;
    std::optional<SoftCap> cap;
};

/// One linear layer of that name, after any transform.
inline HeadSpec taskHead(const std::string& name, const std::string& transform = {},
                         Activation activation = Activation::Tanh) {
    return {
        .weights = {name}, .biases = {name + ".bias"}, .transform = {transform}, .activation = activation};
}

struct ModelSpec {
    int width = 1;
    int positions = maxTokens;    ///< The context, and the rows of any table of positions.
    std::optional<int> paddingId; ///< See `Embedding`.
    TowerSpec encoder;
    TowerSpec decoder;
    HeadSpec head;                     ///< The one that predicts tokens.
    std::map<Answers, HeadSpec> tasks; ///< Those that it may have been fine-tuned with.
    std::vector<int> prompt;           ///< See `Model`.
};

struct Family {
    std::string_view type;   ///< The `model_type` of config.json.
    std::string_view prefix; ///< Of tensors' names in a checkpoint that has a head.
    Topology topology;
    Modality modality;
    /// It refuses, with `allowOnly`, each setting that would change the numbers and is not implemented.
    ModelSpec (*describe)(const ModelConfig& config);
};

std::span<const Family> families();

#define MIRADAS_FAMILY(name) Family name##Family();
#include "core/model/families/families.def"
#undef MIRADAS_FAMILY

} // namespace miradas
