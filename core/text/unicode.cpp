#include "core/text/unicode.h"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

namespace miradas::tokenizing {
namespace {

void checkIcu(UErrorCode status) {
    if (U_FAILURE(status) != 0) {
        throw std::bad_alloc();
    }
}

const icu::Normalizer2& normalizerFor(UnicodeForm form) {
    using icu::Normalizer2;
    constexpr std::array instances{Normalizer2::getNFCInstance, Normalizer2::getNFDInstance,
                                   Normalizer2::getNFKCInstance, Normalizer2::getNFKDInstance};
    UErrorCode status = U_ZERO_ERROR;
    const Normalizer2* normalizer = instances[static_cast<int>(form)](status);
    checkIcu(status);
    return *normalizer;
}

} // namespace

Character characterAt(std::string_view text, int begin) {
    Character character{.span = {begin, begin}};
    const int size = static_cast<int>(text.size());
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro.
    U8_NEXT(text, character.span.end, size, character.code);
    return character;
}

Character characterBefore(std::string_view text, int end) {
    Character character{.span = {end, end}};
    U8_PREV(text.data(), 0, character.span.begin, character.code);
    return character;
}

std::vector<Character> charactersOf(std::string_view text) {
    std::vector<Character> characters;
    characters.reserve(text.size());
    for (int at = 0; at < std::ssize(text); at = characters.back().span.end) {
        characters.push_back(characterAt(text, at));
    }
    return characters;
}

std::string utf8Of(int code) {
    std::string bytes(U8_LENGTH(code), '\0');
    int at = 0;
    U8_APPEND_UNSAFE(bytes, at, code);
    return bytes;
}

std::string validUtf8(std::string_view bytes) {
    std::string valid;
    icu::UnicodeString::fromUTF8(bytes).toUTF8String(valid);
    return valid;
}

int endOfSpace(std::string_view text, int begin) {
    while (begin < std::ssize(text) && isSpace(characterAt(text, begin).code)) {
        begin = characterAt(text, begin).span.end;
    }
    return begin;
}

int startOfSpace(std::string_view text, int end) {
    while (end > 0 && isSpace(characterBefore(text, end).code)) {
        end = characterBefore(text, end).span.begin;
    }
    return end;
}

bool isSpace(int code) {
    return u_isUWhiteSpace(code) != 0;
}

bool isNumeric(int code) {
    return (U_GET_GC_MASK(code) & U_GC_N_MASK) != 0;
}

bool isWordCharacter(int code) {
    return u_isUAlphabetic(code) != 0 || u_hasBinaryProperty(code, UCHAR_JOIN_CONTROL) != 0 ||
           (U_GET_GC_MASK(code) & (U_GC_M_MASK | U_GC_ND_MASK | U_GC_PC_MASK)) != 0;
}

bool isInUnicode(int version, int code) {
    UVersionInfo age;
    u_charAge(code, age);
    return age[0] != 0 && age[0] <= version;
}

unsigned bertCategory(int code) {
    // These have changed their category since.
    switch (code) {
    case 0x166D:
    case 0x111C9: return U_GC_PO_MASK;
    case 0x1734:
    case 0x1171E: return U_GC_MN_MASK;
    case 0x1885:
    case 0x1886: return U_GC_LO_MASK;
    case 0xA9BD: return U_GC_MC_MASK;
    default: return isInUnicode(8, code) ? U_GET_GC_MASK(code) : U_GC_CN_MASK;
    }
}

bool isBertPunctuation(int code) {
    return (bertCategory(code) & (code < 0x80 ? U_GC_P_MASK | U_GC_S_MASK : U_GC_P_MASK)) != 0;
}

std::string inForm(UnicodeForm form, std::string_view text) {
    const icu::Normalizer2& normalizer = normalizerFor(form);
    // ICU orders accents by insertion, which takes seconds on a long pile of them; so it gets them in order.
    std::vector<std::tuple<int, int, int, UChar32>> decomposed; // Base, combining class, position, character.
    int base = 0;
    for (const Character& character : charactersOf(text)) {
        icu::UnicodeString parts(character.code);
        normalizer.getDecomposition(character.code, parts);
        for (int at = 0; at < parts.length(); at = parts.moveIndex32(at, 1)) {
            const int combiningClass = normalizer.getCombiningClass(parts.char32At(at));
            base += combiningClass == 0 ? 1 : 0;
            decomposed.emplace_back(base, combiningClass, decomposed.size(), parts.char32At(at));
        }
    }
    std::ranges::sort(decomposed);
    icu::UnicodeString ordered;
    for (const auto& part : decomposed) {
        ordered.append(std::get<3>(part));
    }
    UErrorCode status = U_ZERO_ERROR;
    std::string normalized;
    normalizer.normalize(ordered, status).toUTF8String(normalized);
    checkIcu(status);
    return normalized;
}

bool startsSegment(UnicodeForm form, int code) {
    return normalizerFor(form).hasBoundaryBefore(code) != 0;
}

std::vector<int> boundariesOf(std::string_view text, TextUnit unit) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUTextPointer source(utext_openUTF8(nullptr, text.data(), text.size(), &status));
    thread_local std::unique_ptr<icu::BreakIterator> iterators[2];
    auto& breaks = iterators[static_cast<int>(unit)];
    if (!breaks) {
        const auto create = unit == TextUnit::Word ? icu::BreakIterator::createWordInstance
                                                   : icu::BreakIterator::createCharacterInstance;
        breaks.reset(create(icu::Locale::getRoot(), status));
    }
    checkIcu(status);
    breaks->setText(source.getAlias(), status);
    std::vector<int> boundaries;
    for (int at = breaks->first(); at != icu::BreakIterator::DONE; at = breaks->next()) {
        boundaries.push_back(at);
    }
    return boundaries;
}

} // namespace miradas::tokenizing
