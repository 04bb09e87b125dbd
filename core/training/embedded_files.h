#pragma once

#include <optional>
#include <string_view>

namespace miradas {

/// The bytes of a file in resources/grammars or resources/models, by its path under resources.
/// cmake/EmbedFiles.cmake writes the definition.
std::optional<std::string_view> embeddedFile(std::string_view path);

} // namespace miradas
