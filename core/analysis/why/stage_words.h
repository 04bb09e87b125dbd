#pragma once

#include "core/analysis/why/climb.h"
#include "core/scene/view.h"

namespace miradas {

struct Result;

/// The words that some rows of a real model's stages stand for.
struct StageWords {
    Stretch rows;
    std::vector<Words> stream;            ///< What the layer's input would say.
    std::vector<DirectPath::Push> head;   ///< The output of the head in focus, through its rows of W_O.
    std::vector<DirectPath::Push> output; ///< W_O's result.
};

/// Whether the step that the view shows comes with words.
bool comesWithWords(const Result& result, const View& view);

/// Whether it does, and the result does not have those of the followed word yet.
bool lacksWords(const Result& result, const View& view);

/// With the words of every step that has any. It reads the whole vocabulary, so it is not part of `evaluate`.
Result withWords(Result result, const View& view, const Job& job = {});

} // namespace miradas
