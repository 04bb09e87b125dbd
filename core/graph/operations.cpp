// Each operation's bulk computation, followed by its gradient and its explanation for one cell.

#include "core/graph/operations.h"

#include "core/graph/explanation.h"
#include "core/graph/row_kernels.h"
#include "core/tensor/rows.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace miradas {
namespace {

using Kind = Explanation::Kind;

/// The cell being explained, and access to the cells of its stage's inputs.
struct Subject {
    const Trace& trace;
    const Stage& stage;
    int row;
    int column;

    int width(int input) const { return trace.at(stage.inputs[input]).values.columns(); }

    Operand operand(int input, int inputRow, int inputColumn) const {
        const Cell cell{stage.inputs[input], inputRow, inputColumn};
        return {cell, trace.value(cell)};
    }
};

Term termOf(std::vector<Operand> factors, std::optional<double> coefficient = {}) {
    double value = coefficient.value_or(1);
    for (const Operand& factor : factors) {
        value *= factor.value;
    }
    return {std::move(factors), coefficient, value};
}

/// In float, as the models that use it were trained.
float angleOf(const Rotate& rotate, int row, int pair) {
    return static_cast<float>(rotate.firstPosition + row) * rotate.frequencies[pair];
}

} // namespace

Matrix apply(const Linear& linear, const MatrixView& input) {
    Matrix result = multiply(input, linear.weight.view(), linear.layout);
    if (!linear.bias.empty()) {
        forEachRow(result, [&](float* row, int) { addToRow(row, linear.bias.row(0), result.cols()); });
    }
    return result;
}

Matrix backward(const Linear& linear, const MatrixView& input, const MatrixView& gradient,
                const MatrixSpan& weightGradient) {
    const bool plain = linear.layout == Layout::Plain;
    addTransposedProduct(plain ? input : gradient, plain ? gradient : input, weightGradient);
    return multiply(gradient, linear.weight.view(), plain ? Layout::Transposed : Layout::Plain);
}

void addRows(const MatrixView& gradient, MatrixSpan biasGradient) {
    for (Eigen::Index row = 0; row < gradient.rows(); ++row) {
        addToRow(biasGradient.data(), gradient.row(row).data(), gradient.cols());
    }
}

static Explanation explainCell(const Product& product, const Subject& at) {
    Explanation explanation{.kind = Kind::Sum};
    for (int k = 0; k < at.width(0); ++k) {
        const Operand right =
            product.layout == Layout::Transposed ? at.operand(1, at.column, k) : at.operand(1, k, at.column);
        explanation.terms.push_back(termOf({at.operand(0, at.row, k), right}));
    }
    if (at.stage.inputs.size() > 2) {
        explanation.terms.push_back(termOf({at.operand(2, 0, at.column)}));
    }
    return explanation;
}

void apply(const Scale& scale, MatrixSpan values) {
    if (scale.divisor != 1) {
        forEachRow(values, [&](float* row, int) { divideRow(row, scale.divisor, values.cols()); });
    }
}

static Explanation explainCell(const Scale& scale, const Subject& at) {
    return {.kind = Kind::Quotient,
            .terms = {termOf({at.operand(0, at.row, at.column)})},
            .divisor = scale.divisor};
}

void add(const MatrixView& term, MatrixSpan values) {
    forEachRow(values, [&](float* row, int index) { addToRow(row, term.row(index).data(), values.cols()); });
}

static Explanation explainCell(const Add& /*operation*/, const Subject& at) {
    Explanation explanation{.kind = Kind::Sum};
    for (int input = 0; input < std::ssize(at.stage.inputs); ++input) {
        explanation.terms.push_back(termOf({at.operand(input, at.row, at.column)}));
    }
    return explanation;
}

void apply(const Rotate& rotate, MatrixSpan values) {
    forEachRow(values, [&](float* row, int index) {
        rotateRow(row, values.cols(), static_cast<float>(rotate.firstPosition + index), rotate.frequencies);
    });
}

void backward(const Rotate& rotate, const MatrixSpan& gradient) {
    Rotate inverse = rotate;
    std::ranges::transform(rotate.frequencies, inverse.frequencies.begin(), std::negate());
    apply(inverse, gradient);
}

static Explanation explainCell(const Rotate& rotate, const Subject& at) {
    const int half = std::ssize(rotate.frequencies);
    const bool first = at.column < half;
    const double angle = angleOf(rotate, at.row, at.column % half);
    const Operand partner = at.operand(0, at.row, first ? at.column + half : at.column - half);
    return {.kind = Kind::Sum,
            .terms = {termOf({at.operand(0, at.row, at.column)}, std::cos(angle)),
                      termOf({partner}, first ? -std::sin(angle) : std::sin(angle))},
            .angle = angle};
}

void apply(const Softmax& softmax, MatrixSpan values) {
    if (softmax.alongColumns) {
        Matrix turned = values.transpose();
        apply(Softmax{.naive = softmax.naive}, turned);
        values = turned.transpose();
    } else if (softmax.naive) {
        values = values.unaryExpr([](float score) { return std::exp(score); });
        values.array().colwise() /= values.rowwise().sum().eval().array();
    } else {
        forEachRow(values, [&](float* row, int) { softmaxRow(row, values.cols()); });
    }
}

void backward(const Softmax& /*softmax*/, const MatrixView& result, MatrixSpan gradient) {
    forEachRow(gradient, [&](float* row, int index) {
        softmaxGradientRow(row, result.row(index).data(), gradient.cols());
    });
}

