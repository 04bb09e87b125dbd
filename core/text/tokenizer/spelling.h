#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace miradas::tokenizing {

/// How a vocabulary writes text.
struct Spelling {
    bool byteLevel = false;       ///< Every byte is a character, as in `Ã±`.
    bool byteFallback = false;    ///< Some tokens are single bytes, as in `<0xC3>`.
    std::string spaceMark;        ///< Stands for a space, as in `▁the`.
    std::string continuationMark; ///< Starts a piece that continues a word, as in `##ing`.

    bool writesSpaces() const { return byteLevel || !spaceMark.empty(); }
    /// Whether a token has the continuation mark.
    bool continues(std::string_view token) const;
    /// The bytes that a token stands for, without any continuation mark.
    std::string bytesOf(std::string_view token) const;
};

/// The character that stands for a byte in a byte-level vocabulary.
const std::string& byteLevelCharacter(char byte);
/// A token that has characters from outside the byte alphabet stands for itself.
std::string byteLevelBytes(std::string_view token);

/// Two capital digits.
std::string hexOf(char byte);
/// Such as `<0xC3>`.
std::string fallbackToken(char byte);
std::optional<char> fallbackByte(std::string_view token);

std::string replacedAll(std::string_view text, std::string_view from, std::string_view to);

} // namespace miradas::tokenizing
