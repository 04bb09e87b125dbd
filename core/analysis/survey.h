#pragma once

#include "core/analysis/shown_map.h"
#include "core/analysis/why/findings.h"
#include "core/analysis/word_path.h"
#include "core/scene/pass.h"
#include "core/scene/view.h"

namespace miradas {

struct Result;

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
    std::vector<std::vector<HeadMap>> thumbnails; ///< From `thumbnailsLike`.

    std::shared_ptr<const Pass> otherPass; ///< Of the scene's `comparison`.
    std::optional<ShownMap> other;
    std::vector<SharedWord> sharedWords; ///< From the last in the sentence.

    WordPaths paths; ///< Between the scene's `poles`, if it has both.
    std::optional<Prediction> prediction;
    std::optional<Prediction> original; ///< Of the intact model, if the scene intervenes.
    std::vector<Shift> shifts;          ///< From that one to this.
};

/// Every head, highest score first, as they stand in the intact model: switching one off moves none.
/// For `Pair`, the score is the weight from group `query` to group `key`.
std::vector<RankedHead> rankHeads(const Result& result, HeadOrder order, int query, int key);

/// Null unless the order is by a method that applies and has finished.
const Effects* effectsOrdering(const Result& result, HeadOrder order);

} // namespace miradas
