#pragma once

#include "core/analysis/evaluate.h"
#include "ui/figures/prose.h"

namespace miradas {

/// What stands in for a placeholder that names nothing in the result.
inline const QString unknownPlaceholder = "[?]";

/// `text` as prose, with each `[[placeholder]]` replaced by a number or a token of `result`, or by an
/// ellipsis while that is null. What is put in is never read as markup. `docs/lessons.md` lists the names.
Prose filledIn(const QString& text, const Result* result);

/// The placeholder that gives a cell's value.
QString placeholderOf(const Cell& cell);

} // namespace miradas
