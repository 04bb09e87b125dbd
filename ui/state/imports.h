#pragma once

#include "core/analysis/edits.h"

#include <QString>

namespace miradas {

/// Reads CSV, TSV, `.npy` or pasted text as the matrix `name` of `editableMatrices`.
Table readTableFor(const std::string& name, const QByteArray& bytes, std::optional<LabelSides> labels);
Table readTableFile(const std::string& name, const QString& path, std::optional<LabelSides> labels);

} // namespace miradas
