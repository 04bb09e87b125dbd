#include "core/model/kept_rows.h"

#include <algorithm>

namespace miradas {

SharedMatrix KeptRows::sharedPart(int count) const {
    return m_shared.rowsBetween(0, std::min(count, m_shared.rows()));
}

SharedMatrix KeptRows::ownPart(int count) const {
    return m_own.rowsBetween(0, std::max(0, count - m_shared.rows()));
}

SharedMatrix KeptRows::top(int count) const {
    return stacked(sharedPart(count), ownPart(count));
}

KeptRows KeptRows::continued(int count, const SharedMatrix& added) const {
    constexpr int mostOwnRows = 64;
    KeptRows next;
    next.m_shared = sharedPart(count);
    next.m_own = stacked(ownPart(count), added);
    if (count == 0 || next.m_own.rows() > mostOwnRows) {
        next.m_shared = next.whole();
        next.m_own = {};
    } else { // A copy, because `added` may be the end of a much larger matrix.
        next.m_own = SharedMatrix(next.m_own.view());
    }
    return next;
}

} // namespace miradas
