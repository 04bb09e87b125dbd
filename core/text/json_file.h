#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace miradas {

struct WholeFile {
    enum class Status { Read, Missing, Unreadable, TooLarge };

    Status status = Status::Read;
    std::string bytes;
};

/// Reads a regular file of at most `maxBytes`.
WholeFile readWholeFile(const std::filesystem::path& path, std::size_t maxBytes);

/// A list or object that is too large to keep as a tree. It is left empty there, and its keys, strings and
/// numbers are handed over in order. `depth` is 1 for its own elements.
struct StreamedJson {
    std::vector<std::string> path; ///< The keys that lead to it.
    std::function<void(std::string_view text, int depth)> onText;
    std::function<void(std::string_view digits)> onNumber;
};

/// Nothing if the text is not JSON, nests deeper than 32 levels or has over a million values to keep.
std::optional<nlohmann::json> parseBoundedJson(std::string_view text,
                                               std::span<const StreamedJson> streams = {});

} // namespace miradas
