#include "core/graph/explanation.h"

#include "core/graph/trace.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace miradas {

int Subject::inputs() const {
    return static_cast<int>(stage.inputs.size());
}

const StageValues& Subject::input(int index) const {
    return trace.at(stage.inputs[index]).values;
}

int Subject::height(int index) const {
    return input(index).rows();
}

int Subject::width(int index) const {
    return input(index).columns();
}

Operand Subject::operand(int index, int inputRow, int inputColumn) const {
    return {{stage.inputs[index], inputRow, inputColumn}, input(index)(inputRow, inputColumn)};
}

Term termOf(std::vector<Operand> factors, std::optional<double> coefficient) {
    double value = coefficient.value_or(1);
    for (const Operand& factor : factors) {
        value *= factor.value;
    }
    return {std::move(factors), coefficient, value};
}

Explanation explain(const Trace& trace, const Cell& cell) {
    const Stage& stage = trace.at(cell.stage);
    Explanation explanation =
        stage.intervention.value_or(stage.operation).explain({trace, stage, cell.row, cell.column});
    explanation.result = {cell, trace.value(cell)};
    return explanation;
}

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

} // namespace miradas
