#pragma once

#include "core/attention/block.h"
#include "core/attention/positions.h"
#include "core/model/inputs/image.h"
#include "core/model/inputs/sound.h"
#include "core/model/model_problem.h"
#include "core/model/topology.h"

namespace miradas {

/// Turns tokens, an image's patches or a sound's frames into the first layer's input. A table that a model
/// lacks is empty.
struct Embedding {
    Weights tokens; ///< vocabulary × d_model; in an image model, the one row of CLS.
    float tokenScale = 1;
    std::optional<Linear> patches;
    SharedMatrix positions;
    /// RoBERTa numbers positions from this id + 1, and this token takes the id itself without being counted.
    std::optional<int> paddingId;
    SharedMatrix types;
    std::optional<Norm> norm;
    std::vector<Linear> convolutions; ///< Of a sound; see `convolveFrames`.
    bool isInput = false; ///< Whether, as in a toy, rows that get nothing added are no stage of their own.
};

/// An encoder or a decoder.
struct Tower {
    Embedding embedding;
    std::vector<Block> blocks;
    std::vector<Block> crossBlocks; ///< In an encoder-decoder's decoder, one after each of `blocks`.
    std::optional<RelativeBias> relativeBias;
    std::optional<Norm> finalNorm;
};

/// Turns a row of the last output into logits.
struct PredictionHead {
    /// What BERT's heads do first.
    struct Transform {
        Linear linear;
        Activate activation;
        std::optional<Norm> norm;
    };

    std::optional<Transform> transform;
    Scale scale;
    Weights table;     ///< outputs × d_model.
    SharedMatrix bias; ///< 1 × outputs, or empty.

    /// How the logits are read: as rivals, through softmax; each alone, through a sigmoid; or as amounts.
    enum class Reading { Rivals, Independent, Amounts };
    Reading reading = Reading::Rivals;

    Answers answers = Answers::Tokens;
    std::optional<SoftCap> cap; ///< Of the logits.
};

/// A transformer as plain values, which `loadModel` reads or a program builds. Copies share the weights.
struct Model {
    std::string type; ///< The `model_type` of config.json.
    Topology topology = Topology::Decoder;
    Modality modality = Modality::Text;
    Tower encoder; ///< Without blocks in a decoder alone.
    Tower decoder; ///< Without blocks in an encoder alone.
    std::optional<PredictionHead> head;
    int contextLimit = maxTokens;
    int startId = 0;                 ///< What an encoder-decoder's decoder is fed first.
    std::vector<int> endIds;         ///< Generation stops after any of them.
    std::vector<int> prompt;         ///< What follows `startId` and any language, before the target.
    std::vector<int> unwritten;      ///< Generation never picks these,
    std::vector<int> unwrittenFirst; ///< nor these just after the prompt.
    std::optional<ImageFormat> image;
    std::optional<SoundFormat> sound;
    std::vector<std::string> labels;          ///< Of its classes or tags.
    std::vector<std::string> ignoredSettings; ///< Those of its files that Miradas does not know.

    /// If its tables of tokens are read on demand, this reads those rows of them or, without any, all.
    std::function<void(std::span<const int> rows)> readTables;

    /// The stacks that it has, in the order of `Stack`.
    std::vector<Stack> stacks() const;
    /// Where a stack's queries are.
    const Tower& tower(Stack stack) const { return stack == Stack::Encoder ? encoder : decoder; }
    const std::vector<Block>& blocks(Stack stack) const {
        return stack == Stack::Cross ? decoder.crossBlocks : tower(stack).blocks;
    }
    Answers answers() const { return head ? head->answers : Answers::Tokens; }
    /// Whether its one output is a score, with nothing to compare it with.
    bool scores() const { return answers() == Answers::Class && head->table.rows() == 1; }
    bool generates() const { return head && !decoder.blocks.empty(); }

    int layers(Stack stack) const { return static_cast<int>(blocks(stack).size()); }
    /// The stack must be one that it has.
    int heads(Stack stack) const { return blocks(stack).front().attention.heads; }
    /// d_model.
    int width() const { return tower(stacks().back()).embedding.tokens.columns(); }
};

} // namespace miradas
