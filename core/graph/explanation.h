#pragma once

#include "core/graph/stage_kind.h"

#include <optional>
#include <vector>

namespace miradas {

class StageValues;
class Trace;
struct Stage;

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
        BlockedByUser,
        Normalized, ///< (terms[0] − `shift`) ÷ `divisor` × terms[1], plus terms[2] if there is one.
        Activated,  ///< The one term: the function of its first factor, times any second factor.
        Capped,     ///< `divisor` × tanh(the one term ÷ `divisor`).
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

/// The cell that an operation is to explain, and the cells of its inputs.
struct Subject {
    const Trace& trace;
    const Stage& stage;
    int row;
    int column;

    int inputs() const;
    const StageValues& input(int index) const;
    int height(int index) const;
    int width(int index) const;
    Operand operand(int index, int inputRow, int inputColumn) const;
    Operand sameCellOf(int index) const { return operand(index, row, column); }
};

Term termOf(std::vector<Operand> factors, std::optional<double> coefficient = {});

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

} // namespace miradas
