#include "core/tensor/matrix.h"

#include "core/tensor/row_kernels.h"
#include "core/tensor/rows.h"

namespace miradas {

SharedMatrix::SharedMatrix(Matrix values) {
    auto owner = std::make_shared<const Matrix>(std::move(values));
    *this = SharedMatrix(owner, owner->data(), owner->rows(), owner->cols());
}

SharedMatrix::SharedMatrix(std::shared_ptr<const void> owner, const float* data, int rows, int columns,
                           std::optional<std::ptrdiff_t> stride)
    : m_owner(std::move(owner)), m_data(data), m_rows(rows), m_columns(columns),
      m_stride(stride.value_or(columns)) {}

SharedMatrix SharedMatrix::fromDiagonals(Matrix diagonals, int rows) {
    const int columns = diagonals.size() - (rows - 1);
    SharedMatrix matrix = SharedMatrix(std::move(diagonals)).block(0, rows - 1, rows, columns);
    matrix.m_stride = -1;
    return matrix;
}

SharedMatrix SharedMatrix::block(int firstRow, int firstColumn, int rows, int columns) const {
    SharedMatrix part = *this;
    part.m_data = row(firstRow) + firstColumn;
    part.m_rows = rows;
    part.m_columns = columns;
    return part;
}

bool SharedMatrix::operator==(const SharedMatrix& other) const {
    return m_rows == other.m_rows && m_columns == other.m_columns &&
           ((m_data == other.m_data && m_stride == other.m_stride) || view() == other.view());
}

SharedMatrix stacked(const SharedMatrix& top, const SharedMatrix& bottom) {
    if (top.empty() || bottom.empty()) {
        return top.empty() ? bottom : top;
    }
    Matrix both(top.rows() + bottom.rows(), top.columns());
    forEachRow(both, [&](float* values, int row) {
        std::copy_n(row < top.rows() ? top.row(row) : bottom.row(row - top.rows()), top.columns(), values);
    });
    return SharedMatrix(std::move(both));
}

float largestMagnitude(const MatrixView& values) {
    float largest = 0;
    for (Eigen::Index row = 0; row < values.rows(); ++row) {
        largest = std::max(largest, rowKernels().largest(values.row(row).data(), values.cols()));
    }
    return largest;
}

Matrix pool(const MatrixView& values, int rowFactor, int columnFactor) {
    const int rows = values.rows();
    const int columns = values.cols();
    Matrix pooled((rows + rowFactor - 1) / rowFactor, (columns + columnFactor - 1) / columnFactor);
    Matrix band(1, columns);
    Matrix blocks(1, columns);
    for (int row = 0; row < pooled.rows(); ++row) {
        band.row(0) = values.row(row * rowFactor);
        for (int source = row * rowFactor + 1; source < std::min(rows, (row + 1) * rowFactor); ++source) {
            rowKernels().keepStronger(band.data(), values.row(source).data(), columns);
        }
        // The block that starts at every column is worked out, because that vectorises, and most are dropped.
        blocks = band;
        for (int shift = 1; shift < std::min(columnFactor, columns); ++shift) {
            rowKernels().keepStronger(blocks.data(), band.data() + shift, columns - shift);
        }
        pooled.row(row) = blocks(0, Eigen::seqN(0, pooled.cols(), columnFactor));
    }
    return pooled;
}

} // namespace miradas
