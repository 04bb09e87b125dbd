#include "core/text/words.h"

#include "core/base/random.h"
#include "core/text/line_counter.h"
#include "core/text/unicode.h"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <memory>
#include <new>

namespace miradas {
namespace {

/// Whether a character draws nothing and joins nothing. Joiners and tags are parts of emoji and of some
/// scripts.
bool isInvisible(UChar32 character) {
    const bool joins =
        character == 0x200C || character == 0x200D || (character >= 0xE0020 && character <= 0xE007F);
    const auto type = u_charType(character);
    return type == U_CONTROL_CHAR || (type == U_FORMAT_CHAR && !joins) || U_IS_UNICODE_NONCHAR(character);
}

/// White space becomes spaces, but for `keptSpaces`.
icu::UnicodeString cleanedWords(std::string_view text, std::u32string_view keptSpaces = {}) {
    const auto source = icu::UnicodeString::fromUTF8(text);
    icu::UnicodeString kept;
    for (int at = 0; at < source.length(); at = source.moveIndex32(at, 1)) {
        const UChar32 character = source.char32At(at);
        if (u_isUWhiteSpace(character) != 0) {
            kept.append(keptSpaces.contains(character) ? character : UChar32{u' '});
        } else if (!isInvisible(character)) {
            kept.append(character);
        }
    }
    std::string bytes;
    return icu::UnicodeString::fromUTF8(
        tokenizing::inForm(tokenizing::UnicodeForm::Nfc, kept.toUTF8String(bytes)));
}

/// The end of a `<tag>`, `</tag>`, `<|tag|>`, `[TAG]` or `%1` that begins at `start`; or `start`.
int endOfMarkup(const icu::UnicodeString& text, int start) {
    const char16_t opener = text[start];
    int at = start + 1;
    const auto skip = [&](auto accepts) {
        const int from = at;
        while (at < text.length() && accepts(text[at])) {
            ++at;
        }
        return at > from;
    };
    if (opener == u'%') {
        return skip(u_isdigit) ? at : start;
    }
    const bool named = (opener == u'[' && skip(u_isupper)) ||
                       (opener == u'<' &&
                        skip([](char16_t c) { return u_isalnum(c) || c == u'/' || c == u'|' || c == u'_'; }));
    return named && text[at] == (opener == u'[' ? u']' : u'>') ? at + 1 : start;
}

} // namespace

Token wordToken(const std::string& word, int position) {
    std::string folded;
    icu::UnicodeString::fromUTF8(word).foldCase().toUTF8String(folded);
    return {.label = word,
            .id = static_cast<long long>(stableHash(folded) >> 1U),
            .word = position,
            .wordText = word};
}

Token labelToken(std::string_view label, int position) {
    std::string cleaned;
    cleanedWords(label).trim().toUTF8String(cleaned);
    return wordToken(cleaned.empty() ? "␣" : cleaned, position);
}

Tokens splitWords(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString cleaned = cleanedWords(text, U"\n\t");
    const std::u16string_view units(cleaned.getBuffer(), cleaned.length());
    LineCounter lines;
    const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
    if (U_FAILURE(status) != 0) {
        throw std::bad_alloc();
    }
    breaks->setText(cleaned);
    Tokens tokens;
    for (int start = 0, end = 0; start < cleaned.length(); start = end) {
        end = std::max(breaks->following(start), endOfMarkup(cleaned, start));
        std::string word;
        icu::UnicodeString(cleaned, start, end - start).trim().toUTF8String(word);
        if (!word.empty()) {
            tokens.push_back(wordToken(word, static_cast<int>(tokens.size())));
            lines.place(tokens.back(), units, start);
        }
    }
    return tokens;
}

} // namespace miradas
