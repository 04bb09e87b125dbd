#include "core/formats/table/layout.h"

#include "core/base/error.h"
#include "core/formats/table/cell.h"
#include "core/formats/table/label_clues.h"
#include "core/formats/table/totals.h"

#include <algorithm>
#include <span>

namespace miradas {
namespace {

/// Removes the footers of pandas output, and fails if the printing left anything out.
void checkPrintedFrame(Grid& grid) {
    const auto isDots = [](std::string_view cell) { return cell == "..." || cell == "…"; };
    for (const GridRow& row : grid.rows) {
        // Dots in the first row or column alone are a token.
        if (&row != &grid.rows.front() && std::ranges::any_of(CellSpan(row.cells).subspan(1), isDots)) {
            fail(TableProblem::Elided);
        }
    }
    const std::string_view last = trimmedCell(grid.rows.back().text);
    if (last.ends_with(" columns]") || last.contains("dtype: ")) {
        grid.rows.pop_back();
    }
    if (grid.rows.size() > 1 && grid.rows[0].cells.back() == "\\" &&
        std::ranges::count(grid.rows, grid.rows[1].cells[0],
                           [](const GridRow& row) { return row.cells[0]; }) > 1) {
        fail(TableProblem::WrappedColumns);
    }
}

/// Takes a grid apart from the outside in, until only numbers are left.
class TableLayout {
public:
    TableLayout(Grid grid, TableContent content, std::optional<LabelSides> labels)
        : m_grid(std::move(grid)), m_content(content), m_labels(labels) {}

    Table read() {
        if (m_grid.separator == ' ' && !m_grid.rows.empty()) {
            checkPrintedFrame(m_grid);
        }
        dropTitles();
        dropMargin();
        const std::optional<GridRow> header = takeHeader();
        const int firstCell = hasRowLabels(header) ? 1 : 0;
        if (!m_labels) {
            checkLabelsAreNoData(m_grid, header, firstCell);
        }
        Table table{valuesOf(m_grid, firstCell, m_content)};
        if (header && header->width() != firstCell + table.values.columns()) {
            failRagged(m_grid, *header);
        }
        if (!m_labels) {
            checkDataAreNoLabels(m_grid, header.has_value(), firstCell);
        }
        for (int index = firstCell; header && index < header->width(); ++index) {
            table.columnLabels.push_back(label(*header, index));
        }
        for (std::size_t row = 0; firstCell == 1 && row < m_grid.rows.size(); ++row) {
            table.rowLabels.push_back(label(m_grid.rows[row], 0));
        }
        dropTotals(table, firstCell == 1 ? m_grid.rows.back().cells.front() : "",
                   header ? header->cells.back() : "");
        table.holdsPositions = std::erase(m_titles, positionsTitle) > 0;
        table.titles = std::move(m_titles);
        return table;
    }

private:
    bool isWord(std::string_view cell) const { return !cell.empty() && !looksNumeric(cell, m_content); }

    int numbersIn(const GridRow& row) const {
        const auto isNumeric = [&](std::string_view cell) { return looksNumeric(cell, m_content); };
        return static_cast<int>(std::ranges::count_if(row.cells, isNumeric));
    }

    /// Most of it, since a sentence may hold a number.
    bool firstColumnIsWords(std::size_t fromRow) const {
        const auto rows = std::span(m_grid.rows).subspan(fromRow);
        const auto words =
            std::ranges::count_if(rows, [&](const GridRow& row) { return isWord(row.cells[0]); });
        return 2 * words > std::ssize(rows);
    }

    bool statesLabelsOn(LabelSides side) const { return m_labels == side || m_labels == LabelSides::Both; }

    bool hasRowLabels(const std::optional<GridRow>& header) const {
        if (m_labels) {
            return statesLabelsOn(LabelSides::Rows);
        }
        return firstColumnIsWords(0) ||
               (header && (header->cells.front().empty() ||
                           (namesLabels(header->cells.front()) && counts(columnOf(m_grid, 0)))));
    }

    /// Whether its separators may be just the spaces and commas of a sentence.
    bool mayBeProse(const GridRow& row) const {
        return m_grid.separator == ' ' || (m_grid.separator == ',' && row.text.contains(", "));
    }

    bool isIndented(const GridRow& row) const { return m_grid.separator == ' ' && row.text.starts_with(' '); }

