#include "core/tensor/matrix.h"

#include "core/tensor/rows.h"
#include "core/tensor/vectorize.h"

#ifdef MIRADAS_ONEDNN
#include <dnnl.h>
#endif

#include <algorithm>
#include <cmath>
#include <cstring>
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

/// Cell (i, j) is data[i · rowStep + j · columnStep], so that a transpose costs nothing.
struct Strided {
    const float* data;
    std::ptrdiff_t rowStep;
    std::ptrdiff_t columnStep;
};

Strided stridedOf(const MatrixView& values, Layout layout) {
    return layout == Layout::Plain ? Strided{values.data(), values.outerStride(), 1}
                                   : Strided{values.data(), 1, values.outerStride()};
}

constexpr int shortDepth = 64;

/// One head of a short sentence takes Eigen and oneDNN longer to set up than to multiply.
MIRADAS_VECTORIZED void multiplyShort(Strided left, Strided right, int depth, bool adds, MatrixSpan& result) {
    constexpr int lanes = 16;
    constexpr int height = 4;
    using Lanes = float __attribute__((vector_size(lanes * sizeof(float))));
    const int rows = result.rows();
    for (int first = 0; first < result.cols(); first += lanes) {
        const int width = std::min<int>(lanes, result.cols() - first);
        Lanes panel[shortDepth];
        for (int k = 0; k < depth; ++k) {
            const float* source = right.data + k * right.rowStep + first * right.columnStep;
            if (width == lanes && right.columnStep == 1) {
                std::memcpy(&panel[k], source, sizeof(Lanes));
                continue;
            }
            panel[k] = Lanes{};
            for (int lane = 0; lane < width; ++lane) {
                panel[k][lane] = source[lane * right.columnStep];
            }
        }
        for (int top = 0; top < rows; top += height) {
            Lanes sums[height]{};
            for (int k = 0; k < depth; ++k) {
#pragma GCC unroll 4
                for (int i = 0; i < height; ++i) {
                    sums[i] += left.data[std::min(top + i, rows - 1) * left.rowStep + k * left.columnStep] *
                               panel[k];
                }
            }
            for (int i = 0; i < std::min(height, rows - top); ++i) {
                float* target = result.data() + (top + i) * result.outerStride() + first;
#pragma omp simd
                for (int lane = 0; lane < width; ++lane) {
                    target[lane] = sums[i][lane] + (adds ? target[lane] : 0.0F);
                }
            }
        }
    }
}

/// result = left × right, or with `adds` result += left × right. False if it is left to Eigen.
bool multiplyQuickly(const MatrixView& left, Layout leftLayout, const MatrixView& right, Layout rightLayout,
                     bool adds, MatrixSpan& result) {
    const Eigen::Index depth = leftLayout == Layout::Plain ? left.cols() : left.rows();
    // oneDNN generates its kernels on first use, which classroom sizes should not wait for.
    constexpr Eigen::Index smallProduct = 1 << 15;
    if (result.size() * depth <= smallProduct) {
        if (depth > shortDepth || result.rows() == 1) {
            return false;
        }
        multiplyShort(stridedOf(left, leftLayout), stridedOf(right, rightLayout), depth, adds, result);
        return true;
    }
#ifdef MIRADAS_ONEDNN
    const auto letter = [](Layout layout) { return layout == Layout::Transposed ? 'T' : 'N'; };
    return dnnl_sgemm(letter(leftLayout), letter(rightLayout), result.rows(), result.cols(), depth, 1.0F,
                      left.data(), left.outerStride(), right.data(), right.outerStride(), adds ? 1.0F : 0.0F,
                      result.data(), result.outerStride()) == dnnl_success;
#else
    return false;
#endif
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
    if (multiplyQuickly(left, Layout::Plain, right, layout, false, result)) {
        return;
    }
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

void addTransposedProduct(const MatrixView& left, const MatrixView& right, MatrixSpan sum) {
    if (!multiplyQuickly(left, Layout::Transposed, right, Layout::Plain, true, sum)) {
        sum.noalias() += left.transpose() * right;
    }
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
    Matrix blocks(1, columns);
    for (int row = 0; row < pooled.rows(); ++row) {
        band.row(0) = values.row(row * rowFactor);
        for (int source = row * rowFactor + 1; source < std::min(rows, (row + 1) * rowFactor); ++source) {
            keepStronger(band.data(), values.row(source).data(), columns);
        }
        // The block that starts at every column is worked out, because that vectorises, and most are dropped.
        blocks = band;
        for (int shift = 1; shift < std::min(columnFactor, columns); ++shift) {
            keepStronger(blocks.data(), band.data() + shift, columns - shift);
        }
        pooled.row(row) = blocks(0, Eigen::seqN(0, pooled.cols(), columnFactor));
    }
    return pooled;
}

} // namespace miradas
