#include "core/analysis/contributions.h"

#include "core/attention/stages.h"

namespace miradas {

std::vector<double> headShares(const Trace& trace, int row, int column) {
    const Stage& concat = trace.at(stages::concat);
    const int width = concat.values.columns();
    const int headWidth = width / std::ssize(concat.inputs);
    const Explanation explanation = explain(trace, {stages::output, row, column});
    std::vector<double> shares(concat.inputs.size());
    for (int term = 0; term < width; ++term) {
        shares[term / headWidth] += explanation.terms[term].value;
    }
    return shares;
}

Matrix writtenByHeads(const Trace& trace, int row) {
    const Stage& concat = trace.at(stages::concat);
    const auto weight = trace.at(stages::wO).values.view();
    Matrix written(std::ssize(concat.inputs), weight.cols());
    const Eigen::Index width = concat.values.columns() / written.rows();
    for (int head = 0; head < written.rows(); ++head) {
        written.row(head) = concat.values.view().row(row).segment(head * width, width) *
                            weight.middleRows(head * width, width);
    }
    return written;
}

Matrix weightedValues(const Trace& trace, int head, int query) {
    const auto weights = trace.at(stages::weights(head)).values.view();
    return weights.row(query).asDiagonal() * trace.at(stages::headV(head)).values.view();
}

} // namespace miradas
