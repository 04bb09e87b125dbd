#include "core/formats/table/label_clues.h"

#include "core/base/error.h"
#include "core/formats/table/cell.h"

#include <algorithm>
#include <set>

namespace miradas {
namespace {

bool isWholeNumber(std::string_view cell) {
    return !bareCell(cell).empty() &&
           bareCell(cell).find_first_not_of("0123456789") == std::string_view::npos;
}

bool hasDecimals(std::string_view cell) {
    return cell.find_first_of(".,/") != std::string_view::npos;
}

bool marksMissingValue(std::string_view cell) {
    static const std::set<std::string> marks{"",    "-",   "--", "---", "—",    "na",
                                             "n/a", "n/d", "nd", "s/d", "null", "none"};
    const std::string plain = plainCell(cell);
    const bool quotedBlank = plain.empty() && !cell.empty();
    return (marks.contains(plain) && !quotedBlank) ||
           (plain.size() > 3 && plain.front() == '#' && plain[1] != '#');
}

bool areAllNumbers(CellSpan cells) {
    return !cells.empty() && std::ranges::all_of(cells, [](std::string_view cell) {
        return looksNumeric(cell, TableContent::Numbers);
    });
}

/// Whether a side of labels that are all numbers can be believed, given the labels on the other side.
bool labelsSomething(CellSpan side, CellSpan other) {
    if (!areAllNumbers(other)) {
        return std::ranges::all_of(side, isWholeNumber);
    }
    return (std::ranges::equal(side, other) && std::ranges::all_of(side, isWholeNumber)) ||
           (counts(side) && counts(other) && bareCell(side.front()) == bareCell(other.front()));
}

/// Whether a line of the numbers may be labels: it counts, the next does not go on counting, and either the
/// other side has labels or every other line has decimals.
bool mayBeLabels(const std::vector<std::vector<std::string_view>>& lines, bool setApart) {
    const CellSpan first = lines.front();
    if (lines.size() < 2 || first.size() < 2 || !counts(first)) {
        return false;
    }
    const auto rest = std::span(lines).subspan(1);
    if (first.size() == 2) { // So short a count is common in data.
        return std::ranges::all_of(rest,
                                   [](CellSpan line) { return std::ranges::all_of(line, hasDecimals); }) &&
               bareCell(first.front()) == "0";
    }
    const bool goesOn = numberIn(lines[1].front(), TableContent::Numbers) ==
                        *numberIn(first.back(), TableContent::Numbers) + 1;
    return !goesOn && (setApart || std::ranges::all_of(rest, [](CellSpan line) {
                           return std::ranges::any_of(line, hasDecimals);
                       }));
}

} // namespace

std::vector<std::string_view> columnOf(const Grid& grid, int column) {
    std::vector<std::string_view> cells(grid.rows.size());
    std::ranges::transform(grid.rows, cells.begin(),
                           [&](const GridRow& row) { return row.cells.at(column); });
    return cells;
}

bool counts(CellSpan cells) {
    int next = !cells.empty() && bareCell(cells.front()) == "0" ? 0 : 1;
    return !cells.empty() && std::ranges::all_of(cells, [&](std::string_view cell) {
        return bareCell(cell) == std::to_string(next++);
    });
}

bool namesLabels(std::string_view corner) {
    static const std::set<std::string> names{
        "#",   "token", "tokens",   "word",     "words",    "palabra", "palabras",  "label",  "etiqueta",
        "pos", "pos.",  "position", "posición", "posicion", "index",   "índice",    "Índice", "indice",
        "idx", "id",    "row",      "fila",     "nº",       "n.º",     "unnamed: 0"};
    return names.contains(plainCell(corner));
}

bool readAsNames(CellSpan cells) {
    const auto isName = [](std::string_view cell) {
        return !marksMissingValue(cell) &&
               std::ranges::any_of(cell, [](unsigned char c) { return c >= 0x80 || std::isalnum(c) != 0; });
    };
    const bool allAlike = cells.size() > 1 && std::ranges::count(cells, cells.front()) == std::ssize(cells);
    return !allAlike && std::ranges::any_of(cells, isName);
}

void checkLabelsAreNoData(const Grid& grid, const std::optional<GridRow>& header, int firstCell) {
    if (firstCell == 0) {
        return;
    }
    const std::vector<std::string_view> side = columnOf(grid, 0);
    const CellSpan top = header ? CellSpan(header->cells).subspan(1) : CellSpan();
    if (areAllNumbers(top) && !labelsSomething(top, side)) {
        fail(TableProblem::LabelsLookLikeData, header->number, grid.columnNumber(1), excerptOf(top.front()));
    }
    const bool emptyCorner = header && header->cells.front().empty();
    if ((areAllNumbers(side) && !labelsSomething(side, top)) ||
        (!emptyCorner && std::ranges::all_of(side, marksMissingValue))) {
        fail(TableProblem::LabelsLookLikeData, grid.rows.front().number, grid.columnNumber(0),
             excerptOf(side.front()));
    }
}

void checkDataAreNoLabels(const Grid& grid, bool hasHeader, int firstCell) {
    const GridRow& first = grid.rows.front();
    if (!hasHeader && counts(CellSpan(first.cells).subspan(firstCell))) {
        std::vector<std::vector<std::string_view>> rows;
        rows.reserve(grid.rows.size());
        for (const GridRow& row : grid.rows) {
            rows.emplace_back(row.cells.begin() + firstCell, row.cells.end());
        }
        // pandas numbers its columns from 0.
        if (mayBeLabels(rows, firstCell == 1 || bareCell(first.cells.front()) == "0")) {
            fail(TableProblem::AmbiguousHeader, first.number);
        }
    }
    if (firstCell == 0 && grid.rows.size() > 2 && counts(columnOf(grid, 0))) {
        std::vector<std::vector<std::string_view>> columns(first.width());
        for (int column = 0; column < first.width(); ++column) {
            columns[column] = columnOf(grid, column);
        }
        if (mayBeLabels(columns, hasHeader)) {
            fail(TableProblem::AmbiguousIndex, grid.columnNumber(0));
        }
    }
}

} // namespace miradas
