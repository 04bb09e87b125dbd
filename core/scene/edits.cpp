#include "core/scene/edits.h"

#include "core/scene/toy/sentences.h"
#include "core/text/words.h"

#include <Eigen/QR>

#include <numeric>

namespace miradas {
namespace {

/// The rows and columns that a matrix has in this scene.
std::pair<int, int> shapeOfMatrix(const Scene& scene, const std::string& name) {
    if (name.starts_with("w_")) {
        const bool shared = (name == "w_k" || name == "w_v") && scene.keyValueHeads > 0;
        return {scene.modelWidth,
                shared ? scene.keyValueHeads * scene.modelWidth / scene.heads : scene.modelWidth};
    }
    const ToySentences sentences = sentencesOf(scene);
    const int queries = std::ssize(sentences.asking());
    return name == "x" ? std::pair(queries - (sentences.cross() ? 0 : sentences.padding), scene.modelWidth)
                       : std::pair<int, int>(queries, std::ssize(sentences.keys));
}

/// Lets the tokens and d_model follow an imported X.
void fitSceneTo(Scene& scene, const Table& x, const Fixed& fixed) {
    if (!fixed.width) {
        scene.modelWidth = x.values.columns();
        setHeads(scene, fixed.heads ? scene.heads : std::gcd(scene.heads, scene.modelWidth));
    }
    std::string& text = scene.target.empty() ? scene.text : scene.target;
    scene.batchItem = 0; // The other sentences of a batch take no edits.
    validate(scene);
    if (fixed.text ||
        (x.rowLabels.empty() && !text.empty() && shapeOfMatrix(scene, "x").first == x.values.rows())) {
        return;
    }
    scene.reading = scene.target.empty() ? Reading::Words : scene.reading;
    scene.labels.clear();
    text.clear();
    for (int row = 0; row < x.values.rows(); ++row) {
        scene.labels.push_back(x.rowLabels.empty() ? "t" + std::to_string(row + 1)
                                                   : labelToken(x.rowLabels[row], row).label);
        text += (row == 0 ? "" : " ") + scene.labels.back();
    }
}

SharedMatrix additiveMask(const SharedMatrix& given) {
    const float blocks = countBlocked(given.view()) > 0 ? blocked : 0;
    const float allows = blocks == 0 ? 1 : 0;
    Matrix mask(given.rows(), given.columns());
    for (int row = 0; row < given.rows(); ++row) {
        for (int column = 0; column < given.columns(); ++column) {
            if (given(row, column) != blocks && given(row, column) != allows) {
                fail(SceneProblem::NotAMask, row + 1, column + 1);
            }
            mask(row, column) = given(row, column) == blocks ? blocked : 0;
        }
    }
    return SharedMatrix(std::move(mask));
}

} // namespace

std::optional<std::string> editNameOf(const Result& result, const StageId& stage) {
    const Scene& scene = result.scene;
    const Stage* found = result.trace.find(stage);
    if (!scene.isToy() || found == nullptr || !std::holds_alternative<Given>(found->operation)) {
        return std::nullopt;
    }
    const std::string name = stage.name == "embedding" || stage.name == "residual" ? "x" : stage.name;
    // In these cases what is on show is not the matrix that an edit would change.
    const bool derived =
        (name == "x" && scene.batchItem != 0) || (name == "bias" && scene.positions == Positions::Alibi) ||
        (name == "w_k" && scene.mistake == Mistake::SharedProjection) ||
        (name == "mask" && (scene.mistake == Mistake::InvertedMask || scene.mistake == Mistake::LateMask));
    return !derived && std::ranges::count(editableMatrices, name) > 0 ? std::optional(name) : std::nullopt;
}

void setCell(Scene& scene, const Result& result, const Cell& cell, float value) {
    const std::string name = editNameOf(result, cell.stage).value();
    const Pass& pass = *result.pass;
    const bool shuffled =
        name == "x" && !pass.order.empty() && (!pass.designed || cell.column < pass.designed->words);
    const int row = shuffled ? pass.order[cell.row] : cell.row;
    constexpr auto largest = static_cast<float>(maxTableMagnitude);
    scene.edits[name].cells[{row, cell.column}] =
        name == "mask" ? value : std::clamp(value, -largest, largest);
}

void moveArrow(Scene& scene, const Result& result, const Cell& row, float x, float y) {
    const Attention& attention = result.attention;
    const bool isQuery = row.stage.name == "q";
    const StageId weight{"w_" + row.stage.name};
    const Stage& projected = result.trace.at({row.stage.name});
    const Matrix inputs = result.trace.at(projected.inputs.front()).values.view();
    const Eigen::VectorXf own = inputs.row(row.row);
    if (!editNameOf(result, weight) || own.isZero()) {
        return;
    }
    Matrix change = Matrix{{x, y}} - result.trace.at(row.stage).values.view().row(row.row);
    if (attention.rotation) {
        apply(Rotate{{-attention.rotation->frequencies.front()}, attention.rotation->firstPosition + row.row},
              change);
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

void importTable(Scene& scene, const std::string& name, const Table& table, const Fixed& fixed) {
    Scene changed = scene;
    if (name == "x") {
        fitSceneTo(changed, table, fixed);
    }
    changed.scoreBias = changed.scoreBias || name == "bias";
    validate(changed);
    const auto [rows, columns] = shapeOfMatrix(changed, name);
    if (table.values.rows() != rows || table.values.columns() != columns) {
        fail(SceneProblem::WrongShape, name, table.values.rows(), table.values.columns(), rows, columns);
    }
    changed.edits[name] = {name == "mask" ? additiveMask(table.values) : table.values};
    scene = std::move(changed);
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
    return {found.values, labelsAlong(found.rows), labelsAlong(found.columns)};
}

} // namespace miradas
