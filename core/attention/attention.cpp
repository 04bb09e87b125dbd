#include "core/attention/attention.h"

namespace miradas {

Attention forNewTokens(Attention attention, int first, int end) {
    const auto cut = [&](SharedMatrix& pairs) {
        pairs = pairs.empty() ? pairs : pairs.block(first, 0, end - first, end);
    };
    cut(attention.mask);
    std::ranges::for_each(attention.scoreBias, cut);
    if (attention.rotation) {
        attention.rotation->firstPosition += first;
    }
    return attention;
}

} // namespace miradas
