#include "core/tensor/instructions.h"

#include <hwy/targets.h>

namespace miradas {

void limitInstructions(Instructions best) {
    // Highway gives better instruction sets lower bits.
    hwy::DisableTargets(best == Instructions::Best ? 0
                                                   : (best == Instructions::Avx2 ? HWY_AVX2 : HWY_SSE4) - 1);
}

} // namespace miradas
