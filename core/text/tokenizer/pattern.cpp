#include "core/text/tokenizer/pattern.h"

#include "core/text/tokenizer/tokenizer_problem.h"
#include "core/text/visible_text.h"

// ICU has a UChar of its own.
#define ONIG_ESCAPE_UCHAR_COLLISION
#include <oniguruma.h>

#include <mutex>
#include <new>

namespace miradas::tokenizing {
namespace {

constexpr std::size_t maxPatternBytes = 4096;

const OnigUChar* onigBytes(std::string_view text) {
    return reinterpret_cast<const OnigUChar*>(text.data());
}

} // namespace

Pattern::Pattern(const std::string& source, bool isLiteral) : m_source(source) {
    // Searching is safe from several threads; compiling is not.
    static std::mutex compiling;
    const std::scoped_lock lock(compiling);
    OnigEncoding encoding = ONIG_ENCODING_UTF8;
    onig_initialize(&encoding, 1);
    onig_set_parse_depth_limit(64);

    OnigRegex compiled = nullptr;
    OnigErrorInfo error;
    if (source.size() > maxPatternBytes ||
        onig_new(&compiled, onigBytes(source), onigBytes(source) + source.size(), ONIG_OPTION_NONE, encoding,
                 isLiteral ? ONIG_SYNTAX_ASIS : ONIG_SYNTAX_ONIGURUMA, &error) != ONIG_NORMAL) {
        fail(TokenizerProblem::BadPattern, excerptOf(source));
    }
    m_compiled.reset(compiled, onig_free);
}

std::vector<Span> Pattern::findAll(std::string_view text) const {
    const auto freeRegion = [](OnigRegion* region) { onig_region_free(region, 1); };
    const std::unique_ptr<OnigRegion, decltype(freeRegion)> region(onig_region_new());
    const std::unique_ptr<OnigMatchParam, void (*)(OnigMatchParam*)> limits(onig_new_match_param(),
                                                                            onig_free_match_param);
    if (!region || !limits) {
        throw std::bad_alloc();
    }
    onig_set_retry_limit_in_search_of_match_param(limits.get(), 100'000 + 32 * text.size());
    onig_set_match_stack_limit_size_of_match_param(limits.get(), 100'000 + 4 * text.size());

    const OnigUChar* begin = onigBytes(text);
    const OnigUChar* end = begin + text.size();
    std::vector<Span> matches;
    for (int at = 0; !text.empty();) {
        const int found = onig_search_with_param(m_compiled.get(), begin, end, begin + at, end, region.get(),
                                                 ONIG_OPTION_NONE, limits.get());
        if (found == ONIG_MISMATCH) {
            break;
        }
        // `\K` in a look-behind can start a match before the search.
        if (found < 0 || region->beg[0] < at) {
            fail(TokenizerProblem::BadPattern, excerptOf(m_source));
        }
        const Span match{region->beg[0], region->end[0]};
        if (match.size() > 0 || matches.empty() || matches.back().end != match.end) {
            matches.push_back(match);
        }
        if (match.end == std::ssize(text)) {
            break;
        }
        at = match.size() > 0 ? match.end : characterAt(text, match.end).span.end;
    }
    return matches;
}

} // namespace miradas::tokenizing
