#include "core/graph/python.h"

#include <charconv>

namespace miradas {

std::string pythonNumber(float value) {
    if (!std::isfinite(value)) {
        return "-inf";
    }
    std::array<char, 24> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

std::string pythonRow(std::span<const float> values) {
    std::string row;
    for (const float value : values) {
        row += (row.empty() ? "" : ", ") + pythonNumber(value);
    }
    return "[" + row + "]";
}

std::string pythonMatrix(const SharedMatrix& values) {
    std::string rows = "array([\n";
    for (int row = 0; row < values.rows(); ++row) {
        rows += "    " + pythonRow(std::span(values.row(row), values.columns())) + ",\n";
    }
    return rows + "])";
}

} // namespace miradas
