#include "core/formats/table/delimited.h"

#include "core/base/error.h"
#include "core/formats/table/cell.h"

#include <algorithm>

namespace miradas {
namespace {

constexpr std::size_t maxGridSide = maxTableSide + 64; // Leaves room for titles, labels and margins.
constexpr std::size_t sampledRows = 64;
constexpr std::size_t sampledBytes = 1 << 18;

/// Reads the rows of a text one by one.
class RowReader {
public:
    /// With `decimalCommas`, a comma between two digits does not separate.
    RowReader(std::string_view text, char separator, bool decimalCommas = false)
        : m_text(text), m_separator(separator), m_decimalCommas(decimalCommas) {}

    /// The next row that is not empty. One over `maxGridSide` cells is cut just past that, and is the last.
    std::optional<GridRow> next() {
        while (m_at < m_text.size()) {
            GridRow row{++m_rows};
            const std::size_t start = m_at;
            readCells(row.cells);
            row.text = m_text.substr(start, m_at - start);
            m_at += m_text.substr(m_at).starts_with("\r\n") ? 2 : 1;
            if (!row.cells.empty()) {
                return row;
            }
        }
        return std::nullopt;
    }

private:
    bool endsLine(std::size_t at) const {
        return at >= m_text.size() || m_text[at] == '\n' || m_text[at] == '\r';
    }

    bool endsCell(std::size_t at) const {
        return endsLine(at) ||
               (m_text[at] == m_separator && !(m_decimalCommas && isTightComma(m_text, at))) ||
               (m_separator == ' ' && m_text[at] == '\t');
    }

    std::size_t pastSpaces(std::size_t at) const {
        return std::min(m_text.find_first_not_of(' ', at), m_text.size());
    }

    /// Past the closing quote if the cell at `start` is in quotes; else `start`.
    std::size_t pastQuoted(std::size_t start) const {
        if (!m_text.substr(start).starts_with('"')) {
            return start;
        }
        std::size_t close = m_text.find('"', start + 1);
        while (close != std::string_view::npos && m_text.substr(close).starts_with("\"\"")) {
            close = m_text.find('"', close + 2);
        }
        if (close == std::string_view::npos || !(endsCell(close + 1) || endsCell(pastSpaces(close + 1)))) {
            return start;
        }
        // A quotation mark may itself label a row: numbers follow it, and then the line ends.
        const std::string_view inside = m_text.substr(start, close - start);
        const std::size_t lineEnd = inside.find_first_of("\r\n");
        const bool labelsRow = endsCell(start + 1) && lineEnd != std::string_view::npos &&
                               inside.find_first_of("0123456789") < lineEnd;
        return labelsRow ? start : close + 1;
    }

    void readCells(std::vector<std::string_view>& cells) {
        for (std::size_t column = 0;; ++m_at) {
            const std::size_t start = pastSpaces(m_at);
            for (m_at = pastQuoted(start); !endsCell(m_at);) {
                ++m_at;
            }
            const std::string_view cell = trimmedCell(m_text.substr(start, m_at - start));
            if (!cell.empty() && cell != "\"\"") {
                cells.resize(std::min(column, maxGridSide));
                cells.push_back(cell);
            }
            if (cells.size() > maxGridSide) {
                m_at = m_text.size();
            }
            if (endsLine(m_at)) {
                return;
            }
            column += m_separator != ' ' || !cell.empty() ? 1 : 0;
        }
    }

