#pragma once

#include "core/attention/mask.h"
#include "core/model/forward.h"
#include "core/model/predict.h"
#include "core/training/checkpoint_file.h"

#include <cstdint>
#include <map>
#include <string>

namespace miradas {

inline constexpr int maxTextBytes = 1 << 18;
inline constexpr int minModelWidth = 2;
inline constexpr int maxModelWidth = 4096;
inline constexpr int maxHeads = 256;
inline constexpr int maxBatch = 8;
inline constexpr int maxPatchesPerSide = 32;
inline constexpr int maxPositionOffset = 10000;
inline constexpr int maxSoftCap = 1000;

/// `Model` is a checkpoint; `Maps` is a file of attention weights made elsewhere. The others are toys.
enum class WeightSource { Simple, Random, Designed, Identity, Meaning, Model, Maps };
enum class Positions { None, Sinusoidal, Learned, Rope, Alibi };
/// Whether the block around attention is shown and, in a toy, where its norms go.
enum class BlockKind { None, PreNorm, PostNorm };
/// Whether a toy's tokens are the words, the patches of the image, or the patches and then the words.
enum class Reading { Words, Patches, Both };

/// Ways to break attention on purpose.
enum class Mistake {
    None,
    NoScaling,
    WrongAxis,
    Overflow,
    InvertedMask,
    ForgottenPadding,
    LateMask,
    BlockedRow,
    FutureLeak,
    DropoutOn,
    SharedProjection,
    UnevenHeads,
};

/// The user's numbers, laid over one of a toy's matrices from its top left. What lies beyond the present
/// sizes is kept, and comes back with them.
struct Override {
    SharedMatrix table;
    std::map<std::pair<int, int>, float> cells; ///< By row and column; they win over the table.
    /// With labels, the table's rows or columns go to the tokens of those names, wherever they stand.
    std::vector<std::string> rowLabels;
    std::vector<std::string> columnLabels;

    bool operator==(const Override&) const = default;
};

/// The bytes of an image file. Copies share them.
struct ImageFile {
    std::shared_ptr<const std::string> bytes; ///< Null stands for the sample picture.

    bool operator==(const ImageFile& other) const {
        return bytes == other.bytes || (bytes && other.bytes && *bytes == *other.bytes);
    }
};

/// One channel at `sampleRate`. Copies share the samples.
struct Sound {
    std::shared_ptr<const std::vector<float>> samples; ///< Null stands for a sample sentence,
    bool english = false;                              ///< in English or in Spanish.

    bool operator==(const Sound& other) const {
        return english == other.english &&
               (samples == other.samples || (samples && other.samples && *samples == *other.samples));
    }
};

/// A model that Miradas trained, which is small enough to travel in a scene. Copies share its files.
struct CarriedCheckpoint {
    static constexpr std::array<std::string_view, 3> fileNames{"config.json", "model.safetensors",
                                                               "tokenizer.json"};

    std::shared_ptr<const std::vector<CheckpointFile>> files;

    bool operator==(const CarriedCheckpoint& other) const {
        return files == other.files || (files && other.files && *files == *other.files);
    }
};

/// What the user calls a toy's dimensions: lists with commas. Those of Keys and Values go on from head to
/// head.
struct AxisNames {
    std::string model;
    std::string key;
    std::string value;

    bool operator==(const AxisNames&) const = default;
};

/// The settings of a layer whose weights are invented or designed.
struct Toy {
    std::uint64_t seed = 0;
    int heads = 2;
    int modelWidth = 4;
    MaskRules mask;
    int keyValueHeads = 0; ///< 0 means as many as `heads`.
    Positions positions = Positions::None;
    int positionOffset = 0; ///< The position of the first token.
    bool scoreBias = false;
    bool projectionBiases = false;
    int dropoutPercent = 0;
    bool training = false; ///< Dropout acts only in training.
    std::uint64_t dropoutSeed = 0;
    std::vector<std::string> batch; ///< More sentences, padded along with `text` to one length.
    int batchItem = 0;              ///< The one on show; 0 is `text`.
    Reading reading = Reading::Words;
    int patchesPerSide = 4;
    int shuffle = 0; ///< Numbers a reordering of the tokens; 0 is none.
    Mistake mistake = Mistake::None;
    std::vector<std::string> labels; ///< The tokens of an imported X, used while a sentence spells them.
    std::map<std::string, Override> edits; ///< By the names in `editableMatrices`.

    /// The `meaning` weights have edits of their own. Those that are not in use wait here.
    std::map<std::string, Override> parkedEdits;

    int keyWidth = 0;   ///< d_k; 0 means d_model ÷ heads.
    int valueWidth = 0; ///< d_v; likewise or, if that is not whole, d_k.
    bool scales = true; ///< Whether the scores are divided by √d_k.
    AxisNames axes;
    bool normsHeads = false; ///< Whether each head's Q and K go through RMSNorm.
    int softCap = 0;         ///< The limit of the scaled scores; 0 is none.

    bool operator==(const Toy&) const = default;
};

/// A word of the text that a model's heads may not look at. It is named by its letters, so that it outlasts
/// edits elsewhere in the sentence.
struct BlockedWord {
    std::string word;
    int occurrence = 0;              ///< Among the words that are spelt the same.
    std::optional<HeadAddress> head; ///< Without one, it is blocked for all.

