#pragma once

#include "core/tensor/matrix.h"

namespace miradas {

/// A matrix with a row for each token. While a text grows, its passes share the memory of the long beginning,
/// and each holds only its last few rows.
class KeptRows {
public:
    int rows() const { return m_shared.rows() + m_own.rows(); }
    SharedMatrix top(int count) const;
    SharedMatrix whole() const { return top(rows()); }
    SharedMatrix row(int index) const {
        const int own = index - m_shared.rows();
        return own < 0 ? m_shared.rowsBetween(index, index + 1) : m_own.rowsBetween(own, own + 1);
    }
    /// The first `count` rows, and then `added`.
    KeptRows continued(int count, const SharedMatrix& added) const;

private:
    SharedMatrix sharedPart(int count) const;
    SharedMatrix ownPart(int count) const;

    SharedMatrix m_shared;
    SharedMatrix m_own;
};

} // namespace miradas
