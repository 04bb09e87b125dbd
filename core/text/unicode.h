#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace miradas::tokenizing {

/// Bytes [begin, end) of some text.
struct Span {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
    /// The smallest span that holds both.
    Span with(Span other) const { return {std::min(begin, other.begin), std::max(end, other.end)}; }
};

struct Character {
    int code = 0; ///< The code point; negative for bytes that are not UTF-8.
    Span span;
};

Character characterAt(std::string_view text, int begin);
Character characterBefore(std::string_view text, int end);
std::vector<Character> charactersOf(std::string_view text);
std::string utf8Of(int code);
/// With U+FFFD for whatever is not UTF-8.
std::string validUtf8(std::string_view bytes);

/// Where the white space that starts at `begin` ends.
int endOfSpace(std::string_view text, int begin);
/// Where the white space that ends at `end` starts.
int startOfSpace(std::string_view text, int end);

bool isSpace(int code);
bool isNumeric(int code);
/// `\w` of Unicode regular expressions.
bool isWordCharacter(int code);
/// Whether the character was in that major version of Unicode.
bool isInUnicode(int version, int code);
/// The general category as an ICU mask, by Unicode 8, whose tables `tokenizers` uses for BERT.
unsigned bertCategory(int code);
bool isBertPunctuation(int code);

enum class UnicodeForm { Nfc, Nfd, Nfkc, Nfkd };
std::string inForm(UnicodeForm form, std::string_view text);
/// Whether normalising leaves this character independent of those before it.
bool startsSegment(UnicodeForm form, int code);

enum class TextUnit { Grapheme, Word };
/// The offsets at which a unit starts or ends, in order.
std::vector<int> boundariesOf(std::string_view text, TextUnit unit);

} // namespace miradas::tokenizing
