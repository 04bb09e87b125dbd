#pragma once

#include "core/tensor/weights.h"

namespace miradas {

/// The numbers of a stage. Where they are a model's weights it refers to them, and widens a copy only if
/// somebody asks for the whole matrix.
class StageValues {
public:
    StageValues() = default;
    StageValues(SharedMatrix values) : m_plain(std::move(values)) {}
    StageValues(const Weights& weights);

    int rows() const;
    int columns() const;
    bool empty() const { return rows() == 0 || columns() == 0; }
    float operator()(int row, int column) const;
    Weights stored() const;

    const SharedMatrix& matrix() const;
    operator const SharedMatrix&() const { return matrix(); }
    SharedMatrix::Map view() const { return matrix().view(); }
    const float* row(int index) const { return matrix().row(index); }

    bool operator==(const StageValues& other) const { return matrix() == other.matrix(); }
    bool operator==(const SharedMatrix& other) const { return matrix() == other; }

    /// The largest finite |value|. After `measure`, asking again is free.
    float extent() const;
    void measure();

private:
    struct Widened;

    SharedMatrix m_plain;
    std::optional<float> m_extent;
    std::shared_ptr<Widened> m_stored;
};

} // namespace miradas
