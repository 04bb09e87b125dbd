#include "core/analysis/edits.h"

#include "core/scene/toy/overrides.h"
#include "core/scene/toy/sentences.h"
#include "core/text/words.h"

#include <Eigen/QR>

#include <numeric>

namespace miradas {

std::optional<std::string> editNameOf(const Result& result, const StageId& stage) {
    const Scene& scene = result.scene;
    const Stage* found = result.trace.find(stage);
    if (!result.pass->isEditable() || found == nullptr || !found->operation.is<Given>()) {
        return std::nullopt;
    }
    const std::string name = stage.is(stages::embedding) || stage.is(stages::residual) ? "x" : stage.name;
    // In these cases what is on show is not the matrix that an edit would change.
    const bool derived =
        isFixedAsIdentity(scene, name) || (name == "x" && scene.toy.batchItem != 0) ||
        (name == "bias" && (scene.toy.positions == Positions::Alibi ||
                            (scene.weights == WeightSource::Meaning && scene.toy.heads > 1))) ||
        (name == "w_k" && scene.toy.mistake == Mistake::SharedProjection) ||
        (name == "mask" &&
         (scene.toy.mistake == Mistake::InvertedMask || scene.toy.mistake == Mistake::LateMask));
    return !derived && std::ranges::count(editableMatrices, name) > 0 ? std::optional(name) : std::nullopt;
}

void setCell(Scene& scene, const Result& result, const Cell& cell, float value) {
    const std::string name = editNameOf(result, cell.stage).value();
    const Pass& pass = *result.pass;
    const bool shuffled =
        name == "x" && !pass.order.empty() && (!pass.designed || cell.column < pass.designed->words);
    const int row = shuffled ? pass.order[cell.row] : cell.row;
    constexpr auto largest = static_cast<float>(maxTableMagnitude);
    value = name == "mask" ? value : std::clamp(value, -largest, largest);
    if (name == "x" && scene.weights == WeightSource::Meaning) {
        Features features{};
        std::copy_n(result.trace.at(cell.stage).values.row(cell.row), features.size(), features.begin());
        features.at(cell.column) = value;
        setFeatures(scene, result.maps().queries[cell.row].label, features);
        return;
    }
    Override& edit = scene.toy.edits[name];
    const bool labelled = name == "x" && !edit.rowLabels.empty() && cell.column < edit.table.columns();
    const int own = labelled ? placesAmong(edit.rowLabels, sentencesOf(result.scene).asking()).at(row) : -1;
    if (own < 0) {
        edit.cells[{row, cell.column}] = value;
        return;
    }
    // In the word's own row, so that the edit follows the word too.
    Matrix table = edit.table.view();
    table(own, cell.column) = value;
    edit.table = SharedMatrix(std::move(table));
    edit.cells.erase({row, cell.column});
}

void setFeatures(Scene& scene, const std::string& word, const Features& features) {
    Override& x = scene.toy.edits["x"];
    if (x.rowLabels.empty()) { // Rows that were imported by place now belong to the words that stand there.
        const Tokens tokens = sentencesOf(scene).asking();
        x.table = x.table.rowsBetween(0, std::min<int>(x.table.rows(), std::ssize(tokens)));
        std::transform(tokens.begin(), tokens.begin() + x.table.rows(), std::back_inserter(x.rowLabels),
                       [](const Token& token) { return token.label; });
    }
    const int known = placesAmong(x.rowLabels, {wordToken(word, 0)}).front();
    Matrix table = Matrix::Zero(x.table.rows() + (known < 0 ? 1 : 0), features.size());
    const int kept = std::min<int>(x.table.columns(), table.cols());
    table.topLeftCorner(x.table.rows(), kept) = x.table.view().leftCols(kept);
    std::ranges::copy(features, table.row(known < 0 ? x.table.rows() : known).data());
    x.rowLabels.resize(table.rows(), word);
    x.table = SharedMatrix(std::move(table));
}

void moveArrow(Scene& scene, const Result& result, const Cell& row, float x, float y) {
    const Attention& attention = result.attention;
    const bool isQuery = row.stage.is(stages::q);
    const StageId weight{"w_" + row.stage.name};
    const Stage& projected = result.trace.at({row.stage.name});
    const Matrix inputs = result.trace.at(projected.inputs.front()).values.view();
    const Eigen::VectorXf own = inputs.row(row.row);
    if (!editNameOf(result, weight) || own.isZero()) {
        return;
    }
    Matrix change = Matrix{{x, y}} - result.trace.at(row.stage).values.view().row(row.row);
    if (attention.rotation) {
        Rotate back = attention.rotation->inverse();
        back.firstPosition += row.row;
        back.apply(change);
    }
    // The part of the token's row that no other word has: a change along it moves no one else.
    Eigen::MatrixXf others = inputs.transpose();
    for (int token = 0; token < others.cols(); ++token) {
        others.col(token) *= others.col(token) == own ? 0.0F : 1.0F;
    }
    Eigen::VectorXf direction = own - others * others.colPivHouseholderQr().solve(own);
    direction = direction.allFinite() && direction.norm() > 0.2F * own.norm() ? direction : own;
    direction /= own.dot(direction);
    const int first = 2 * (isQuery ? row.stage.head : attention.keyValueHeadOf(row.stage.head));
    for (int feature = 0; feature < direction.size(); ++feature) {
        for (int axis = 0; axis < 2; ++axis) {
            const Cell cell{weight, feature, first + axis};
            if (std::abs(direction[feature] * change(0, axis)) > 1e-6F) {
                setCell(scene, result, cell, result.trace.value(cell) + direction[feature] * change(0, axis));
            }
        }
    }
}

Table tableOf(const Result& result, const StageId& stage) {
    const Stage& found = result.trace.at(stage);
    const auto labelsAlong = [&](Axis axis) {
        std::vector<std::string> labels;
        if (axis == Axis::Queries || axis == Axis::Keys) {
            std::ranges::transform(axis == Axis::Keys ? result.maps().keys : result.maps().queries,
                                   std::back_inserter(labels), &Token::label);
        }
        return labels;
    };
    return {.values = found.values,
            .rowLabels = labelsAlong(found.rows()),
            .columnLabels = labelsAlong(found.columns()),
            .holdsPositions = result.pass->isEditable() && result.trace.find(stages::position) != nullptr &&
                              (stage.is(stages::x) || stage.is(stages::residual))};
}

} // namespace miradas
