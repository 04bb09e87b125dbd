#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace miradas {

/// Random numbers that are the same with every compiler, which `<random>`'s distributions are not.
class Random {
public:
    /// A stream of its own for each (seed, name, index).
    Random(std::uint64_t seed, std::string_view name, std::uint64_t index = 0);

    std::uint64_t next();
    /// In [0, count).
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    void shuffle(std::span<int> values);
    /// Gaussians of mean 0. A shorter fill gives the start of a longer one.
    void fillGaussian(std::span<float> values, double deviation);

private:
    std::uint64_t m_state;
};

/// The same for equal strings on every platform.
std::uint64_t stableHash(std::string_view text);

} // namespace miradas
