#pragma once

#include "core/formats/table/table.h"
#include "core/model/files/safetensors.h"

#include <functional>

namespace miradas {

inline constexpr std::size_t maxSavedBytes = 2'000'000'000;

/// The floats of a file as one array. Several of one shape are stacked along a new first axis, in the order
/// of the numbers in their names.
struct SavedArray {
    TensorShape shape;
    bool stacked = false;
    /// The matrix along two axes, with the others at those indices.
    std::function<Matrix(const TensorShape& indices, int rowAxis, int columnAxis)> slice;
    Table labels; ///< Those of a CSV file.
};

/// Reads `.npy`, `.npz`, safetensors or a table, by the name's ending. Arrays of integers or of one axis are
/// left out, since ids and masks are often saved alongside.
SavedArray readSavedArray(const std::filesystem::path& path);

/// Whether a table or a NumPy file is attention weights, and not a matrix to import: it has too many axes for
/// that, or rows of shares that add up to 1.
bool looksLikeAttention(std::string_view bytes);

/// In lower case, without the dot.
std::string suffixOf(const std::filesystem::path& path);

} // namespace miradas
