#pragma once

#include "core/base/random.h"
#include "core/tensor/matrix.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <limits>
#include <string>

namespace miradas::test {

inline std::string fixturePath(const std::string& name) {
    return std::string(MIRADAS_SOURCE_DIR) + "/tests/fixtures/" + name;
}

inline nlohmann::json readFixture(const std::string& name) {
    return nlohmann::json::parse(std::ifstream(fixturePath(name)));
}

/// From a list of rows, in which null stands for `blocked`.
inline Matrix toMatrix(const nlohmann::json& rows) {
    Matrix matrix(rows.size(), rows.at(0).size());
    for (int row = 0; row < matrix.rows(); ++row) {
        for (int column = 0; column < matrix.cols(); ++column) {
            const nlohmann::json& value = rows.at(row).at(column);
            matrix(row, column) = value.is_null() ? blocked : value.get<float>();
        }
    }
    return matrix;
}

/// max |difference| / max(1, max |reference|); infinite if the shapes or the blocked cells differ, or on a
/// NaN.
inline double relativeError(const MatrixView& actual, const MatrixView& reference) {
    constexpr double infinite = std::numeric_limits<double>::infinity();
    if (actual.rows() != reference.rows() || actual.cols() != reference.cols()) {
        return infinite;
    }
    double difference = 0;
    for (int row = 0; row < actual.rows(); ++row) {
        for (int column = 0; column < actual.cols(); ++column) {
            const double a = actual(row, column);
            const double b = reference(row, column);
            if (a != b && !std::isfinite(a - b)) {
                return infinite;
            }
            difference = a == b ? difference : std::max(difference, std::abs(a - b));
        }
    }
    return difference / std::max(1.0F, largestMagnitude(reference));
}

inline SharedMatrix gaussianMatrix(Random& random, int rows, int columns, double deviation = 1) {
    Matrix matrix(rows, columns);
    random.fillGaussian({matrix.data(), static_cast<std::size_t>(matrix.size())}, deviation);
    return SharedMatrix(std::move(matrix));
}

} // namespace miradas::test
