#pragma once

#include <optional>
#include <string_view>

namespace miradas {

/// The bytes of the lexicon, a grammar or a model's file, by its path under resources.
/// cmake/EmbedFiles.cmake writes the definition.
std::optional<std::string_view> embeddedFile(std::string_view path);

} // namespace miradas
