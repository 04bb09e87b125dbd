#pragma once

#include "core/analysis/evaluate.h"
#include "core/scene/toy/lexicon.h"

#include <QStringList>

// What a toy's dimensions are called: by the `meaning` weights, or else by the user.

namespace miradas {

QString featureName(Feature feature);

/// A name for each of a stage's columns, or none. They must be features.
QStringList columnNames(const Result& result, const Stage& stage);

/// Likewise for the rows of a W.
QStringList rowNames(const Result& result, const Stage& stage);

/// What a head of the `meaning` weights is built for; empty with any other.
QString relationName(const Scene& scene, int head);

} // namespace miradas
