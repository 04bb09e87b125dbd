#pragma once

#include "core/graph/explanation.h"

#include <cmath>
#include <numeric>

namespace miradas::test {

/// What a reader gets by doing the arithmetic on show.
inline double workedOut(const Explanation& explanation) {
    const std::vector<double> terms = termValues(explanation);
    switch (explanation.kind) {
    case Explanation::Kind::Given: return explanation.result.value;
    case Explanation::Kind::Softmax: return terms[explanation.own] / explanation.divisor;
    case Explanation::Kind::EmptyRow: return 0;
    case Explanation::Kind::Normalized:
        return (terms[0] - explanation.shift) / explanation.divisor * terms[1] +
               (terms.size() > 2 ? terms[2] : 0);
    case Explanation::Kind::Capped: return explanation.divisor * std::tanh(terms[0] / explanation.divisor);
    default: return std::accumulate(terms.begin(), terms.end(), 0.0) / explanation.divisor;
    }
}

} // namespace miradas::test
