#include "core/analysis/contributions.h"

#include "core/attention/stages.h"
#include "core/model/token_path.h"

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
    const Weights weight = trace.at(stages::wO).values.stored();
    Matrix written(std::ssize(concat.inputs), weight.columns());
    const Eigen::Index width = concat.values.columns() / written.rows();
    for (int head = 0; head < written.rows(); ++head) {
        written.row(head) =
            throughOutput(weight, head, concat.values.view().block(row, head * width, 1, width));
    }
    return written;
}

Matrix valuesAfterOutput(const TracedLayer& layer, int head) {
    return throughOutput(layer.attention.output.weight, head,
                         layer.trace.at(stages::headV(head)).values.view());
}

Matrix handedOver(const MatrixView& weights, const MatrixView& values) {
    Matrix shares = weights * values.rowwise().norm().asDiagonal();
    const Eigen::VectorXf sums = shares.rowwise().sum();
    shares.array().colwise() /= (sums.array() == 0).select(1, sums.array());
    return shares;
}

Matrix weightedValues(const Trace& trace, int head, int query) {
    const auto weights = trace.at(stages::weights(head)).values.view();
    return weights.row(query).asDiagonal() * trace.at(stages::headV(head)).values.view();
}

} // namespace miradas