    auto operator<=>(const BlockedWord&) const = default;
};

/// Whether the text is a user's turn in the model's chat format. `Auto` makes it so if the format is known.
enum class Chat { Off, On, Auto };

/// How to read an array of attention weights that was saved elsewhere.
struct SavedReading {
    std::string axes;        ///< One of `waysToRead`; empty for the likeliest.
    int item = 0;            ///< Of its batch.
    std::string labels;      ///< As `splitLabels` takes them: of the keys and, in a square map, the queries.
    std::string queryLabels; ///< Where they differ.
    bool patches = false;    ///< Whether the keys are patches of the scene's image.

    bool operator==(const SavedReading&) const = default;
};

/// Everything that decides the numbers, and no result. The default is the first screen.
struct Scene {
    std::string text = "el perro ladra";
    WeightSource weights = WeightSource::Simple;

    Toy toy;                      ///< Kept, unused, while a model is on show.
    std::string model;            ///< A Hub name, a folder, or a maps file.
    CarriedCheckpoint checkpoint; ///< If there is one, `model` is only what to call it.
    std::string target;           ///< A second sentence, which asks while `text` answers.
    std::string comparison;       ///< A sentence to run beside `text`.
    ImageFile image;
    BlockKind block = BlockKind::None;
    std::set<HeadAddress> headsOff;

    std::vector<std::string> poles; ///< The two words or sentences between which a word's path is drawn.
    std::string answer; ///< The token or class to explain, as it was typed; empty for the model's own choice.
    std::string rival;
    std::set<BlockedWord> blockedWords;
    Chat chat = Chat::Off;
    std::vector<int> generated;          ///< The ids that follow the text, or an encoder-decoder's target.
    Sampling sampling{.temperature = 1}; ///< How the window draws the next.

    /// A second text that a model reads along with the first. A blank one only keeps its field open.
    std::string pair;
    SavedReading saved;
    Sound sound;
    std::string spoken; ///< The code of the sound's language; empty for the model to tell.

    bool hasPair() const { return pair.find_first_not_of(" \t\r\n") != std::string::npos; }
    bool intervenes() const { return !headsOff.empty() || !blockedWords.empty(); }

    bool isToy() const { return weights != WeightSource::Model && weights != WeightSource::Maps; }
    bool operator==(const Scene&) const = default;
};

inline constexpr std::array<std::string_view, 7> editableMatrices{"x",   "w_q",  "w_k", "w_v",
                                                                  "w_o", "bias", "mask"};

enum class SceneProblem {
    EmptyText,
    TextTooLong,              ///< the limit in bytes
    TooManyTokens,            ///< the count, the limit
    OutOfRange,               ///< the setting's name, its value, the least, the greatest
    HeadsDoNotDivide,         ///< the heads, d_model, the numbers of heads that would
    KeyValueHeadsDoNotDivide, ///< the key/value heads, the heads
    RotationNeedsPairs,       ///< d_k
    DesignedHasPositions,
    FixedWidths,
    NoProjections,
    NotTransposed,    ///< the matrix's name, its rows, its columns
    TooManyAxisNames, ///< the names, the axes
    MeaningIsPlain,
    UnevenNeedsUsualWidths,
    CrossMask,
    CrossPositions,
    CrossNeedsPlainSentences,
    BatchOfImages,
    NoSuchHead,  ///< the head, how many there are
    NoSuchLayer, ///< the layer, how many there are
    WrongShape,  ///< the matrix, its rows and columns, the rows and columns needed
    Transposed,  ///< the matrix, its rows and columns
    NotAMask,    ///< the row, the column
    AmbiguousMask,
    NoSuchLabel,     ///< the matrix, the token
    NotMaps,         ///< the path, the arrays in it
    NotAttention,    ///< the path, the shape
    WrongAxes,       ///< the path, the shape
    NotWeights,      ///< the path, the shape
    WrongLabelCount, ///< the labels, the tokens
    NotPatches,      ///< the keys
    NamesItsTokens,  ///< the path
    PickledMaps,     ///< the path
    BadMaps,         ///< the path, the tensor or metadata key at fault
    StrayLayer,      ///< the path, the tensor
    OnlyMaps,
    NothingToPredict,
    NoMaskedToken, ///< the mask token
    DoesNotGenerate,
    NoRoomToGenerate, ///< the tokens asked for, those that fit
    NoChatFormat,
    UnknownChatFormat,
    PairInChat,
    NeedsPassage,
};

/// Switches a head off or on again, or blocks a word or frees it.
template <class Member>
void toggle(std::set<Member>& members, const Member& member) {
    if (members.erase(member) == 0) {
        members.insert(member);
    }
}

/// d_model, d_k and d_v, as a toy's weights have them.
struct ToyWidths {
    int model;
    int key;
    int value;

    bool operator==(const ToyWidths&) const = default;
};
ToyWidths widthsOf(const Scene& scene);

/// Without projections, the user's numbers for W_Q, W_K and W_V wait until other weights are chosen.
bool isFixedAsIdentity(const Scene& scene, std::string_view matrix);

/// Fails with the first reason why the sizes and options make no sense together.
void validate(const Scene& scene);

/// The divisors of `number` up to `limit`, in order.
std::vector<int> divisorsOf(int number, int limit);

/// Sets the heads, and keeps the key/value heads a divisor of them. Imported matrices are sliced anew.
void setHeads(Scene& scene, int heads);

/// Changes where the weights come from, and the sizes that do not suit them.
void setSource(Scene& scene, WeightSource source);

/// Puts a model or a maps file to use, without what was done to another or written by it.
void setModel(Scene& scene, WeightSource source, const std::string& name);

/// Puts another sound to use, without what was said or written of the one before.
void setSound(Scene& scene, Sound sound);

/// Switches a mistake on, along with the mask or the sizes without which it would not show.
void switchOn(Scene& scene, Mistake mistake);

} // namespace miradas
