#include "core/text/tokenizer/steps.h"
#include "core/text/tokenizer/tokenizer_problem.h"

#include <cstdint>

namespace miradas::tokenizing {
namespace {

[[noreturn]] void failCharsmap() {
    fail(TokenizerProblem::Damaged, "precompiled_charsmap");
}

std::string fromBase64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t bits = 0;
    unsigned count = 0;
    for (const char digit : text.substr(0, text.find_last_not_of('=') + 1)) {
        const auto value = digits.find(digit);
        if (value == std::string_view::npos) {
            failCharsmap();
        }
        bits = bits << 6U | value;
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

/// The trie's length in bytes, the trie as a darts-clone double array, and NUL-terminated replacements.
class Charsmap {
public:
    explicit Charsmap(std::string bytes) : m_bytes(std::move(bytes)) {
        if (m_bytes.size() < 8 || wordAt(0) < 4 || wordAt(0) > m_bytes.size() - 4) {
            failCharsmap();
        }
    }

    /// Follows `tokenizers`, not SentencePiece: a short grapheme is replaced whole if any start of it is.
    AlignedText operator()(const AlignedText& text) const {
        AlignedText result;
        const auto appendReplacement = [&](Span span) {
            const auto replacement = shortestMatch(span.of(text.text()));
            if (replacement) {
                result.append(*replacement, text.sourceOf(span));
            }
            return replacement.has_value();
        };
        int at = 0;
        for (const int end : boundariesOf(text.text(), TextUnit::Grapheme)) {
            if (end - at < 6 && appendReplacement({at, end})) {
                at = end;
            }
            while (at < end) {
                const Span character = characterAt(text.text(), at).span;
                if (!appendReplacement(character)) {
                    result.append(text, character);
                }
                at = character.end;
            }
        }
        return result;
    }

private:
    std::uint32_t wordAt(std::size_t index) const {
        std::uint32_t word = 0;
        for (int byte = 3; byte >= 0; --byte) {
            word = word << 8U | static_cast<unsigned char>(m_bytes[4 * index + byte]);
        }
        return word;
    }

    std::uint32_t unitAt(std::uint32_t position) const {
        if (position >= wordAt(0) / 4) {
            failCharsmap();
        }
        return wordAt(1 + position);
    }

    std::optional<std::string> shortestMatch(std::string_view key) const {
        constexpr std::uint32_t labelBits = 0x800000FF;
        constexpr std::uint32_t leafBit = 0x100;
        constexpr std::uint32_t scaleBit = 0x200;
        constexpr std::uint32_t valueBits = 0x7FFFFFFF;
        const auto offsetOf = [](std::uint32_t unit) {
            return unit >> 10U << ((unit & scaleBit) != 0 ? 8U : 0U);
        };

        std::uint32_t position = offsetOf(unitAt(0));
        for (const unsigned char byte : key.substr(0, key.find('\0'))) {
            position ^= byte;
            const std::uint32_t unit = unitAt(position);
            if ((unit & labelBits) != byte) {
                break;
            }
            position ^= offsetOf(unit);
            if ((unit & leafBit) != 0) {
                const std::size_t start = std::size_t{4} + wordAt(0) + (unitAt(position) & valueBits);
                if (start > m_bytes.size()) {
                    failCharsmap();
                }
                return validUtf8(m_bytes.c_str() + start);
            }
        }
        return std::nullopt;
    }

    std::string m_bytes;
};

} // namespace

Normalizer charsmapNormalizer(std::string_view base64) {
    return Charsmap(fromBase64(base64));
}

} // namespace miradas::tokenizing
