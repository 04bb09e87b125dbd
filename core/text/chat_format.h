#pragma once

#include <optional>
#include <string_view>

namespace miradas {

/// What a chat model expects around the user's first turn, up to where its reply begins.
struct ChatFormat {
    std::string_view before;
    std::string_view after;
};

/// A tokenizer's template is a Jinja program, which Miradas does not run. It knows some by their text.
std::optional<ChatFormat> chatFormatOf(std::string_view chatTemplate);

} // namespace miradas
