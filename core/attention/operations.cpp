// Each operation's bulk computation, followed by its explanation for one cell.

#include "core/attention/operations.h"

#include "core/attention/explanation.h"
#include "core/attention/exponential.h"
#include "core/attention/vectorize.h"

#include <algorithm>
#include <cmath>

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

MIRADAS_VECTORIZED void addToRow(float* values, const float* term, int count) {
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        values[i] += term[i];
    }
}

MIRADAS_VECTORIZED void divideRow(float* values, float divisor, int count) {
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        values[i] /= divisor;
    }
}

MIRADAS_VECTORIZED void softmaxRow(float* values, int count) {
    float maximum = blocked;
#pragma omp simd reduction(max : maximum)
    for (int i = 0; i < count; ++i) {
        maximum = values[i] > maximum ? values[i] : maximum;
    }
    if (maximum == blocked) {
        std::fill_n(values, count, 0.0F);
        return;
    }
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int i = 0; i < count; ++i) {
        values[i] = exponential(values[i] - maximum);
        sum += values[i];
    }
    const float inverse = 1.0F / sum;
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        values[i] *= inverse;
    }
}

/// In float, as the models that use it were trained.
float angleOf(const Rotate& rotate, int position, int pair) {
    return static_cast<float>(position) * rotate.frequencies[pair];
}

} // namespace

Matrix apply(const Linear& linear, const MatrixView& input) {
    Matrix result = multiply(input, linear.weight.view(), linear.layout);
    for (Eigen::Index row = 0; !linear.bias.empty() && row < result.rows(); ++row) {
        addToRow(result.row(row).data(), linear.bias.row(0), result.cols());
    }
    return result;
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
    for (Eigen::Index row = 0; row < values.rows(); ++row) {
        divideRow(values.row(row).data(), scale.divisor, values.cols());
    }
}

static Explanation explainCell(const Scale& scale, const Subject& at) {
    return {.kind = Kind::Quotient,
            .terms = {termOf({at.operand(0, at.row, at.column)})},
            .divisor = scale.divisor};
}

void add(const MatrixView& term, MatrixSpan values) {
    for (Eigen::Index row = 0; row < values.rows(); ++row) {
        addToRow(values.row(row).data(), term.row(row).data(), values.cols());
    }
}

static Explanation explainCell(const Add& /*operation*/, const Subject& at) {
    Explanation explanation{.kind = Kind::Sum};
    for (int input = 0; input < std::ssize(at.stage.inputs); ++input) {
        explanation.terms.push_back(termOf({at.operand(input, at.row, at.column)}));
    }
    return explanation;
}

void apply(const Rotate& rotate, MatrixSpan values) {
    const int half = std::ssize(rotate.frequencies);
    for (int row = 0; row < values.rows(); ++row) {
        for (int pair = 0; pair < half; ++pair) {
            const float cosine = std::cos(angleOf(rotate, row, pair));
            const float sine = std::sin(angleOf(rotate, row, pair));
            for (int column = pair; column < values.cols(); column += 2 * half) {
                const float first = values(row, column);
                const float second = values(row, column + half);
                values(row, column) = first * cosine - second * sine;
                values(row, column + half) = second * cosine + first * sine;
            }
        }
    }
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

void apply(const Softmax& /*softmax*/, MatrixSpan values) {
    for (Eigen::Index row = 0; row < values.rows(); ++row) {
        softmaxRow(values.row(row).data(), values.cols());
    }
}

static Explanation explainCell(const Softmax& /*operation*/, const Subject& at) {
    const float maximum = at.trace.at(at.stage.inputs[0]).values.view().row(at.row).maxCoeff();
    const bool empty = maximum == blocked;
    const bool handSized = maximum >= -1 && maximum <= 5;
    Explanation explanation{.kind = empty ? Kind::EmptyRow : Kind::Softmax,
                            .divisor = 0,
                            .shift = empty || handSized ? 0 : maximum};
    for (int key = 0; key < at.width(0); ++key) {
        const Operand score = at.operand(0, at.row, key);
        explanation.terms.push_back({.factors = {score}, .value = std::exp(score.value - explanation.shift)});
        explanation.divisor += explanation.terms.back().value;
    }
    return explanation;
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