    /// Whether a row is a title, in a table `width` cells wide.
    bool isTitle(const GridRow& row, const GridRow& next, int width) const {
        const auto words =
            std::ranges::count_if(row.cells, [&](std::string_view cell) { return isWord(cell); });
        const int numbers = numbersIn(row);
        if (words <= numbers || (isIndented(row) && row.width() == width - 1)) {
            return false;
        }
        if (words == 1 && (isWord(row.cells[0]) ? width > 1 : row.width() < width)) {
            return true;
        }
        if (!isWord(row.cells[0])) {
            return false;
        }
        const bool headerFollows = numbersIn(next) == 0 || (next.cells[0].empty() && numbers == 0);
        if (mayBeProse(row)) {
            return (headerFollows && numbers == 0) || (row.width() != width && row.width() != width - 1);
        }
        return headerFollows && row.width() < width - 1;
    }

    void dropTitles() {
        std::vector<GridRow>& rows = m_grid.rows;
        // The width is taken from the last rows with numbers, which no run of titles can outnumber.
        std::vector<GridRow> sample;
        for (auto row = rows.rbegin(); row != rows.rend() && sample.size() < 8; ++row) {
            if (numbersIn(*row) > 0) {
                sample.push_back(*row);
            }
        }
        if (sample.empty()) {
            fail(TableProblem::NoNumbers);
        }
        const int width = usualWidth(sample);
        auto first = rows.begin();
        for (; first + 1 != rows.end() && isTitle(*first, *(first + 1), width); ++first) {
            m_titles.push_back(titleOf(*first));
        }
        rows.erase(rows.begin(), first);
    }

    static std::string titleOf(const GridRow& row) {
        const auto first = std::ranges::find_if_not(row.cells, &std::string_view::empty);
        return excerptOf({first->begin(), row.cells.back().end()});
    }

    void dropMargin() {
        const auto emptyCells = [](const GridRow& row) {
            return std::ranges::find_if_not(row.cells, &std::string_view::empty) - row.cells.begin();
        };
        const auto margin = emptyCells(*std::ranges::min_element(m_grid.rows, {}, emptyCells));
        for (GridRow& row : m_grid.rows) {
            row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
        }
        m_grid.marginColumns = static_cast<int>(margin);
    }

    /// Removes the row of column labels, if there is one. A corner that it lacks is added, empty.
    std::optional<GridRow> takeHeader() {
        std::vector<GridRow>& rows = m_grid.rows;
        if (rows.size() < 2 || (m_labels && !statesLabelsOn(LabelSides::Columns))) {
            return std::nullopt;
        }
        GridRow header = rows.front();
        const int numbers = numbersIn(header);
        const bool oneShort = header.width() == rows.back().width() - 1 && !header.cells[0].empty();
        const bool printedByPandas =
            oneShort && isIndented(header) && (numbers < header.width() || counts(header.cells));
        const CellSpan pastCorner = CellSpan(header.cells).subspan(header.width() > 1 ? 1 : 0);
        const bool named =
            numbers == 0 ? readAsNames(pastCorner) : namesLabels(header.cells[0]) && counts(pastCorner);
        if (!m_labels && !header.cells[0].empty() && !named && !printedByPandas) {
            return std::nullopt;
        }
        const bool lacksCorner = m_labels ? oneShort && statesLabelsOn(LabelSides::Rows)
                                          : printedByPandas || (oneShort && firstColumnIsWords(1));
        rows.erase(rows.begin());
        if (printedByPandas && rows.size() > 1 && rows[0].width() == 1) {
            rows.erase(rows.begin()); // The name of the index.
        }
        if (lacksCorner) {
            header.cells.insert(header.cells.begin(), std::string_view());
        } else if (oneShort && mayBeProse(header) && rows[0].cells[0] != "0") {
            m_titles.push_back(titleOf(header));
            return std::nullopt; // Over a column that starts at 0 it might label an indexed table.
        } else if (oneShort && mayBeProse(header)) {
            fail(TableProblem::AmbiguousHeader, header.number);
        }
        return header;
    }

    std::string label(const GridRow& row, int index) const {
        if (row.cells[index].size() > maxTableLabelBytes) {
            fail(TableProblem::LongLabel, row.number, m_grid.columnNumber(index), maxTableLabelBytes);
        }
        return labelIn(row.cells[index]);
    }

    Grid m_grid;
    TableContent m_content;
    std::optional<LabelSides> m_labels;
    std::vector<std::string> m_titles;
};

} // namespace

Table labelledTable(Grid grid, TableContent content, std::optional<LabelSides> labels) {
    return TableLayout(std::move(grid), content, labels).read();
}

} // namespace miradas
