#include "core/scene/toy/invented.h"

#include "core/base/random.h"
#include "core/tensor/rows.h"
#include "core/text/words.h"

#include <cmath>
#include <map>

namespace miradas {
namespace {

constexpr int exampleWidth = 4;

/// The first screen's numbers are chosen, so that its two heads differ clearly and neither saturates.
bool isWorkedExample(const Scene& scene) {
    return hasRoundNumbers(scene) && scene.toy.seed == 0 && scene.toy.modelWidth == exampleWidth;
}

const std::map<long long, Matrix>& exampleWords() {
    static const auto words = [] {
        const Matrix rows{{1, 0, 0.5F, 0}, {0, 2, 0, 1}, {0.5F, 0, 1, -1}};
        std::map<long long, Matrix> byId;
        for (const char* sentence : {"el perro ladra", "the dog barks"}) {
            for (const Token& token : splitWords(sentence)) {
                byId[token.id] = rows.row(token.word);
            }
        }
        return byId;
    }();
    return words;
}

Matrix exampleWeight(std::string_view name) {
    if (name == "w_q") {
        return Matrix{{1, 1, -1, 0}, {0, -1, 0, 0}, {0, 0, 0, 1}, {-1, 0, 1, 1}};
    }
    if (name == "w_k") {
        return Matrix{{1, 0, 0, 1}, {0, 1, 0, -1}, {0, 1, 0, 0}, {1, 0, 1, 0}};
    }
    if (name == "w_v") {
        return Matrix{{1, 0, 0, 1}, {0, 1, 1, 0}, {1, 0, 1, 0}, {0, 1, 0, -1}};
    }
    return Matrix{{1, 0, 1, 0}, {0, 1, 0, -1}, {1, 0, 0, 1}, {0, -1, 1, 0}};
}

/// Each column adds or subtracts two features: short sums, and scores that do not grow with the width.
Matrix roundWeight(Random random, int rows, int columns) {
    Matrix weight = Matrix::Zero(rows, columns);
    for (int column = 0; column < columns; ++column) {
        const int first = random.below(rows);
        const int second = (first + 1 + random.below(std::max(1, rows - 1))) % rows;
        weight(first, column) = 1;
        weight(second, column) = random.below(3) == 0 ? 1 : -1;
    }
    if (rows == 2 && columns > 1) { // Two such columns would often be parallel, and make every score 0.
        weight.col(1) << -weight(1, 0), weight(0, 0);
    }
    return weight;
}

std::span<float> rowOf(Matrix& matrix, int row) {
    return {matrix.row(row).data(), static_cast<std::size_t>(matrix.cols())};
}

} // namespace

bool hasRoundNumbers(const Scene& scene) {
    return scene.weights != WeightSource::Random && scene.weights != WeightSource::Designed;
}

Matrix inventEmbeddings(const Scene& scene, const Tokens& tokens) {
    constexpr std::array<float, 6> roundValues{-1, -0.5F, 0, 0.5F, 1, 1.5F};
    Matrix embeddings(tokens.size(), scene.toy.modelWidth);
    for (int row = 0; row < embeddings.rows(); ++row) {
        Random random(scene.toy.seed, "word", tokens[row].id);
        if (isWorkedExample(scene) && exampleWords().contains(tokens[row].id)) {
            embeddings.row(row) = exampleWords().at(tokens[row].id);
        } else if (hasRoundNumbers(scene)) {
            std::ranges::generate(rowOf(embeddings, row),
                                  [&] { return roundValues.at(random.below(roundValues.size())); });
        } else {
            random.fillGaussian(rowOf(embeddings, row), 1);
        }
    }
    return embeddings;
}

Matrix inventWeight(const Scene& scene, std::string_view name, int rows, int columns) {
    if (rows == 0 && scene.weights == WeightSource::Identity) {
        return Matrix::Identity(scene.toy.modelWidth, scene.toy.modelWidth);
    }
    if (rows == 0 && isWorkedExample(scene)) {
        return exampleWeight(name);
    }
    Matrix weight(rows == 0 ? scene.toy.modelWidth : rows, columns == 0 ? scene.toy.modelWidth : columns);
    if (hasRoundNumbers(scene)) {
        return roundWeight(Random(scene.toy.seed, name), weight.rows(), weight.cols());
    }
    forEachRow(weight, [&](float* values, int row) {
        // A deviation of 1/√inputs keeps every projection at unit variance.
        Random(scene.toy.seed, name, row)
            .fillGaussian(std::span(values, weight.cols()), 1 / std::sqrt(weight.rows()));
    });
    return weight;
}

Matrix inventOffsets(const Scene& scene, std::string_view name, int rows, int columns, int firstRow) {
    Matrix offsets(rows, columns);
    for (int row = 0; row < rows; ++row) {
        Random random(scene.toy.seed, name, firstRow + row);
        if (hasRoundNumbers(scene)) {
            std::ranges::generate(rowOf(offsets, row),
                                  [&] { return static_cast<float>(random.below(3) - 1) / 2; });
        } else {
            random.fillGaussian(rowOf(offsets, row), 0.5);
        }
    }
    return offsets;
}

} // namespace miradas
