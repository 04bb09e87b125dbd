#pragma once

#include "core/formats/table/table.h"

#include <QString>
#include <QStringList>

namespace miradas {

struct Placement;

/// What the user must know of an import that succeeded; usually nothing.
QStringList importNotes(const Table& table, const Placement& placement);

} // namespace miradas
