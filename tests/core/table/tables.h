#pragma once

#include "core/formats/table/table.h"

namespace miradas::test {

using Labels = std::vector<std::string>;
using Rows = std::vector<std::vector<float>>;

inline Rows rowsOf(const Table& table) {
    Rows rows;
    for (int row = 0; row < table.values.rows(); ++row) {
        rows.emplace_back(table.values.row(row), table.values.row(row) + table.values.columns());
    }
    return rows;
}

} // namespace miradas::test
