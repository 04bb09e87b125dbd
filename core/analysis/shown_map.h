#pragma once

#include "core/scene/pass.h"
#include "core/scene/view.h"

namespace miradas {

/// Tokens after merging the pieces of words and hiding some.
struct Grouping {
    Tokens tokens;
    std::vector<int> groupOf; ///< For each original token; −1 if it is hidden.
    std::vector<int> firstOf; ///< For each group, its first original token.
};

/// Nothing is hidden if all would be.
Grouping groupTokens(const Tokens& tokens, bool mergeWords, bool hideSpecial, bool hideFirst = false);

/// A merged word receives the sum of what its pieces receive, and gives the mean of what they give.
/// Nothing is normalised again, so what went to hidden tokens is missing from the rows.
Matrix regroup(const MatrixView& weights, const Grouping& queries, const Grouping& keys);

/// The map on show, in full. A sound's padding is always left out, and its rows are the words that the
/// queries write; no other query is hidden.
struct ShownMap {
    Grouping queries;
    Grouping keys;
    SharedMatrix weights;
    SharedMatrix mask;
    float largest = 0;
    std::vector<float> hidden; ///< For each row, the share that went to hidden keys.
    bool writesNext = false;   ///< Whether each row is about to write the next one's token.

    /// In self-attention, the row of the token in that column.
    int rowOfKey(int key) const { return queries.groupOf[keys.firstOf[key]]; }
};

/// `weights` may be those of the head in focus, which spares computing them.
ShownMap showMap(const Pass& pass, const HeadAddress& focus, const SurveyOptions& options, const Job& job,
                 SharedMatrix weights = {});

/// Every head of a stack as `shown` is, and pooled as the stack's maps are. Empty where those serve.
std::vector<std::vector<HeadMap>> thumbnailsLike(const ShownMap& shown, const Pass& pass, Stack stack,
                                                 const SurveyOptions& options, const Job& job);

} // namespace miradas
