#pragma once

#include "core/formats/table/table.h"

#include <string>
#include <string_view>

namespace miradas {

/// Comma-separated UTF-8 that `readTable` reads back exactly; blocked cells are `-inf`. An apostrophe goes
/// before a label that a spreadsheet would run. A byte-order mark, which Excel needs, is written only if a
/// label is not ASCII.
std::string toCsv(const Table& table);

/// TeX's main memory runs out before 200 × 200.
inline constexpr int maxLatexSide = 128;

/// A `tabular` in ASCII that pdflatex compiles without packages. Labels and the title stay text, and a
/// character that it cannot set is written as its code point. Fails with `TooLargeForLatex`.
std::string toLatex(const Table& table, int decimals, std::string_view title);

} // namespace miradas
