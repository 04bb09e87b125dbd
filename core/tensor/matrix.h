#pragma once

#include <Eigen/Core>

#include <limits>
#include <memory>
#include <optional>

namespace miradas {

/// Vectors are rows, so a sentence is tokens × features.
using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using MatrixView = Eigen::Ref<const Matrix, 0, Eigen::OuterStride<>>;
using MatrixSpan = Eigen::Ref<Matrix, 0, Eigen::OuterStride<>>;

/// The value of a score that a mask forbids.
inline constexpr float blocked = -std::numeric_limits<float>::infinity();

/// An immutable matrix, or a block of one, that keeps its memory alive. Copies and slices are free.
class SharedMatrix {
public:
    using Map = Eigen::Map<const Matrix, 0, Eigen::OuterStride<>>;

    SharedMatrix() = default;
    explicit SharedMatrix(Matrix values);
    /// Borrows row-major `data`, which `owner` keeps alive. Rows are `stride` apart, or else without gaps.
    SharedMatrix(std::shared_ptr<const void> owner, const float* data, int rows, int columns,
                 std::optional<std::ptrdiff_t> stride = {});
    /// Cell (i, j) is diagonals[rows − 1 + j − i], so it takes the memory of a row and a column.
    static SharedMatrix fromDiagonals(Matrix diagonals, int rows);

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    bool empty() const { return m_rows == 0 || m_columns == 0; }
    const float* row(int index) const { return m_data + index * m_stride; }
    float operator()(int rowIndex, int column) const { return row(rowIndex)[column]; }
    Map view() const { return {m_data, m_rows, m_columns, Eigen::OuterStride<>(m_stride)}; }
    SharedMatrix block(int firstRow, int firstColumn, int rows, int columns) const;
    SharedMatrix slice(int firstColumn, int columns) const { return block(0, firstColumn, m_rows, columns); }
    /// Of an empty matrix, that matrix.
    SharedMatrix rowsBetween(int first, int end) const {
        return empty() ? *this : block(first, 0, end - first, m_columns);
    }

    const std::shared_ptr<const void>& owner() const { return m_owner; }

    bool operator==(const SharedMatrix& other) const;

private:
    std::shared_ptr<const void> m_owner;
    const float* m_data = nullptr;
    int m_rows = 0;
    int m_columns = 0;
    std::ptrdiff_t m_stride = 0;
};

/// `top` with `bottom` under it. Either may be empty.
SharedMatrix stacked(const SharedMatrix& top, const SharedMatrix& bottom);

/// The largest finite |value|, or 0.
float largestMagnitude(const MatrixView& values);

/// Shrinks by keeping, of each block, the value of largest magnitude, so that thin patterns survive.
/// A block is `blocked` only if all of it is.
Matrix pool(const MatrixView& values, int rowFactor, int columnFactor);

} // namespace miradas