static Explanation explainCell(const Softmax& softmax, const Subject& at) {
    Explanation explanation{.divisor = 0, .own = softmax.alongColumns ? at.row : at.column};
    float maximum = blocked;
    for (int index = 0; index < (softmax.alongColumns ? at.stage.values.rows() : at.width(0)); ++index) {
        const Operand score =
            softmax.alongColumns ? at.operand(0, index, at.column) : at.operand(0, at.row, index);
        explanation.terms.push_back({.factors = {score}});
        maximum = std::max(maximum, score.value);
    }
    const bool empty = maximum == blocked && !softmax.naive;
    const bool handSized = maximum >= -1 && maximum <= 5;
    explanation.kind = empty ? Kind::EmptyRow : Kind::Softmax;
    explanation.shift = empty || handSized || softmax.naive ? 0 : maximum;
    for (Term& term : explanation.terms) {
        const float score = term.factors.front().value;
        term.value =
            softmax.naive ? std::exp(score) : std::exp(score - explanation.shift); // In float, it overflows.
        explanation.divisor += term.value;
    }
    return explanation;
}

void multiplyCells(const MatrixView& factors, MatrixSpan values) {
    forEachRow(values,
               [&](float* row, int index) { multiplyRow(row, factors.row(index).data(), values.cols()); });
}

static Explanation explainCell(const Multiply& /*operation*/, const Subject& at) {
    return {.kind = Kind::Sum,
            .terms = {termOf({at.operand(0, at.row, at.column), at.operand(1, at.row, at.column)})}};
}

Matrix apply(const Norm& norm, const MatrixView& input) {
    Matrix result(input.rows(), input.cols());
    forEachRow(result, [&](float* row, int index) {
        normalizeRow(row, input.row(index).data(), norm.gain.row(0), input.cols(), norm.operation);
        if (!norm.bias.empty()) {
            addToRow(row, norm.bias.row(0), input.cols());
        }
    });
    return result;
}

void backward(const Norm& norm, const MatrixView& input, MatrixSpan gradient, MatrixSpan gainGradient) {
    for (Eigen::Index row = 0; row < gradient.rows(); ++row) {
        normGradientRow(gradient.row(row).data(), input.row(row).data(), norm.gain.row(0),
                        gainGradient.data(), gradient.cols(), norm.operation);
    }
}

static Explanation explainCell(const Normalize& normalize, const Subject& at) {
    const Eigen::ArrayXd row = at.trace.at(at.stage.inputs[0]).values.view().row(at.row).cast<double>();
    const double mean = normalize.centred ? row.mean() : 0;
    Explanation explanation{.kind = Kind::Normalized,
                            .terms = {termOf({at.operand(0, at.row, at.column)})},
                            .divisor = std::sqrt((row - mean).square().mean() + normalize.epsilon),
                            .shift = mean};
    for (int input = 1; input < std::ssize(at.stage.inputs); ++input) {
        explanation.terms.push_back(termOf({at.operand(input, 0, at.column)}));
    }
    return explanation;
}

void apply(const Activate& activate, MatrixSpan values, const SharedMatrix& factor) {
    forEachRow(values, [&](float* row, int index) {
        activateRow(row, values.cols(), activate.function);
        if (!factor.empty()) {
            multiplyRow(row, factor.row(index), values.cols());
        }
    });
}

Matrix backward(const Activate& activate, const MatrixView& input, const SharedMatrix& factor,
                MatrixSpan gradient) {
    Matrix factorGradient;
    if (!factor.empty()) {
        factorGradient = input;
        apply(activate, factorGradient, SharedMatrix(gradient));
    }
    forEachRow(gradient, [&](float* row, int index) {
        activationGradientRow(row, input.row(index).data(), gradient.cols(), activate.function);
        if (!factor.empty()) {
            multiplyRow(row, factor.row(index), gradient.cols());
        }
    });
    return factorGradient;
}

static Explanation explainCell(const Activate& activate, const Subject& at) {
    Term term{.factors = {at.operand(0, at.row, at.column)}};
    float activated = term.factors[0].value;
    activateRow(&activated, 1, activate.function);
    term.value = activated;
    if (at.stage.inputs.size() > 1) {
        term.factors.push_back(at.operand(1, at.row, at.column));
        term.value *= term.factors[1].value;
    }
    return {.kind = Kind::Activated, .terms = {term}, .activated = activated};
}

static Explanation explainCell(const Slice& slice, const Subject& at) {
    return {.kind = Kind::Copy, .terms = {termOf({at.operand(0, at.row, slice.firstColumn + at.column)})}};
}

static Explanation explainCell(const Concat& /*operation*/, const Subject& at) {
    const int width = at.width(0);
    return {.kind = Kind::Copy,
            .terms = {termOf({at.operand(at.column / width, at.row, at.column % width)})}};
}

static Explanation explainCell(const Given& /*operation*/, const Subject& /*at*/) {
    return {.kind = Kind::Given};
}

static Explanation explainCell(const SwitchedOff& /*operation*/, const Subject& /*at*/) {
    return {.kind = Kind::SwitchedOff};
}

Explanation explain(const Trace& trace, const Cell& cell) {
    const Subject subject{trace, trace.at(cell.stage), cell.row, cell.column};
    Explanation explanation = std::visit(
        [&](const auto& operation) { return explainCell(operation, subject); }, subject.stage.operation);
    explanation.result = {cell, trace.value(cell)};
    return explanation;
}

} // namespace miradas
