#include "core/formats/table/grid.h"

#include "core/base/error.h"
#include "core/formats/table/cell.h"

#include <algorithm>
#include <map>

namespace miradas {
namespace {

/// Whether `mark` may be separating thousands, as in `1,234`.
bool mayGroupThousands(std::string_view number, char mark) {
    const std::size_t first = number.find_first_of("0123456789");
    if (first == std::string_view::npos) {
        return false;
    }
    const std::string_view digits = number.substr(first);
    const std::size_t at = digits.find_first_not_of("0123456789");
    return digits.front() != '0' && at <= 3 && digits[at] == mark && digits.size() == at + 4 &&
           digits.find_first_not_of("0123456789", at + 1) == std::string_view::npos;
}

/// How a table uses the point or the comma.
struct MarkUse {
    char mark;
    bool decimal = false;      ///< Some number shows it to be the decimal mark.
    std::string_view doubtful; ///< The first number in which it could be either.
    int row = 0;
    int column = 0;

    void see(std::string_view number, int numberRow, int numberColumn) {
        if (!number.contains(mark)) {
            return;
        }
        if (!mayGroupThousands(number, mark)) {
            decimal = true;
        } else if (doubtful.empty()) {
            *this = {mark, decimal, number, numberRow, numberColumn};
        }
    }

    void check(const MarkUse& other, bool expected) const {
        if (!doubtful.empty() && (other.decimal || !(decimal || expected))) {
            fail(TableProblem::AmbiguousNumber, row, column, doubtful);
        }
    }
};

[[noreturn]] void failOnCell(std::string_view cell, int row, int column) {
    if (bareCell(cell).empty()) {
        fail(TableProblem::EmptyCell, row, column);
    }
    fail(TableProblem::NotANumber, row, column, excerptOf(cell));
}

} // namespace

bool isTightComma(std::string_view text, std::size_t at) {
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    return at > 0 && at + 1 < text.size() && text[at] == ',' && isDigit(text[at - 1]) &&
           isDigit(text[at + 1]);
}

bool spacesItsNumbers(std::string_view row) {
    bool spaced = false;
    bool tight = false;
    bool marked = false; // Whether the present number already has a comma.
    for (std::size_t at = 1; at + 1 < row.size(); ++at) {
        const bool isTight = isTightComma(row, at);
        if ((isTight && marked) ||
            (row[at] == '.' && std::isdigit(static_cast<unsigned char>(row[at + 1])) != 0)) {
            return false;
        }
        const bool endsNumber = std::isdigit(static_cast<unsigned char>(row[at - 1])) != 0 &&
                                (row[at] == ' ' || row.substr(at, 2) == ", ");
        spaced = spaced || (endsNumber && row.find_first_of("0123456789", at) != std::string_view::npos);
        tight = tight || isTight;
        marked = isTight || (marked && row[at] != ' ' && row[at] != ',');
    }
    return spaced && tight;
}

void checkTableShape(std::size_t rows, std::size_t columns) {
    if (rows == 0 || columns == 0) {
        fail(TableProblem::NoNumbers);
    }
    if (std::max(rows, columns) > maxTableSide) {
        fail(TableProblem::TooManyCells, maxTableSide);
    }
}

int usualWidth(const std::vector<GridRow>& rows) {
    std::map<int, int> counts;
    std::pair<int, int> best;
    for (const GridRow& row : rows) {
        best = std::max(best, {++counts[row.width()], row.width()});
    }
    return best.second;
}

void failRagged(const Grid& grid, const GridRow& row) {
    const GridRow& usual = *std::ranges::find(grid.rows, usualWidth(grid.rows), &GridRow::width);
    fail(TableProblem::Ragged, row.number, grid.marginColumns + row.width(), usual.number,
         grid.marginColumns + usual.width());
}

SharedMatrix valuesOf(const Grid& grid, int firstCell, TableContent content) {
    const int width = usualWidth(grid.rows);
    checkTableShape(grid.rows.size(), std::max(0, width - firstCell));
    for (const GridRow& row : grid.rows) {
        if (row.width() != width) {
            failRagged(grid, row);
        }
    }
    Matrix values(grid.rows.size(), width - firstCell);
    float* next = values.data();
    MarkUse point{'.'};
    MarkUse comma{','};
    for (const GridRow& row : grid.rows) {
        for (int index = firstCell; index < width; ++index) {
            const std::string_view cell = row.cells[index];
            const int column = grid.columnNumber(index);
            const std::optional<float> number = numberIn(cell, content);
            if (!number) {
                failOnCell(cell, row.number, column);
            }
            *next++ = checkedValue(*number, content, row.number, column, cell);
            point.see(bareCell(cell), row.number, column);
            comma.see(bareCell(cell), row.number, column);
        }
    }
    // Spreadsheets separate with semicolons where the comma is the decimal mark.
    point.check(comma, grid.separator != ';');
    comma.check(point, grid.separator == ';');
    return SharedMatrix(std::move(values));
}

} // namespace miradas
