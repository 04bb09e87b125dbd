#pragma once

#include "core/tensor/matrix.h"

#include <span>
#include <string>
#include <vector>

namespace miradas {

/// What an operation's line of Python is written with.
struct PythonNames {
    std::vector<std::string> inputs;
    std::string own;     ///< The stage's name.
    std::string library; ///< `np` or `torch`.

    const std::string& operator[](std::size_t input) const { return inputs.at(input); }
    std::string ifPresent(std::size_t input, const std::string& sign) const {
        return input < inputs.size() ? sign + inputs[input] : "";
    }
};

/// In the loop over heads, `h` counts them and `d_k` is their width.
struct PythonCode {
    std::string expression;
    std::string definition; ///< Of any function that it calls.
};

std::string pythonNumber(float value);
std::string pythonRow(std::span<const float> values);
std::string pythonMatrix(const SharedMatrix& values);

} // namespace miradas
