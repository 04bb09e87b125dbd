#pragma once

#include "core/scene/table/table.h"

#include <QString>

namespace miradas {

/// What to tell the user after an import that succeeded; usually nothing.
QString importNotice(const Table& table);

} // namespace miradas
