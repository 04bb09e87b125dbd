#pragma once

#include "ui/figures/steps/exhibit.h"

namespace miradas {

/// A number or a sign in a line of arithmetic.
struct Symbol {
    QString text;
    std::optional<Cell> cell; ///< Where the number stands, if it stands somewhere.
    QString under;            ///< A word on what it is.
    bool raised = false;      ///< An exponent.
};

/// The explanation with at most `mostTerms` terms written out, and the others as a remainder. `=` joins
/// only figures that are equal as shown; otherwise it is `≈`.
std::vector<Symbol> arithmeticOf(const Explanation& explanation, int mostTerms, bool withProducts);

/// The selected cell's name and arithmetic. Each operand leads to where it came from.
void drawArithmetic(Canvas& canvas, const Exhibit& exhibit, QRectF header, QRectF area);

} // namespace miradas
