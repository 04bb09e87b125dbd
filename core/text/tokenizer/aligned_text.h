#pragma once

#include "core/text/unicode.h"

#include <span>

namespace miradas::tokenizing {

/// Fails if the steps of a tokenizer have blown a text up to more bytes than any real one would.
void checkGrowth(std::size_t bytes);

/// UTF-8 text in which each byte remembers the part of the user's text that it came from.
class AlignedText {
public:
    AlignedText() = default;
    /// The user's text itself, which must be valid UTF-8.
    explicit AlignedText(std::string_view source);

    const std::string& text() const { return m_text; }
    int size() const { return static_cast<int>(m_text.size()); }
    bool empty() const { return m_text.empty(); }
    /// Empty for an empty span.
    Span sourceOf(Span span) const;

    void append(std::string_view text, Span source);
    void append(const AlignedText& other, Span span);

    AlignedText slice(Span span) const;
    /// An empty text stays empty.
    AlignedText prefixed(std::string_view prefix) const;
    /// `matches` are in order and do not overlap.
    AlignedText replaced(std::span<const Span> matches, std::string_view replacement) const;

    /// With each character replaced by the string that `map` gives for its code point.
    template <class Map>
    AlignedText mapped(const Map& map) const {
        AlignedText result;
        for (const Character& character : charactersOf(m_text)) {
            result.append(map(character.code), sourceOf(character.span));
        }
        return result;
    }

private:
    std::string m_text;
    std::vector<Span> m_sources;
};

} // namespace miradas::tokenizing