    std::string_view m_text;
    char m_separator;
    bool m_decimalCommas;
    std::size_t m_at = 0;
    int m_rows = 0;
};

/// How well a separator fits: first by the numbers it yields, less the words among them; then by whether it
/// cuts anything.
std::pair<int, bool> separatorFit(std::string_view text, char separator, TableContent content) {
    std::pair<int, bool> fit;
    RowReader reader(text.substr(0, sampledBytes), separator);
    std::optional<GridRow> row;
    for (std::size_t count = 0; count < sampledRows && (row = reader.next()); ++count) {
        int numbers = 0;
        for (int index = 0; index < row->width(); ++index) {
            const std::string_view cell = row->cells[index];
            numbers += numberIn(cell, content) ? 1 : index > 0 && !cell.empty() ? -1 : 0;
        }
        fit = {fit.first + std::max(0, numbers), fit.second || row->width() > 1};
    }
    return fit;
}

/// Whether every row that has a comma between two digits reads as `0,5, 1,5`, and there is one.
bool hasDecimalCommas(std::string_view text) {
    RowReader reader(text.substr(0, sampledBytes), ',');
    bool found = false;
    for (std::optional<GridRow> row; (row = reader.next());) {
        for (std::size_t at = 0; at < row->text.size(); ++at) {
            if (isTightComma(row->text, at)) {
                if (row->text.contains('"') || !row->text.contains(", ") || !spacesItsNumbers(row->text)) {
                    return false;
                }
                found = true;
                break;
            }
        }
    }
    return found;
}

/// The line under the header of a Markdown table.
bool isRule(const GridRow& row) {
    return row.text.find_first_not_of("|-: \t") == std::string_view::npos && row.text.contains('-');
}

/// Whether the comma before cell `index` could be the decimal mark of one number.
bool mayBeDecimalComma(const GridRow& row, int index) {
    const std::string_view whole = row.cells[index - 1];
    const std::string_view fraction = row.cells[index];
    return !row.cells[0].empty() && !whole.empty() && !fraction.empty() &&
           fraction.find_first_not_of("0123456789") == std::string_view::npos &&
           numberIn({whole.begin(), fraction.end()}, TableContent::Numbers);
}

/// Fails where commas may be decimal marks after all: in `1,05`, in a lone `1,5`, or in a column with `0,25`.
void checkCommasSeparate(const Grid& grid) {
    const bool mayBeOneColumn = std::ranges::all_of(
        grid.rows, [](const GridRow& row) { return row.width() == 2 && mayBeDecimalComma(row, 1); });
    for (const GridRow& row : grid.rows) {
        for (int index = 1; index < row.width(); ++index) {
            const std::string_view cell = row.cells[index];
            const bool padded = cell.size() > 1 && cell.front() == '0' && mayBeDecimalComma(row, index);
            const bool fraction =
                row.cells[0] == "-0" || (row.cells[0] == "0" && cell.size() > 1 && cell.back() != '0');
            if (padded || (mayBeOneColumn && (grid.rows.size() == 1 || fraction))) {
                fail(TableProblem::AmbiguousCommas, row.number);
            }
        }
    }
}

} // namespace

Grid splitDelimited(std::string_view text, TableContent content) {
    constexpr std::string_view declaration = "sep=";
    const std::size_t at = declaration.size();
    const bool declared = text.starts_with(declaration) && text.size() > at;
    const auto fit = [&](char separator) { return separatorFit(text, separator, content); };
    Grid grid{.separator = declared ? text[at] : std::ranges::max({'\t', ';', ',', '|', ' '}, {}, fit)};
    const bool decimalCommas = grid.separator == ',' && !declared && hasDecimalCommas(text);
    RowReader reader(text, grid.separator, decimalCommas);
    bool ruled = grid.separator != '|';
    if (declared) {
        reader.next();
    }
    while (auto row = reader.next()) {
        if (row->cells.size() > maxGridSide || grid.rows.size() == maxGridSide) {
            fail(TableProblem::TooManyCells, maxTableSide);
        }
        if (!ruled && !grid.rows.empty() && isRule(*row) &&
            (row->text.contains("--") || grid.rows.size() == 1)) {
            ruled = true;
            continue;
        }
        grid.rows.push_back(std::move(*row));
    }
    if (decimalCommas) {
        grid.separator = ';'; // The one that goes with decimal commas.
    } else if (grid.separator == ',' && !declared) {
        checkCommasSeparate(grid);
    }
    return grid;
}

} // namespace miradas
