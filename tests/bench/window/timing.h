#pragma once

#include "tests/support/driver.h"

#include <benchmark/benchmark.h>

namespace miradas::test {

using Round = std::function<void(int round)>;

/// The most memory that this process has held.
double peakMegabytes();

/// Runs `action` once an iteration. Reports the 95th percentile, the worst, the longest time for which the
/// window did not get back to its events, and how far the memory rose.
void timeEach(benchmark::State& state, const Round& action, const Round& prepare = {});

/// What every benchmark of the window is registered with.
template <int Iterations>
void timedByHand(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(Iterations);
}

} // namespace miradas::test
