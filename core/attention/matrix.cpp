#include "core/attention/matrix.h"

#include "core/attention/rows.h"
#include "core/attention/vectorize.h"

#ifdef MIRADAS_ONEDNN
#include <dnnl.h>
#endif

#include <algorithm>
#include <cmath>
#include <utility>

namespace miradas {
namespace {

MIRADAS_VECTORIZED float largestInRow(const float* values, int count) {
    float largest = 0;
#pragma omp simd reduction(max : largest)
    for (int i = 0; i < count; ++i) {
        const float magnitude = values[i] == blocked ? 0.0F : std::abs(values[i]);
        largest = magnitude > largest ? magnitude : largest;
    }
    return largest;
}

inline float stronger(float a, float b) {
    const float strengthA = a == blocked ? -1.0F : std::abs(a);
    const float strengthB = b == blocked ? -1.0F : std::abs(b);
    return strengthB > strengthA || std::isnan(b) ? b : a;
}

MIRADAS_VECTORIZED void keepStronger(float* kept, const float* values, int count) {
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        kept[i] = stronger(kept[i], values[i]);
    }
}

} // namespace

SharedMatrix::SharedMatrix(Matrix values) {
    auto owner = std::make_shared<const Matrix>(std::move(values));
    *this = SharedMatrix(owner, owner->data(), owner->rows(), owner->cols());
}

SharedMatrix::SharedMatrix(std::shared_ptr<const void> owner, const float* data, int rows, int columns)
    : m_owner(std::move(owner)), m_data(data), m_rows(rows), m_columns(columns), m_stride(columns) {}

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

void multiply(const MatrixView& left, const MatrixView& right, Layout layout, MatrixSpan result) {
#ifdef MIRADAS_ONEDNN
    // oneDNN generates its kernels on first use, which classroom sizes should not wait for.
    constexpr Eigen::Index smallProduct = 1 << 15;
    if (result.size() * left.cols() > smallProduct) {
        if (dnnl_sgemm('N', layout == Layout::Transposed ? 'T' : 'N', result.rows(), result.cols(),
                       left.cols(), 1.0F, left.data(), left.outerStride(), right.data(), right.outerStride(),
                       0.0F, result.data(), result.outerStride()) == dnnl_success) {
            return;
        }
    }
#endif
    if (layout == Layout::Transposed) {
        result.noalias() = left * right.transpose();
    } else {
        result.noalias() = left * right;
    }
}

Matrix multiply(const MatrixView& left, const MatrixView& right, Layout layout) {
    Matrix result(left.rows(), layout == Layout::Transposed ? right.rows() : right.cols());
    multiply(left, right, layout, result);
    return result;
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
        largest = std::max(largest, largestInRow(values.row(row).data(), values.cols()));
    }
    return largest;
}

Matrix pool(const MatrixView& values, int rowFactor, int columnFactor) {
    const int rows = values.rows();
    const int columns = values.cols();
    Matrix pooled((rows + rowFactor - 1) / rowFactor, (columns + columnFactor - 1) / columnFactor);
    Matrix band(1, columns);
    for (int row = 0; row < pooled.rows(); ++row) {
        band.row(0) = values.row(row * rowFactor);
        for (int source = row * rowFactor + 1; source < std::min(rows, (row + 1) * rowFactor); ++source) {
            keepStronger(band.data(), values.row(source).data(), columns);
        }
        for (int column = 0; column < pooled.cols(); ++column) {
            const float* first = band.data() + column * columnFactor;
            const float* last = band.data() + std::min(columns, (column + 1) * columnFactor);
            float kept = *first;
            while (++first < last) {
                kept = stronger(kept, *first);
            }
            pooled(row, column) = kept;
        }
    }
    return pooled;
}

} // namespace miradas
