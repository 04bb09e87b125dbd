#include "core/text/tokenizer/spelling.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace miradas::tokenizing {
namespace {

/// GPT-2's alphabet: bytes that print in Latin-1 keep their code point, and the rest count up from U+0100.
const std::array<std::string, 256>& byteAlphabet() {
    static const auto alphabet = [] {
        std::array<std::string, 256> characters;
        for (int byte = 0, spare = 256; byte < 256; ++byte) {
            const bool prints = (byte > 32 && byte < 127) || (byte > 160 && byte != 173);
            characters[byte] = utf8Of(prints ? byte : spare++);
        }
        return characters;
    }();
    return alphabet;
}

} // namespace

bool Spelling::continues(std::string_view token) const {
    return !continuationMark.empty() && token != continuationMark && token.starts_with(continuationMark);
}

std::string Spelling::bytesOf(std::string_view token) const {
    if (const auto byte = fallbackByte(token); byte && byteFallback) {
        return {*byte};
    }
    if (continues(token)) {
        token.remove_prefix(continuationMark.size());
    }
    return replacedAll(byteLevel ? byteLevelBytes(token) : std::string(token), spaceMark, " ");
}

const std::string& byteLevelCharacter(char byte) {
    return byteAlphabet()[static_cast<unsigned char>(byte)];
}

std::string byteLevelBytes(std::string_view token) {
    const auto& alphabet = byteAlphabet();
    std::string bytes;
    for (const Character& character : charactersOf(token)) {
        const auto found = std::ranges::find(alphabet, character.span.of(token));
        if (found == alphabet.end()) {
            return std::string(token);
        }
        bytes += static_cast<char>(found - alphabet.begin());
    }
    return bytes;
}

std::string hexOf(char byte) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    const auto value = static_cast<unsigned char>(byte);
    return {digits[value / 16], digits[value % 16]};
}

std::string fallbackToken(char byte) {
    return "<0x" + hexOf(byte) + ">";
}

std::optional<char> fallbackByte(std::string_view token) {
    unsigned char byte = 0;
    if (token.size() == 6 && token.starts_with("<0x") && token.ends_with('>') &&
        std::from_chars(&token[3], &token[5], byte, 16).ptr == &token[5]) {
        return static_cast<char>(byte);
    }
    return std::nullopt;
}

std::string replacedAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); !from.empty() && at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

} // namespace miradas::tokenizing
