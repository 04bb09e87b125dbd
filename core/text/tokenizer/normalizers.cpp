#include "core/text/tokenizer/steps.h"

#include <nlohmann/json.hpp>
#include <unicode/uchar.h>

namespace miradas::tokenizing {
namespace {

/// `tokenizers` normalises by Unicode 9, so later characters pass unchanged.
AlignedText normalizedTo(UnicodeForm form, const AlignedText& text) {
    AlignedText result;
    int done = 0;
    const auto normalizeUpTo = [&](int end) {
        const Span segment{done, end};
        result.append(inForm(form, segment.of(text.text())), text.sourceOf(segment));
        done = end;
    };
    for (const auto [code, span] : charactersOf(text.text())) {
        if (!isInUnicode(9, code)) {
            normalizeUpTo(span.begin);
            result.append(text, span);
            done = span.end;
        } else if (startsSegment(form, code)) {
            normalizeUpTo(span.begin);
        }
    }
    normalizeUpTo(text.size());
    return result;
}

/// Character by character, so there is no final sigma. Only İ becomes two.
AlignedText lowercased(const AlignedText& text) {
    return text.mapped([](int code) { return code == 0x130 ? "i\u0307" : utf8Of(u_tolower(code)); });
}

std::string cleanedForBert(int code) {
    const bool isControl = (bertCategory(code) & (U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK)) != 0;
    if (code == 0xFFFD || (isControl && code != '\t' && code != '\n' && code != '\r')) {
        return {};
    }
    return utf8Of(isSpace(code) ? ' ' : code);
}

std::string paddedIfHan(int code) {
    // Extension E starts at U+2B820, but `tokenizers` has U+2B920.
    constexpr Span blocks[] = {{0x3400, 0x4DC0},   {0x4E00, 0xA000},   {0xF900, 0xFB00},  {0x20000, 0x2A6E0},
                               {0x2A700, 0x2B820}, {0x2B920, 0x2CEB0}, {0x2F800, 0x2FA20}};
    const bool isHan =
        std::ranges::any_of(blocks, [&](Span block) { return code >= block.begin && code < block.end; });
    return isHan ? " " + utf8Of(code) + " " : utf8Of(code);
}

Normalizer bertNormalizer(const Json& step) {
    const bool cleans = step.value("clean_text", true);
    const bool padsHan = step.value("handle_chinese_chars", true);
    const bool lowers = step.value("lowercase", true);
    const bool accentsUnset = !step.contains("strip_accents") || step["strip_accents"].is_null();
    const bool stripsAccents = accentsUnset ? lowers : step["strip_accents"].get<bool>();
    return [=](AlignedText text) {
        if (cleans) {
            text = text.mapped(cleanedForBert);
        }
        if (padsHan) {
            text = text.mapped(paddedIfHan);
        }
        if (stripsAccents) {
            text = normalizedTo(UnicodeForm::Nfd, text).mapped([](int code) {
                return bertCategory(code) == U_GC_MN_MASK ? "" : utf8Of(code);
            });
        }
        return lowers ? lowercased(text) : text;
    };
}

Normalizer stripNormalizer(bool left, bool right) {
    return [=](const AlignedText& text) {
        const int begin = left ? endOfSpace(text.text(), 0) : 0;
        const int end = right ? startOfSpace(text.text(), text.size()) : text.size();
        return text.slice({begin, std::max(begin, end)});
    };
}

} // namespace

Pattern readPattern(const Json& step) {
    const Json& pattern = step.at("pattern");
    return pattern.contains("String") ? Pattern::literal(pattern["String"])
                                      : Pattern::regex(pattern.at("Regex"));
}

Normalizer readNormalizer(const Json& step) {
    const std::string type = step.at("type");
    const std::pair<std::string_view, UnicodeForm> forms[] = {{"NFC", UnicodeForm::Nfc},
                                                              {"NFD", UnicodeForm::Nfd},
                                                              {"NFKC", UnicodeForm::Nfkc},
                                                              {"NFKD", UnicodeForm::Nfkd}};
    for (const auto& [name, form] : forms) {
        if (type == name) {
            return std::bind_front(normalizedTo, form);
        }
    }
    if (type == "Lowercase") {
        return lowercased;
    }
    if (type == "BertNormalizer") {
        return bertNormalizer(step);
    }
    if (type == "Precompiled") {
        return charsmapNormalizer(step.at("precompiled_charsmap").get_ref<const std::string&>());
    }
    if (type == "Strip") {
        return stripNormalizer(step.at("strip_left"), step.at("strip_right"));
    }
    if (type == "Prepend") {
        return [prefix = step.at("prepend").get<std::string>()](const AlignedText& text) {
            return text.prefixed(prefix);
        };
    }
    if (type == "Replace") {
        return [pattern = readPattern(step), content = step.at("content").get<std::string>()](
                   const AlignedText& text) { return text.replaced(pattern.findAll(text.text()), content); };
    }
    return {};
}

} // namespace miradas::tokenizing
