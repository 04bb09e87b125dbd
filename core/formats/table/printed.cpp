#include "core/formats/table/printed.h"

#include "core/base/error.h"
#include "core/formats/table/cell.h"

#include <algorithm>
#include <array>
#include <utility>

namespace miradas {
namespace {

constexpr std::size_t longestPreamble = 1000;
constexpr int deepestNesting = 32;
constexpr std::string_view printedBlanks = " \t\r\n";
constexpr std::string_view printedDelimiters = "[],;# \t\r\n";

/// The element that `text` starts with.
std::string_view firstElement(std::string_view text, bool decimalCommas = false) {
    std::size_t end = 0;
    while (end < text.size() &&
           (!printedDelimiters.contains(text[end]) || (decimalCommas && isTightComma(text, end))) &&
           !text.substr(end).starts_with("\u00A0")) {
        ++end;
    }
    return text.substr(0, end);
}

/// NumPy 2 prints the scalars in a list as `np.float32(0.5)`.
std::string_view withoutScalarType(std::string_view element) {
    const std::size_t open = element.find('(');
    const bool wrapped =
        element.starts_with("np.") && element.ends_with(')') && open != std::string_view::npos;
    return wrapped ? element.substr(open + 1, element.size() - open - 2) : element;
}

/// Whether the bracket at `at` opens an array, rather than a token such as `[CLS]` or a part of `Out[1]:`.
bool opensArray(std::string_view text, std::size_t at) {
    const std::string_view before = trimmedCell(text.substr(0, at));
    std::size_t first = text.find_first_not_of("[ \t\r\n\xC2\xA0", at);
    if (first != std::string_view::npos && text[first] == '#') {
        first = text.find_first_not_of("[ \t\r\n", text.find('\n', first));
    }
    if (first == std::string_view::npos ||
        (!before.empty() && !std::string_view("(=:\r\n").contains(before.back()))) {
        return false;
    }
    const bool nested = std::ranges::count(text.substr(at, first - at), '[') > 1;
    // The last line of a printed data frame, `[2 rows x 3 columns]`, closes nothing.
    const std::string_view whole = text.substr(0, text.find_last_not_of(printedBlanks) + 1);
    const bool closed = (whole.ends_with(']') || whole.ends_with("];")) && !whole.ends_with(" columns]");
    const bool cutShort = before.empty() && !text.contains(']');
    if (closed && (nested || before.empty())) {
        return true;
    }
    return (nested || closed || cutShort || before.ends_with('(')) &&
           (text[first] == ']' ||
            looksNumeric(withoutScalarType(firstElement(text.substr(first))), TableContent::Mask));
}

/// Reads nested lists, of which the innermost are the rows.
class ArrayReader {
public:
    explicit ArrayReader(std::string_view text) : m_rest(text) {}

    PrintedArray read() {
        // Lists that follow one another are rows too, as when a loop prints them.
        while (skipBlanks(), m_depth > 0 || m_rest.starts_with('[')) {
            step();
        }
        if (const std::size_t comment = m_rest.rfind('#');
            comment != std::string_view::npos &&
            m_rest.find_first_of("\r\n", comment) > m_rest.find_last_not_of(printedBlanks)) {
            const std::string_view call = m_rest.substr(0, comment);
            const bool onLastRow = !m_lineEnded && !call.contains('\n');
            m_rest.remove_prefix(comment);
            m_lineEnded = !onLastRow;
            takeComment();
            m_rest = call;
        }
        // What may follow is the rest of a call, such as `, grad_fn=<AddBackward0>)`.
        const std::size_t last = m_rest.find_last_not_of(printedBlanks);
        if (!m_rest.empty() &&
            (m_rest.find_first_of(",);") != 0 || m_rest.find_first_of("[]") != std::string_view::npos ||
             m_rest.find_last_of(",);>") != last)) {
            fail(TableProblem::BadBrackets);
        }
        if (m_rowDepth > 1 && m_listsAt[m_rowDepth - 1] > 1) {
            fail(TableProblem::TooManyDimensions);
        }
        if (!m_grid.rows.empty() && m_listsAt[m_rowDepth] + m_rowBreaks != std::ssize(m_grid.rows)) {
            fail(TableProblem::BadBrackets);
        }
        const bool labelled = m_comments.size() == m_grid.rows.size() && m_comments.size() > 1;
        return {std::move(m_grid), labelled ? std::move(m_comments) : std::vector<std::string>()};
    }

private:
    /// Comments too. Text copied from a web page has no-break spaces.
    void skipBlanks() {
        while (m_rest.starts_with("\u00A0") || m_rest.starts_with('#') ||
               (!m_rest.empty() && printedBlanks.contains(m_rest[0]))) {
            if (m_rest[0] == '#') {
                takeComment();
                continue;
            }
            m_lineEnded = m_lineEnded || m_rest[0] == '\n' || m_rest[0] == '\r';
            m_rest.remove_prefix(m_rest[0] == '\xC2' ? 2 : 1);
        }
    }

