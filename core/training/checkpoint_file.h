#pragma once

#include <string>

namespace miradas {

struct CheckpointFile {
    std::string name;
    std::string bytes;

    bool operator==(const CheckpointFile&) const = default;
};

} // namespace miradas
