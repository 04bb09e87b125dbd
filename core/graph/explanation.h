#pragma once

#include "core/graph/trace.h"

#include <optional>
#include <vector>

namespace miradas {

struct Operand {
    Cell cell;
    float value = 0;
};

/// The product of some operands and, in a rotation, a sine or cosine.
struct Term {
    std::vector<Operand> factors;
    std::optional<double> coefficient;
    double value = 0; ///< In a softmax, the exponential of the one factor.
};

/// The arithmetic of one cell, with the cells that it reads.
struct Explanation {
    enum class Kind {
        Given,    ///< No terms.
        Copy,     ///< The one term.
        Sum,      ///< All terms added.
        Quotient, ///< The one term ÷ `divisor`.
        Softmax,  ///< terms[own] ÷ `divisor`, which is the sum of all terms.
        EmptyRow, ///< A softmax whose every key is blocked: 0.
        SwitchedOff,
        Normalized, ///< (terms[0] − `shift`) ÷ `divisor` × terms[1], plus terms[2] if there is one.
        Activated,  ///< The one term: the function of its first factor, times any second factor.
    };

    Kind kind = Kind::Given;
    Operand result;
    std::vector<Term> terms;
    double divisor = 1;
    int own = 0; ///< In a softmax, the cell's own term.
    /// Subtracted from every score before its exponential: the row's maximum, or 0 where the plain
    /// exponentials are of a size to write by hand. The quotient is the same. In a norm, the row's mean.
    double shift = 0;
    double angle = 0;     ///< Of a rotation, in radians.
    double activated = 0; ///< An activation function's value, before any second factor.
};

/// The cell must be in the trace.
Explanation explain(const Trace& trace, const Cell& cell);

/// Some terms, in their order, and what the others add up to.
struct LeadingTerms {
    std::vector<int> shown;
    int others = 0;
    double remainder = 0;
};

/// The `count` values of largest magnitude.
LeadingTerms leadingTerms(const std::vector<double>& values, int count);
std::vector<double> termValues(const Explanation& explanation);

/// The part of a cell of `output` that comes through each head. With any bias they add up to the cell.
std::vector<double> headShares(const Trace& trace, int row, int column);

/// One row of a head's output as a mix of value rows: row j is weight j × row j of V.
Matrix weightedValues(const Trace& trace, int head, int query);

} // namespace miradas
