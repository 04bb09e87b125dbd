#include "core/graph/explanation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace miradas {

LeadingTerms leadingTerms(const std::vector<double>& values, int count) {
    std::vector<int> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int index) { return std::abs(values[index]); });
    const auto cut = order.begin() + std::min<std::ptrdiff_t>(count, std::ssize(order));
    LeadingTerms leading{.shown = {order.begin(), cut}, .others = static_cast<int>(order.end() - cut)};
    std::ranges::sort(leading.shown);
    std::for_each(cut, order.end(), [&](int index) { leading.remainder += values[index]; });
    return leading;
}

std::vector<double> termValues(const Explanation& explanation) {
    std::vector<double> values(explanation.terms.size());
    std::ranges::transform(explanation.terms, values.begin(), &Term::value);
    return values;
}

std::vector<double> headShares(const Trace& trace, int row, int column) {
    const Stage& concat = trace.at({"concat"});
    const int width = concat.values.columns();
    const int headWidth = width / std::ssize(concat.inputs);
    const Explanation explanation = explain(trace, {{"output"}, row, column});
    std::vector<double> shares(concat.inputs.size());
    for (int term = 0; term < width; ++term) {
        shares[term / headWidth] += explanation.terms[term].value;
    }
    return shares;
}

Matrix weightedValues(const Trace& trace, int head, int query) {
    const auto weights = trace.at({"weights", head}).values.view();
    return weights.row(query).asDiagonal() * trace.at({"v", head}).values.view();
}

} // namespace miradas
