#include "core/text/chat_format.h"

#include "core/base/random.h"

#include <array>

namespace miradas {

std::optional<ChatFormat> chatFormatOf(std::string_view chatTemplate) {
    // By the `stableHash` of the template, so that one which differs in anything is not mistaken for it.
    static constexpr std::array<std::pair<std::uint64_t, ChatFormat>, 1> known{{
        {0x45EC583D4D25BC3A, // SmolLM2 Instruct, of any size.
         {"<|im_start|>system\nYou are a helpful AI assistant named SmolLM, trained by Hugging "
          "Face<|im_end|>\n"
          "<|im_start|>user\n",
          "<|im_end|>\n<|im_start|>assistant\n"}},
    }};
    for (const auto& [hash, format] : known) {
        if (hash == stableHash(chatTemplate)) {
            return format;
        }
    }
    return std::nullopt;
}

} // namespace miradas
