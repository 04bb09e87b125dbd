#include "core/text/tokenizer/aligned_text.h"

#include "core/text/tokenizer/tokenizer_problem.h"

namespace miradas::tokenizing {

void checkGrowth(std::size_t bytes) {
    if (bytes > 4'000'000) {
        fail(TokenizerProblem::TextGrows);
    }
}

AlignedText::AlignedText(std::string_view source) {
    for (const Character& character : charactersOf(source)) {
        append(character.span.of(source), character.span);
    }
}

Span AlignedText::sourceOf(Span span) const {
    return span.size() > 0 ? m_sources[span.begin].with(m_sources[span.end - 1]) : Span{};
}

void AlignedText::append(std::string_view text, Span source) {
    checkGrowth(m_text.size() + text.size());
    m_text += text;
    m_sources.resize(m_text.size(), source);
}

void AlignedText::append(const AlignedText& other, Span span) {
    m_text += span.of(other.m_text);
    m_sources.insert(m_sources.end(), other.m_sources.begin() + span.begin,
                     other.m_sources.begin() + span.end);
}

AlignedText AlignedText::slice(Span span) const {
    AlignedText result;
    result.append(*this, span);
    return result;
}

AlignedText AlignedText::prefixed(std::string_view prefix) const {
    AlignedText result;
    if (!empty()) {
        result.append(prefix, {m_sources[0].begin, m_sources[0].begin});
        result.append(*this, {0, size()});
    }
    return result;
}

AlignedText AlignedText::replaced(std::span<const Span> matches, std::string_view replacement) const {
    AlignedText result;
    int copied = 0;
    for (const Span match : matches) {
        result.append(*this, {copied, match.begin});
        result.append(replacement, sourceOf(match));
        copied = match.end;
    }
    result.append(*this, {copied, size()});
    return result;
}

} // namespace miradas::tokenizing
