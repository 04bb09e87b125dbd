#pragma once

#include "core/graph/explanation.h"

#include <QString>

namespace miradas {

/// A number or a sign in a line of arithmetic.
struct Symbol {
    QString text;
    std::optional<Cell> cell; ///< Where the number stands, if it stands somewhere.
    QString under;            ///< A word on what it is.
    bool raised = false;      ///< An exponent.
};

using Symbols = std::vector<Symbol>;

/// The explanation with at most `mostTerms` terms written out, and the others as a remainder. `=` joins
/// only figures that are equal as shown; otherwise it is `≈`. A sum writes out the `picked` terms, if there
/// are any and they fit, instead of its largest.
Symbols arithmeticOf(const Explanation& explanation, int mostTerms, bool withProducts,
                     std::optional<int> decimals = {}, const std::vector<int>& picked = {});

} // namespace miradas
