#pragma once

namespace miradas {

enum class Instructions { Baseline, Avx2, Best };

/// Keeps the kernels from using anything better, to measure or to test them. Weights that are already in
/// panels must not be used afterwards.
void limitInstructions(Instructions best);

} // namespace miradas
