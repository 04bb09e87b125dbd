// Exercises answered from a few matrices: a cell, a favourite key, a shape.

#include "core/analysis/exercises/drawing.h"
#include "core/graph/explanation.h"
#include "core/graph/ops/add.h"
#include "core/graph/ops/product.h"

namespace miradas {
namespace {

/// The bias and the mask, as far as the head has them.
std::vector<StageId> addedToScores(const Result& result, int head) {
    std::vector<StageId> stages;
    if (result.trace.find(stages::bias(head)) != nullptr) {
        stages.push_back(stages::bias(head));
    }
    if (!result.attention.mask.empty()) {
        stages.push_back(stages::mask);
    }
    return stages;
}

/// How far off a sum is when its operands are read with two decimals.
double roundingErrorOf(const Explanation& explanation) {
    double sum = 0;
    for (const Term& term : explanation.terms) {
        double product = 1;
        for (const Operand& factor : term.factors) {
            product *= std::round(100 * factor.value) / 100;
        }
        sum += product;
    }
    return std::abs(sum - explanation.result.value);
}

bool addSumSlips(Exercise& exercise, const Stage& stage) {
    const Trace& trace = exercise.result->trace;
    const auto& [id, row, column] = exercise.cell;
    const Explanation explanation = explain(trace, exercise.cell);
    exercise.tolerance += roundingErrorOf(explanation);
    give(exercise, id.is(stages::masked) ? std::vector<StageId>{stages::scaled(id.head)} : stage.inputs);
    if (id.is(stages::masked)) {
        give(exercise, addedToScores(*exercise.result, id.head));
    }
    const SharedMatrix& left = trace.at(stage.inputs.at(0)).values;
    const SharedMatrix& right = trace.at(stage.inputs.at(1)).values;
    if (stage.operation.is<Add>()) {
        return addSlip(exercise, Slip::ForgotTerm, {left(row, column)}) &&
               addSlip(exercise, Slip::ForgotTerm, {exercise.answer.front() - left(row, column)});
    }
    if (id.is(stages::scores)) {
        return left.rows() != right.rows() || addSlip(exercise, Slip::Swapped, {stage.values(column, row)});
    }
    if (id.head != StageId::wholeLayer) {
        return addSlip(exercise, Slip::PlainMean, {right.view().col(column).mean()}) &&
               (left.rows() != left.columns() ||
                addSlip(exercise, Slip::Swapped, {left.view().col(row).dot(right.view().col(column))}));
    }
    return right.rows() != right.columns() ||
           addSlip(exercise, Slip::Swapped, {left.view().row(row).dot(right.view().row(column))});
}

/// For a scaled score or a weight. Each slip is the same calculation with one thing changed.
bool addScalingSlips(Exercise& exercise) {
    const Result& result = *exercise.result;
    const Cell cell = exercise.cell;
    const int head = cell.stage.head;
    const bool isWeight = cell.stage.is(stages::weights);
    const auto stage = [&](const HeadStage& kind) {
        return Matrix(result.trace.at(kind(head)).values.view());
    };
    const Matrix added =
        isWeight ? Matrix(stage(stages::masked) - stage(stages::scaled)) : Matrix(0 * stage(stages::scaled));
    const auto finished = [&](Matrix scores, const Softmax& softmax = {}) {
        if (isWeight) {
            softmax.apply(scores);
        }
        return Answer{scores(cell.row, cell.column)};
    };
    const auto dividedBy = [&](double divisor) { return finished(stage(stages::scores) / divisor + added); };
    give(exercise, isWeight ? std::vector<StageId>{stages::scores(head)}
                            : std::vector<StageId>{stages::headQ(head), stages::headK(head)});
    exercise.tolerance += isWeight ? 0 : 0.004 * std::abs(exercise.answer.front()); // √2 taken as 1.41
    bool fair = addSlip(exercise, Slip::ForgotRoot, dividedBy(1)) &&
                addSlip(exercise, Slip::DividedByWidth, dividedBy(result.attention.headWidth())) &&
                (result.attention.heads == 1 || addSlip(exercise, Slip::RootOfModelWidth,
                                                        dividedBy(std::sqrt(result.scene.toy.modelWidth))));
    if (added.rows() == added.cols()) {
        fair = fair &&
               addSlip(exercise, Slip::Swapped, {result.trace.value({cell.stage, cell.column, cell.row})});
    }
    if (!isWeight) {
        return fair;
    }
    give(exercise, addedToScores(result, head));
    const Matrix masked = stage(stages::masked);
    const double weight = exercise.answer.front();
    const double share = masked(cell.row, cell.column) / masked.row(cell.row).sum();
    return fair && weight > 0.08 && weight < 0.92 &&
           (added.isZero() || addSlip(exercise, Slip::ForgotMask, finished(stage(stages::scaled)))) &&
           addSlip(exercise, Slip::DownTheColumn, finished(masked, {.alongColumns = true})) &&
           (!(share > 0) || addSlip(exercise, Slip::NoExponential, {share}));
}

} // namespace

bool tryCell(Exercise& exercise, Random& random) {
    const Trace& trace = evaluateScene(exercise).trace;
    exercise.cell = drawCell(exercise, random);
    const Stage& stage = trace.at(exercise.cell.stage);
    const double value = trace.value(exercise.cell);
    exercise.answer = {value};
    exercise.tolerance = 0.0105;
    solveAtCell(exercise);
    if (!std::isfinite(value) || std::abs(value) < 0.05) {
        return false;
    }
    if (stage.id.is(stages::scaled) || stage.id.is(stages::weights)) {
        return addScalingSlips(exercise);
    }
    return (stage.operation.is<Product>() || stage.operation.is<Add>()) && addSumSlips(exercise, stage);
}

bool tryFavourite(Exercise& exercise, Random& random) {
    constexpr float clearLead = 0.3F;
    const Result& result = evaluateScene(exercise);
    const SharedMatrix& masked = result.trace.at(stages::masked(0)).values;
    const SharedMatrix& scores = result.trace.at(stages::scores(0)).values;
    const auto bestOf = [](const auto& line) {
        int best = 0;
        line.maxCoeff(&best);
        return Answer{static_cast<double>(best)};
    };
    const int row = random.below(masked.rows());
    exercise.answer = bestOf(masked.view().row(row));
    exercise.cell = {stages::weights(0), row, static_cast<int>(exercise.answer.front())};
    solveAtCell(exercise);
    const std::vector<StageId> added = addedToScores(result, 0);
    give(exercise, {stages::headQ(0), stages::headK(0)});
    give(exercise, added);
    const auto line = masked.view().row(row).array();
    return (line > line.maxCoeff() - clearLead).count() == 1 && (line > blocked).count() > 1 &&
           (added.empty() || addSlip(exercise, Slip::ForgotMask, bestOf(scores.view().row(row)))) &&
           (!result.scene.target.empty() || addSlip(exercise, Slip::Swapped, bestOf(scores.view().col(row))));
}

bool tryShape(Exercise& exercise, Random& random) {
    Scene& scene = exercise.scene;
    const bool shares = scene.toy.keyValueHeads > 0;
    const int headWidth = oneOf<int>({8, 10, 12, 16}, random);
    scene.toy.heads = shares ? oneOf<int>({4, 6, 8}, random) : oneOf<int>({2, 3, 4, 6}, random);
    scene.toy.keyValueHeads = shares ? 2 : 0;
    scene.toy.modelWidth = scene.toy.heads * headWidth;
    const Result& result = evaluateScene(exercise);
    exercise.cell = {drawCell(exercise, random).stage};
    solveAtCell(exercise);
    const Stage& stage = result.trace.at(exercise.cell.stage);
    const double rows = stage.values.rows();
    const double columns = stage.values.columns();
    const double width = scene.toy.modelWidth;
    exercise.answer = {rows, columns};
    const auto addIf = [&](bool applies, Slip slip, const Answer& shape) {
        return !applies || addSlip(exercise, slip, shape);
    };
    const bool isMap = stage.columns() == Axis::Keys;
    const bool ofHead = stage.id.head != StageId::wholeLayer;
    return addIf(rows != columns, Slip::Swapped, {columns, rows}) &&
           addIf(isMap && rows != columns, Slip::AssumedSquare, {rows, rows}) &&
           addIf(isMap && rows != columns, Slip::AssumedSquare, {columns, columns}) &&
           addIf(!isMap && !ofHead && columns < width, Slip::ForgotSharing, {rows, width}) &&
           addIf(!isMap, Slip::MixedWidths, {rows, ofHead ? width : headWidth});
}

} // namespace miradas
