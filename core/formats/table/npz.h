#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace miradas {

struct NpzMember {
    std::string name; ///< Without `.npy`.
    std::string bytes;
};

/// The files in a NumPy archive, compressed or not. Fails with a `TableProblem` if it is damaged, or if they
/// come to over `maxBytes`.
std::vector<NpzMember> readNpz(const std::filesystem::path& path, std::size_t maxBytes);

} // namespace miradas
