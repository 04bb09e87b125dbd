#include "core/graph/stage_values.h"

#include <mutex>

namespace miradas {

struct StageValues::Widened {
    explicit Widened(Weights stored) : weights(std::move(stored)) {}

    Weights weights;
    std::once_flag made;
    SharedMatrix values;
    float extent = 0;
};

StageValues::StageValues(const Weights& weights)
    : m_plain(weights.isPlain() ? weights.widened() : SharedMatrix()),
      m_stored(weights.isPlain() ? nullptr : std::make_shared<Widened>(weights)) {}

int StageValues::rows() const {
    return m_stored ? m_stored->weights.rows() : m_plain.rows();
}

int StageValues::columns() const {
    return m_stored ? m_stored->weights.columns() : m_plain.columns();
}

float StageValues::operator()(int row, int column) const {
    return m_stored ? m_stored->weights(row, column) : m_plain(row, column);
}

Weights StageValues::stored() const {
    return m_stored ? m_stored->weights : Weights(m_plain);
}

const SharedMatrix& StageValues::matrix() const {
    if (!m_stored) {
        return m_plain;
    }
    std::call_once(m_stored->made, [&stored = *m_stored] {
        stored.values = stored.weights.widened();
        stored.extent = largestMagnitude(stored.values.view());
    });
    return m_stored->values;
}

float StageValues::extent() const {
    const SharedMatrix& values = matrix();
    return m_stored ? m_stored->extent : m_extent ? *m_extent : largestMagnitude(values.view());
}

void StageValues::measure() {
    if (!m_stored) {
        m_extent = extent();
    }
}

} // namespace miradas
