#pragma once

#include "core/formats/table/table.h"

#include <string_view>
#include <vector>

namespace miradas {

struct GridRow {
    int number = 0; ///< From 1, counting the empty rows that were left out.
    std::string_view text;
    /// Trimmed but still in their quotes. There is at least one, and the last is not empty.
    std::vector<std::string_view> cells;

    int width() const { return static_cast<int>(cells.size()); }
};

/// Text cut into cells, which point into it.
struct Grid {
    std::vector<GridRow> rows;
    char separator = ',';  ///< A space stands for any run of blanks.
    int marginColumns = 0; ///< Empty columns on the left, which were left out.

    int columnNumber(int cell) const { return marginColumns + cell + 1; }
};

/// Whether the comma at that place has a digit on each side.
bool isTightComma(std::string_view text, std::size_t at);

/// Whether a row reads as `0,5, 1,5` or `0,5 1,5`: it has commas between digits, and blanks between its
/// numbers.
bool spacesItsNumbers(std::string_view row);

/// Fails unless a matrix of this shape is neither empty nor over the limits.
void checkTableShape(std::size_t rows, std::size_t columns);

/// The most usual width among `rows`; of two as usual, the greater.
int usualWidth(const std::vector<GridRow>& rows);
/// Fails with `Ragged`, naming `row` and a row of the usual width.
[[noreturn]] void failRagged(const Grid& grid, const GridRow& row);

/// The numbers from cell `firstCell` of every row on. Fails on anything else there.
SharedMatrix valuesOf(const Grid& grid, int firstCell, TableContent content);

} // namespace miradas
