#pragma once

#include "ui/figures/prose.h"

namespace miradas {

struct MistakeWords {
    QString name;
    Prose why; ///< What goes wrong, and why.
};

MistakeWords wordsFor(Mistake mistake);

/// What the screen and every export say while a mistake is on; empty otherwise.
QString mistakeWarning(const Scene& scene);

} // namespace miradas
