#pragma once

#include "core/tensor/matrix.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace miradas {

/// A matrix with its labels in UTF-8. Each list of labels is empty or as long as its side.
struct Table {
    SharedMatrix values;
    std::vector<std::string> rowLabels;
    std::vector<std::string> columnLabels;
    /// The labels were not Unicode and were read as Windows-1252. No file declares that, so tell the user.
    bool assumedWindows1252 = false;
    /// It is an X that Miradas exported with its positions already added.
    bool holdsPositions = false;

    // What was left out, which the user must be told.
    std::vector<std::string> titles;
    std::vector<std::string> totals; ///< The labels of a last row or column that only sums up the others.
};

/// The title by which a file says that it `holdsPositions`.
inline constexpr std::string_view positionsTitle = "# x = embedding + position";

/// Which sides of a table have labels.
enum class LabelSides { None, Rows, Columns, Both };

enum class TableContent {
    Numbers,
    /// Also reads true as 1, false as 0, and -inf or a stand-in for it (such as -10000) as `blocked`.
    Mask,
};

inline constexpr int maxTableSide = 4096;
inline constexpr std::size_t maxTableBytes = 100'000'000;
inline constexpr std::size_t maxTableLabelBytes = 1000;
inline constexpr int maxTableMagnitude = 1'000'000;

/// Rows and columns count from 1: as a spreadsheet would show the text, or as those of an array.
enum class TableProblem {
    TooManyBytes,       ///< the limit in megabytes
    TooManyCells,       ///< the limit on each side
    NotText,            ///< nothing
    NoNumbers,          ///< nothing
    Ragged,             ///< a row and its cells, another row and its cells
    EmptyCell,          ///< the row, the column
    NotANumber,         ///< the row, the column, the text
    NotFinite,          ///< the row, the column, the text
    TooLarge,           ///< the row, the column, the text, the limit
    LongLabel,          ///< the row, the column, the limit
    AmbiguousNumber,    ///< the row, the column, the text
    AmbiguousCommas,    ///< the row
    AmbiguousHeader,    ///< the row
    AmbiguousIndex,     ///< the column
    LabelsLookLikeData, ///< the row, the column, the text
    Elided,             ///< nothing
    WrappedColumns,     ///< nothing
    BadBrackets,        ///< nothing
    TooManyDimensions,  ///< nothing
    DamagedArray,       ///< nothing
    UnsupportedType,    ///< NumPy's name of the type
    TooLargeForLatex,   ///< the limit on each side
};

/// Reads the contents of a CSV, TSV or `.npy` file, or pasted text. `docs/import.md` lists the forms. Unless
/// `labels` says where they are, they are looked for, and a doubt is refused.
Table readTable(std::string_view bytes, TableContent content = TableContent::Numbers,
                std::optional<LabelSides> labels = {});

} // namespace miradas
