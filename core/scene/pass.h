#pragma once

#include "core/attention/attend.h"
#include "core/attention/head_scores.h"
#include "core/model/files/safetensors.h"
#include "core/model/topology.h"
#include "core/scene/model_cache.h"
#include "core/scene/scene.h"
#include "core/scene/toy/designed.h"
#include "core/text/token.h"

#include <climits>
#include <functional>

namespace miradas {

/// Of 0 and `blocked`. Both are empty if nothing is blocked.
struct MapMask {
    SharedMatrix full; ///< queries × keys.
    SharedMatrix pooled;
};

struct HeadMap {
    SharedMatrix weights; ///< Pooled by the stack's `pool`.
    MapMask mask;
    float largest = 0;
    HeadScores scores;
    SharedMatrix rowScores; ///< From `measureRows`.
    float alignment = 0;    ///< See `alignmentOf`.
};

/// The maps of every head of one stack of layers.
class StackMaps {
public:
    /// There is a mask for each layer: queries × keys, or empty.
    StackMaps(Stack which, Tokens queryTokens, Tokens keyTokens, std::vector<SharedMatrix> masks,
              int headCount);

    Stack stack;
    Tokens queries;
    Tokens keys;
    /// Tokens to a cell of a map: 1, unless all the maps together would take too much memory.
    int pool = 1;
    bool writesNext = false; ///< Whether each query is a decoder about to write the next one.
    std::vector<SharedMatrix> layerMasks;
    std::vector<std::vector<HeadMap>> layers;

    int layerCount() const { return static_cast<int>(layers.size()); }
    int headCount() const { return static_cast<int>(layers.front().size()); }
    const HeadMap& at(const HeadAddress& head) const { return layers[head.layer][head.head]; }
    MapMask withPooled(const SharedMatrix& mask) const;
    /// Measures and keeps a head's weights. Different heads may be recorded at the same time. If the weights
    /// are only the last rows, the others come from the `earlier` map of a causal pass.
    void record(int layer, int head, const MatrixView& weights, const HeadMap* earlier = nullptr);

private:
    KeyFacts m_keyFacts;
};

/// The picture whose patches are tokens, in reading order from key `firstToken` on.
struct PatchedPicture {
    RgbImage image;
    int perSide = 0;
    int firstToken = 0;
};

/// The sound whose frames are a speech model's first tokens. The others are padding, and special.
struct HeardSound {
    SharedMatrix spectrogram; ///< Without the padding.
    std::string language;     ///< In which it was transcribed; empty if the model knows only one.
    std::string transcript;   ///< What the decoder was fed.

    int frames() const { return spectrogram.rows() / SoundFormat::stride; }
};

/// How an array that was saved elsewhere was read.
struct ArrayLayout {
    TensorShape shape;
    std::vector<std::string> ways; ///< See `waysToRead`.
    std::string axes;              ///< The way that was taken.

    /// 1 along an axis that it lacks.
    int length(char axis) const {
        const std::size_t index = axes.find(axis);
        return index == std::string::npos ? 1
                                          : static_cast<int>(std::min<std::int64_t>(shape[index], INT_MAX));
    }
};

/// What is kept of running a scene: every head's map, and the means to trace any layer in full.
struct Pass {
    std::vector<StackMaps> stacks;
    /// Absent in a maps file, which instead can `readMap`. `earlier` may be that layer's trace in the pass
    /// that this one was run after.
    std::function<TracedLayer(Stack stack, int layer, const Job& job, const Trace* earlier)> retrace;
    std::function<SharedMatrix(Stack stack, int layer, int head)> readMap;
    /// The first stack's tokens as they enter each layer and leave the last.
    std::function<std::vector<SharedMatrix>(const Job& job)> states;
    std::shared_ptr<const LoadedModel> model;
    std::shared_ptr<const Activations> kept;
    std::optional<PatchedPicture> picture;

    bool mistranslates = false; ///< Whether a small translator wrote its own output for a word that it lacks.

    std::optional<int> answerPosition; ///< As in `PreparedInput`.

    std::optional<ArrayLayout> array;
    std::optional<HeardSound> sound;

    // Of a toy.
    std::optional<DesignedFeatures> designed;
    std::vector<Tokens> batch; ///< Every sentence of a batch, padded.
    std::vector<int> order;    ///< For each shuffled token, where it was.
    int dormantEdits = 0;      ///< Edited numbers that the present sizes leave out.
    /// Those that an X with labels lacks, which keep invented numbers, or that the lexicon lacks.
    std::vector<std::string> wordsWithoutRow;
    /// The same scene without its mistake or its shuffle.
    std::shared_ptr<const Pass> reference;

    /// Records every map of the last stack, as `readMap` gives them.
    void recordReadMaps(const Job& job);

    // What its source can do. Views ask these, and not which source it is.
    bool traces() const { return static_cast<bool>(retrace); }
    bool isLearned() const { return model != nullptr; }
    bool readsWords() const { return !picture && !sound; }
    bool isEditable() const { return traces() && !isLearned(); }

    /// That stack or, if there is none such, the last.
    const StackMaps& maps(Stack stack) const;
    /// Gives each head's weights in full, computing them again if they were not kept.
    void forEachHead(Stack stack, int layer, const Job& job,
                     const std::function<void(int head, const SharedMatrix&)>& use) const;
};

/// How the core reaches what only the system can give it.
struct Sources {
    /// The folder of a model's name.
    std::function<std::filesystem::path(const std::string& name)> locate = [](const std::string& name) {
        return std::filesystem::path(std::u8string(name.begin(), name.end()));
    };
    std::function<RgbImage(const ImageFile& file)> decode;
    std::shared_ptr<ModelCache> models = std::make_shared<ModelCache>();
    std::function<std::vector<float>(bool english)> sampleSound;
};

} // namespace miradas
