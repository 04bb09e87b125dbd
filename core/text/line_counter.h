#pragma once

#include "core/text/token.h"

#include <string_view>

namespace miradas {

/// Gives the tokens of a text, taken in order, their lines and indentation.
class LineCounter {
public:
    template <class Unit>
    void place(Token& token, std::basic_string_view<Unit> text, int start) {
        constexpr int tabWidth = 4;
        for (; m_at < start; ++m_at) {
            const Unit unit = text[m_at];
            m_line += unit == '\n' ? 1 : 0;
            m_indenting = unit == '\n' || (m_indenting && (unit == ' ' || unit == '\t'));
            m_column = unit == '\n' || !m_indenting ? 0 : m_column + (unit == '\t' ? tabWidth : 1);
        }
        token.line = m_line;
        token.column = m_column;
    }

private:
    int m_at = 0;
    int m_line = 0;
    int m_column = 0;
    bool m_indenting = true;
};

} // namespace miradas
