#pragma once

#include "core/formats/table/table.h"
#include "ui/views/shell/ui.h"

namespace miradas {

/// Reads a table as the matrix `name`. It is called in the background, again after every choice.
using TableReader = std::function<Table(const std::string& name, std::optional<LabelSides> labels)>;

/// Shows a table as it was understood and lets the user correct that, before it replaces a matrix.
/// A file that is named after a matrix, such as `wq.csv`, is offered for that one.
void openImportDialog(Ui& ui, QWidget* parent, const TableReader& read, const QString& fileName = {});

/// The matrix of the pinned cell, if it can be replaced.
std::optional<std::string> pinnedMatrix(const Ui& ui);

} // namespace miradas
