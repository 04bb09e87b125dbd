#pragma once

#include "core/tensor/matrix.h"

#include <cstddef>

namespace miradas {

enum class Precision { F32, F16, BF16 };

constexpr int bytesOf(Precision precision) {
    return precision == Precision::F32 ? 4 : 2;
}

/// Where the numbers of a matrix lie. Its columns come in panels, and each row of a panel is consecutive in
/// memory. A row-major matrix is one wide panel, and a column-major one has panels one column wide.
struct Storage {
    static constexpr int wholeRow = 1 << 30;

    const std::byte* data = nullptr;
    Precision precision = Precision::F32;
    int rows = 0;
    int columns = 0;
    std::ptrdiff_t rowStep = 0; ///< In numbers, as is `panelStep`.
    int panelWidth = wholeRow;
    std::ptrdiff_t panelStep = 0;

    const std::byte* at(int row, int column) const {
        return data +
               bytesOf(precision) * (row * rowStep + column / panelWidth * panelStep + column % panelWidth);
    }

    /// Laid out as products are fastest on this processor. It takes `panelBytes`.
    static Storage inPanels(const std::byte* data, Precision precision, int rows, int columns);
    static std::uint64_t panelBytes(Precision precision, int rows, int columns);
};

/// An immutable matrix in the precision of its file, and in any layout. Arithmetic widens it to float32 as it
/// reads, which is exact. Copies share the numbers.
class Weights {
public:
    Weights() = default;
    Weights(std::shared_ptr<const void> owner, const Storage& storage)
        : m_owner(std::move(owner)), m_storage(storage) {}
    Weights(const SharedMatrix& values);
    /// The values must outlive it.
    static Weights borrowing(const MatrixView& values);

    int rows() const { return m_storage.rows; }
    int columns() const { return m_storage.columns; }
    bool empty() const { return rows() == 0 || columns() == 0; }
    const Storage& storage() const { return m_storage; }
    float operator()(int row, int column) const;

    /// Free. If it is in panels, `firstColumn` must start one.
    Weights block(int firstRow, int firstColumn, int rows, int columns) const;
    /// Free. It must not be in panels.
    Weights transposed() const;
    /// A copy in panels, for a matrix that many products will read.
    Weights packed() const;

    /// Whether `widened` is free.
    bool isPlain() const {
        return m_storage.precision == Precision::F32 && m_storage.panelWidth == Storage::wholeRow;
    }
    SharedMatrix widened() const;
    void widenRow(int row, float* values) const;

private:
    std::shared_ptr<const void> m_owner;
    Storage m_storage;
};

/// Writes `source` into `target`, which must be memory of the caller's and have its precision, from that row
/// and column on. `source` is row-major or column-major.
void copyInto(const Storage& source, const Storage& target, int firstRow, int firstColumn);

/// Writes zeros where the last panel reaches past the last column.
void clearPadding(const Storage& target);

} // namespace miradas
