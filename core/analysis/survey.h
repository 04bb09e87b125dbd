#pragma once

#include "core/analysis/why/findings.h"
#include "core/analysis/word_path.h"
#include "core/scene/pass.h"
#include "core/scene/view.h"

namespace miradas {

struct Result;

/// Tokens after merging the pieces of words and hiding special ones.
struct Grouping {
    Tokens tokens;
    std::vector<int> groupOf; ///< For each original token; −1 if it is hidden.
    std::vector<int> firstOf; ///< For each group, its first original token.
};

Grouping groupTokens(const Tokens& tokens, bool mergeWords, bool hideSpecial);

/// A merged word receives the sum of what its pieces receive, and gives the mean of what they give.
/// Nothing is normalised again, so what went to hidden tokens is missing from the rows.
Matrix regroup(const MatrixView& weights, const Grouping& queries, const Grouping& keys);

/// The map on show, in full.
struct ShownMap {
    Grouping queries;
    Grouping keys;
    SharedMatrix weights;
    SharedMatrix mask;
    float largest = 0;
    std::vector<float> hidden; ///< For each row, the share that went to hidden keys. No query is hidden.

    /// In self-attention, the row of the token in that column.
    int rowOfKey(int key) const { return queries.groupOf[keys.firstOf[key]]; }
};

/// How alike a word is in two sentences: the cosine of its vectors as they enter each layer and leave the
/// last.
struct SharedWord {
    std::string word;
    std::vector<double> similarity;
};

/// What the page of heads shows beside the pass's own maps.
struct Survey {
    SurveyOptions options;
    ShownMap shown;
    /// Every head regrouped like `shown`; empty where the pass's maps serve.
    std::vector<std::vector<SharedMatrix>> thumbnails;

    std::shared_ptr<const Pass> otherPass; ///< Of the scene's `comparison`.
    std::optional<ShownMap> other;
    std::vector<SharedWord> sharedWords; ///< From the last in the sentence.

    WordPaths paths;                          ///< Between the scene's `poles`, if it has both.
    std::shared_ptr<const Findings> findings; ///< Of why it answers as it does.
    std::vector<WrittenWord> written;
    std::optional<Prediction> prediction;
    std::optional<Prediction> original; ///< With every head on, if some are off.
};

struct RankedHead {
    int layer = 0;
    int head = 0;
    float score = 0;
};

/// Every head, highest score first. With findings, the score is the size of the head's part in the answer.
/// For `Pair`, the score is the weight from group `query` to group `key`.
std::vector<RankedHead> rankHeads(const Result& result, HeadOrder order, int query, int key);

} // namespace miradas