    /// One on the line where a row ends names that row.
    void takeComment() {
        const std::string_view line = m_rest.substr(0, m_rest.find_first_of("\r\n"));
        const std::string_view text = trimmedCell(line.substr(1));
        if (!m_lineEnded && !m_inRow && m_comments.size() + 1 == m_grid.rows.size() &&
            text.size() <= maxTableLabelBytes) {
            m_comments.push_back(labelIn(text));
        }
        m_rest.remove_prefix(line.size());
    }

    /// In a single pair of brackets, MATLAB ends a row with a line. NumPy only wraps one that is nearly 75
    /// long.
    bool lineEndsRow() const {
        constexpr std::ptrdiff_t shortLine = 50;
        const auto& cells = m_grid.rows.back().cells;
        return m_lineEnded && m_depth == 1 && m_previous != ',' &&
               (m_rowBreaks > 0 || cells.back().data() - cells.front().data() < shortLine);
    }

    void step() {
        if (m_rest.empty() || (m_rest[0] == '[' && (m_depth == deepestNesting || m_inRow))) {
            fail(TableProblem::BadBrackets);
        }
        const char symbol = m_rest[0];
        std::size_t length = 1;
        if (symbol == '[') {
            ++m_listsAt[++m_depth];
        } else if (symbol == ']') {
            --m_depth;
            m_inRow = false;
        } else if (symbol == ';') {
            m_inRow = false;
        } else if (symbol != ',') {
            m_inRow = m_inRow && !lineEndsRow();
            if (!m_inRow) {
                m_rowBreaks += m_previous == '[' ? 0 : 1;
                m_decimalCommas = spacesItsNumbers(m_rest.substr(0, m_rest.find_first_of("];\r\n")));
            }
            m_lineEnded = false;
            length = firstElement(m_rest, m_decimalCommas).size();
            add(withoutScalarType(m_rest.substr(0, length)));
        } else if (m_previous == ',' || m_previous == '[') {
            add({});
        }
        m_previous = symbol;
        m_rest.remove_prefix(length);
    }

    void add(std::string_view element) {
        if (element == "..." || element == "…") {
            fail(TableProblem::Elided);
        }
        if (m_rowDepth != 0 && m_rowDepth != m_depth) {
            fail(TableProblem::BadBrackets);
        }
        m_rowDepth = m_depth;
        if (!std::exchange(m_inRow, true)) {
            m_grid.rows.push_back({static_cast<int>(m_grid.rows.size()) + 1});
        }
        m_grid.rows.back().cells.push_back(element);
        checkTableShape(m_grid.rows.size(), m_grid.rows.back().cells.size());
    }

    std::string_view m_rest;
    Grid m_grid;
    std::array<int, deepestNesting + 1> m_listsAt{}; ///< How many lists were opened at each depth.
    int m_depth = 0;
    int m_rowDepth = 0;
    int m_rowBreaks = 0; ///< Rows that began without a bracket.
    std::vector<std::string> m_comments;
    bool m_inRow = false;
    bool m_lineEnded = true; ///< Since the last number.
    bool m_decimalCommas = false;
    char m_previous = 0;
};

} // namespace

std::optional<PrintedArray> splitPrintedArray(std::string_view text) {
    // Past a quotation mark, a bracket is in a CSV's label.
    const std::string_view start = text.substr(0, longestPreamble);
    const std::string_view preamble = start.substr(0, start.find('"'));
    int tries = 8;
    for (std::size_t at = preamble.find('['); at != std::string_view::npos && tries-- > 0;
         at = preamble.find('[', at + 1)) {
        if (opensArray(text, at)) {
            return ArrayReader(text.substr(at)).read();
        }
    }
    return std::nullopt;
}

} // namespace miradas
