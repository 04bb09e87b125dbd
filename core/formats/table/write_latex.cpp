#include "core/base/error.h"
#include "core/formats/table/write.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <map>
#include <new>

namespace miradas {
namespace {

using LatexSpellings = std::map<char32_t, std::string_view>;

/// Braces keep `[` and `*` from being arguments of the `\\` before them, and `--` or `''` from joining.
const LatexSpellings& latexSymbols() {
    // clang-format off
    static const LatexSpellings symbols{
        {U'\\', R"(\textbackslash{})"}, {U'{', R"(\{)"}, {U'}', R"(\})"}, {U'#', R"(\#)"}, {U'$', R"(\$)"},
        {U'%', R"(\%)"}, {U'&', R"(\&)"}, {U'_', R"(\_)"}, {U'^', R"(\^{})"}, {U'~', R"(\~{})"},
        {U'`', R"(\`{})"}, {U'<', R"(\textless{})"}, {U'>', R"(\textgreater{})"}, {U'|', R"(\textbar{})"},
        {U'"', R"(\texttt{\char34})"}, {U'[', "{[}"}, {U']', "{]}"}, {U'*', "{*}"}, {U'-', "-{}"},
        {U'\'', "'{}"}, {U'¿', R"(\textquestiondown{})"}, {U'¡', R"(\textexclamdown{})"},
        {U'«', R"({\fontencoding{T1}\selectfont\guillemotleft})"},
        {U'»', R"({\fontencoding{T1}\selectfont\guillemotright})"},
        {U'“', "{``}"}, {U'”', "{''}"}, {U'‘', "{`}"}, {U'’', "{'}"}, {U'–', "{--}"}, {U'—', "{---}"},
        {U'…', R"(\dots{})"}, {U'ß', R"(\ss{})"}, {U'æ', R"(\ae{})"}, {U'Æ', R"(\AE{})"}, {U'œ', R"(\oe{})"},
        {U'Œ', R"(\OE{})"}, {U'ø', R"(\o{})"}, {U'Ø', R"(\O{})"}, {U'ł', R"(\l{})"}, {U'Ł', R"(\L{})"},
        {U'ı', R"(\i{})"}, {U'º', R"(\textsuperscript{o})"}, {U'ª', R"(\textsuperscript{a})"},
        {U'ᵀ', R"(\textsuperscript{T})"}, {U'€', R"(\texteuro{})"}, {U'°', R"($^\circ$)"}, {U'−', "$-$"},
        {U'·', R"($\cdot$)"}, {U'×', R"($\times$)"}, {U'√', R"($\surd$)"}, {U'∞', R"($\infty$)"},
        {U'→', R"($\rightarrow$)"}, {U'␣', R"(\textvisiblespace{})"}, {U'\u00A0', "~"},
    };
    // clang-format on
    return symbols;
}

/// Combining marks that LaTeX's default font encoding has.
const LatexSpellings& latexAccents() {
    static const LatexSpellings accents{{0x300, "`"}, {0x301, "'"}, {0x302, "^"},  {0x303, "~"}, {0x304, "="},
                                        {0x306, "u"}, {0x307, "."}, {0x308, "\""}, {0x30A, "r"}, {0x30B, "H"},
                                        {0x30C, "v"}, {0x323, "d"}, {0x327, "c"}};
    return accents;
}

std::string latexCharacter(UChar32 character, const icu::Normalizer2& normalizer) {
    if (const auto symbol = latexSymbols().find(character); symbol != latexSymbols().end()) {
        return std::string(symbol->second);
    }
    if (character >= ' ' && character <= '~') {
        return {static_cast<char>(character)};
    }
    icu::UnicodeString parts;
    if (normalizer.getDecomposition(character, parts) != 0 && parts.length() == 2 && parts[0] <= u'z' &&
        u_isalpha(parts[0]) != 0 && latexAccents().contains(parts[1])) {
        const bool losesDot = (parts[0] == u'i' || parts[0] == u'j') && u_getCombiningClass(parts[1]) == 230;
        return '\\' + std::string(latexAccents().at(parts[1])) + (losesDot ? "{\\" : "{") +
               static_cast<char>(parts[0]) + '}';
    }
    std::array<char, 32> codePoint{};
    std::snprintf(codePoint.data(), codePoint.size(), "{[U+%04X]}", static_cast<unsigned>(character));
    return codePoint.data();
}

std::string latexText(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normalizer = icu::Normalizer2::getNFCInstance(status);
    if (U_FAILURE(status) != 0) {
        throw std::bad_alloc();
    }
    const icu::UnicodeString composed = normalizer->normalize(icu::UnicodeString::fromUTF8(text), status);
    std::string latex;
    for (int at = 0; at < composed.length(); at = composed.moveIndex32(at, 1)) {
        latex += latexCharacter(composed.char32At(at), *normalizer);
    }
    return latex;
}

std::string latexNumber(float value, int decimals) {
    if (std::isinf(value)) {
        return value < 0 ? R"($-\infty$)" : R"($\infty$)";
    }
    std::array<char, 64> buffer{};
    std::to_chars(buffer.data(), &buffer.back(), std::abs(value), std::chars_format::fixed,
                  std::clamp(decimals, 0, 12));
    const std::string digits = buffer.data();
    const bool negative = value < 0 && digits.find_first_not_of("0.") != std::string::npos;
    return negative ? "$-$" + digits : digits;
}

} // namespace

std::string toLatex(const Table& table, int decimals, std::string_view title) {
    const SharedMatrix& values = table.values;
    if (std::max(values.rows(), values.columns()) > maxLatexSide) {
        fail(TableProblem::TooLargeForLatex, maxLatexSide);
    }
    const bool hasRowLabels = !table.rowLabels.empty();
    std::string latex = std::string("\\begin{tabular}{") + (hasRowLabels ? "l|" : "") + "*{" +
                        std::to_string(values.columns()) + "}{r}}\n";
    const auto addRow = [&](std::string_view label, const auto& cellAt) {
        latex += latexText(label);
        for (int column = 0; column < values.columns(); ++column) {
            latex += (column > 0 || hasRowLabels ? " & " : "") + cellAt(column);
        }
        latex += " \\\\\n";
    };
    if (!table.columnLabels.empty()) {
        addRow("", [&](int column) { return latexText(table.columnLabels.at(column)); });
        latex += "\\hline\n";
    }
    for (int row = 0; row < values.rows(); ++row) {
        addRow(hasRowLabels ? table.rowLabels.at(row) : "",
               [&](int column) { return latexNumber(values(row, column), decimals); });
    }
    latex += "\\end{tabular}\n";
    return title.empty()
               ? latex
               : "\\begin{tabular}{c}\n" + latexText(title) + " \\\\[1ex]\n" + latex + "\\end{tabular}\n";
}

} // namespace miradas
