#include "core/tensor/weights.h"

#include "core/tensor/products.h"
#include "core/tensor/row_kernels.h"
#include "core/tensor/rows.h"

#include <cstring>

namespace miradas {
namespace {

std::byte* writableAt(const Storage& target, int row, int column) {
    return const_cast<std::byte*>(target.at(row, column));
}

/// target[i · targetStep + j] = source[j · sourceStep + i], for `rows` values of i and `columns` of j.
template <class Number>
void copyTurned(const Number* source, std::ptrdiff_t sourceStep, Number* target, std::ptrdiff_t targetStep,
                int rows, int columns) {
    int column = 0;
    if constexpr (std::is_same_v<Number, float>) { // In tiles that fit vector registers.
        using Tile = Eigen::Matrix<float, 4, 4, Eigen::RowMajor>;
        for (; column + 4 <= columns && rows >= 4; column += 4) {
            for (int next = 0; next < rows; next += 4) {
                const int row = std::min(next, rows - 4);
                Tile tile = Eigen::Map<const Tile, 0, Eigen::OuterStride<>>(
                    source + column * sourceStep + row, Eigen::OuterStride<>(sourceStep));
                tile.transposeInPlace();
                Eigen::Map<Tile, 0, Eigen::OuterStride<>>(target + row * targetStep + column,
                                                          Eigen::OuterStride<>(targetStep)) = tile;
            }
        }
    }
    for (int row = 0; column < columns && row < rows; ++row) {
        for (int rest = column; rest < columns; ++rest) {
            target[row * targetStep + rest] = source[rest * sourceStep + row];
        }
    }
}

/// Columns that lie in one panel of the target.
template <class Number>
void copyColumns(const Storage& source, int first, int count, std::byte* place, std::ptrdiff_t rowStep) {
    const auto* from = reinterpret_cast<const Number*>(source.at(0, first));
    auto* to = reinterpret_cast<Number*>(place);
    if (source.panelWidth == 1) {
        copyTurned(from, source.panelStep, to, rowStep, source.rows, count);
        return;
    }
    for (int row = 0; row < source.rows; ++row) {
        std::copy_n(from + row * source.rowStep, count, to + row * rowStep);
    }
}

} // namespace

Storage Storage::inPanels(const std::byte* data, Precision precision, int rows, int columns) {
    const int width = productPanelWidth();
    return {data, precision, rows, columns, width, width, std::ptrdiff_t{rows} * width};
}

std::uint64_t Storage::panelBytes(Precision precision, int rows, int columns) {
    const std::uint64_t width = productPanelWidth();
    return (columns + width - 1) / width * width * rows * bytesOf(precision);
}

Weights::Weights(const SharedMatrix& values) : Weights(values.owner(), borrowing(values.view()).storage()) {}

Weights Weights::borrowing(const MatrixView& values) {
    return {nullptr,
            {reinterpret_cast<const std::byte*>(values.data()), Precision::F32,
             static_cast<int>(values.rows()), static_cast<int>(values.cols()), values.outerStride()}};
}

float Weights::operator()(int row, int column) const {
    float value = 0;
    rowKernels().widen(&value, m_storage.at(row, column), m_storage.precision, 1);
    return value;
}

Weights Weights::block(int firstRow, int firstColumn, int rows, int columns) const {
    Weights part = *this;
    part.m_storage.data = m_storage.at(firstRow, firstColumn);
    part.m_storage.rows = rows;
    part.m_storage.columns = columns;
    return part;
}

Weights Weights::transposed() const {
    const Storage& own = m_storage;
    return {m_owner, own.panelWidth == 1
                         ? Storage{own.data, own.precision, own.columns, own.rows, own.panelStep}
                         : Storage{own.data, own.precision, own.columns, own.rows, 1, 1, own.rowStep}};
}

Weights Weights::packed() const {
    static constexpr std::align_val_t cacheLine{64};
    const std::shared_ptr<void> memory(operator new(
                                           Storage::panelBytes(m_storage.precision, rows(), columns()),
                                           cacheLine),
                                       [](void* bytes) { operator delete(bytes, cacheLine); });
    const Storage panels =
        Storage::inPanels(static_cast<std::byte*>(memory.get()), m_storage.precision, rows(), columns());
    clearPadding(panels);
    copyInto(m_storage, panels, 0, 0);
    return {memory, panels};
}

SharedMatrix Weights::widened() const {
    if (isPlain()) {
        return {m_owner, reinterpret_cast<const float*>(m_storage.data), rows(), columns(),
                m_storage.rowStep};
    }
    return makeRows(rows(), columns(), [this](float* values, int row) { widenRow(row, values); });
}

void Weights::widenRow(int row, float* values) const {
    const auto widen = rowKernels().widen;
    for (int column = 0; column < columns(); column += m_storage.panelWidth) {
        widen(values + column, m_storage.at(row, column), m_storage.precision,
              std::min(m_storage.panelWidth, columns() - column));
    }
}

void copyInto(const Storage& source, const Storage& target, int firstRow, int firstColumn) {
    const auto copy = source.precision == Precision::F32 ? copyColumns<float> : copyColumns<std::uint16_t>;
    for (int done = 0; done < source.columns;) {
        const int column = firstColumn + done;
        const int count = std::min(source.columns - done, target.panelWidth - column % target.panelWidth);
        copy(source, done, count, writableAt(target, firstRow, column), target.rowStep);
        done += count;
    }
}

void clearPadding(const Storage& target) {
    if (const int used = target.columns % target.panelWidth; used > 0) {
        std::memset(writableAt(target, 0, target.columns - used), 0,
                    target.rows * target.rowStep * bytesOf(target.precision));
    }
}

} // namespace miradas
