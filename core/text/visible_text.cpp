#include "core/text/visible_text.h"

#include "core/text/tokenizer/spelling.h"
#include "core/text/unicode.h"

#include <unicode/uchar.h>

namespace miradas::tokenizing {
namespace {

std::string codePointName(int code) {
    std::string digits;
    for (int rest = code; rest > 0 || digits.size() < 4; rest /= 256) {
        digits.insert(0, hexOf(static_cast<char>(rest % 256)));
    }
    return "<U+" + digits.substr(digits.size() > 4 && digits[0] == '0' ? 1 : 0) + ">";
}

/// Joiners, variation selectors and tags, which shape the character before them.
bool shapesPrevious(int code) {
    return code == 0x200D || u_hasBinaryProperty(code, UCHAR_GRAPHEME_EXTEND) != 0;
}

bool hasNoGlyph(int code) {
    return (U_GET_GC_MASK(code) & (U_GC_CC_MASK | U_GC_CF_MASK)) != 0 || code == 0xFFFD ||
           U_IS_UNICODE_NONCHAR(code) || u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

} // namespace

std::string visibleText(std::string_view bytes) {
    std::string shown;
    bool afterGlyph = false;
    for (const auto [code, span] : charactersOf(bytes)) {
        const bool hasBase = afterGlyph;
        afterGlyph = false;
        if (code < 0) {
            for (const char byte : span.of(bytes)) {
                shown += fallbackToken(byte);
            }
        } else if (isSpace(code)) {
            shown += code == '\t' ? "⇥" : u_isblank(code) != 0 ? "␣" : "↵";
        } else if (hasNoGlyph(code) && !(hasBase && shapesPrevious(code))) {
            shown += codePointName(code);
        } else {
            shown += !hasBase && (U_GET_GC_MASK(code) & U_GC_M_MASK) != 0 ? "◌" : "";
            shown += span.of(bytes);
            afterGlyph = true;
        }
    }
    return shown;
}

std::string excerptOf(std::string_view bytes) {
    int end = 0;
    for (int count = 0; count < 60 && end < std::ssize(bytes); ++count) {
        end = characterAt(bytes, end).span.end;
    }
    return visibleText(bytes.substr(0, end)) + (end < std::ssize(bytes) ? "…" : "");
}

} // namespace miradas::tokenizing
