#include "core/text/tokenizer/token_labels.h"

#include "core/text/line_counter.h"
#include "core/text/visible_text.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace miradas::tokenizing {
namespace {

/// Where a piece lies in the text that all the pieces spell together.
struct Placement {
    enum class Kind {
        Special, ///< No word.
        Whole,   ///< A word by itself, shown as the vocabulary names it.
        Unknown, ///< Likewise, but it stands for some text.
        Text,
        Attached, ///< Text that the vocabulary marks as continuing a word.
    };

    Kind kind = Kind::Text;
    Span span;

    bool isText() const { return kind == Kind::Text || kind == Kind::Attached; }
};

void appendSpaced(std::string& text, std::string_view part) {
    text.append(text.empty() ? "" : " ").append(part);
}

bool isBlank(std::string_view bytes) {
    return endOfSpace(bytes, 0) == std::ssize(bytes);
}

/// Composed, and without the white space around it unless there is nothing else.
std::string visibleWord(std::string_view bytes) {
    // Longer than any real word. Each of a word's tokens holds a copy.
    constexpr std::size_t maxWordBytes = 400;
    const Span inner{endOfSpace(bytes, 0), startOfSpace(bytes, static_cast<int>(bytes.size()))};
    const std::string_view word = inner.size() > 0 ? inner.of(bytes) : bytes;
    return word.size() > maxWordBytes ? excerptOf(word) : inForm(UnicodeForm::Nfc, visibleText(word));
}

/// The text that pieces spell, and how each of them reads in it.
class SpelledText {
public:
    SpelledText(const Pipeline& pipeline, std::span<const Piece> pieces, std::string_view context)
        : m_text(context) {
        for (const Piece& piece : pieces) {
            place(pipeline, piece);
        }
        m_characters = charactersOf(m_text);
        m_wordBoundaries = boundariesOf(m_text, TextUnit::Word);
    }

    const Placement& operator[](std::size_t piece) const { return m_placements[piece]; }
    std::string_view bytesOf(Span span) const { return span.of(m_text); }

    bool continuesWord(std::size_t piece) const {
        const auto& [kind, span] = m_placements[piece];
        if (!m_placements[piece].isText() || span.begin == 0 || span.size() == 0) {
            return false;
        }
        const auto first = characterOver(span.begin);
        if (first->span.begin < span.begin) {
            return true;
        }
        const int last = std::prev(first)->code;
        const auto isPunctuation = [](int code) { return u_ispunct(code) != 0; };
        if (isSpace(last) || isSpace(first->code)) {
            return false;
        }
        return kind == Placement::Kind::Attached ||
               !(isPunctuation(last) || isPunctuation(first->code) ||
                 std::ranges::binary_search(m_wordBoundaries, span.begin));
    }

    /// Whether a piece is the lone space that belongs to the word after it.
    bool leadsWord(std::size_t piece) const {
        return piece + 1 < m_placements.size() && m_placements[piece].isText() &&
               bytesOf(m_placements[piece].span) == " " &&
               m_placements[piece + 1].kind != Placement::Kind::Special &&
               endOfSpace(bytesOf(m_placements[piece + 1].span), 0) == 0;
    }

    Token token(std::size_t piece) const {
        const Span span = m_placements[piece].span;
        const std::string_view bytes = bytesOf(span);
        if (bytes.empty()) {
            return {.label = "∅"};
        }
        // At most: the end of one character, some whole ones, and the start of another.
        const Character head = *characterOver(span.begin);
        const Character tail = *characterOver(span.end - 1);
        const bool cutsHead = head.code >= 0 && head.span.begin < span.begin;
        const bool cutsTail = tail.code >= 0 && tail.span.end > span.end && tail.span.begin >= span.begin;
        Span whole{cutsHead ? head.span.end : span.begin, cutsTail ? tail.span.begin : span.end};
        if (bytes.starts_with(' ') && !isBlank(bytes)) {
            ++whole.begin;
        }

        Token token;
        if (cutsHead) {
            appendSpaced(token.label, fractionOf(head, piece));
        }
        if (whole.size() > 0) {
            appendSpaced(token.label, visibleText(bytesOf(whole)));
        }
        if (cutsTail) {
            appendSpaced(token.label, fractionOf(tail, piece));
        }
        if (!cutsHead && head.code >= 0 && continuesWord(piece)) {
            token.label.insert(0, "·");
        }
        if (validUtf8(bytes) != bytes) {
            for (const char byte : bytes) {
                appendSpaced(token.detail, hexOf(byte));
            }
        }
        return token;
    }

private:
    void place(const Pipeline& pipeline, const Piece& piece) {
        using enum Placement::Kind;
        const auto append = [&](Placement::Kind kind, std::string_view bytes) {
            const int begin = static_cast<int>(m_text.size());
            m_text += bytes;
            checkGrowth(m_text.size());
            m_placements.push_back({kind, {begin, static_cast<int>(m_text.size())}});
        };
        // Line breaks keep a token apart from its neighbours.
        const auto appendApart = [&](Placement::Kind kind, std::string_view name) {
            m_text += '\n';
            append(kind, name);
            m_text += '\n';
        };
        const auto token = pipeline.tokenOf(piece.id);
        const bool fromModel =
            piece.origin == Piece::Origin::SplitStart || piece.origin == Piece::Origin::SplitContinuation;
        if (!token) {
            appendApart(Special, std::string("#").append(std::to_string(piece.id)));
        } else if (piece.id == pipeline.unknownId && fromModel) {
            appendApart(Unknown, *token);
        } else if (piece.origin == Piece::Origin::Template || pipeline.isSpecial(piece.id)) {
            appendApart(Special, *token);
        } else if (pipeline.added.contains(piece.id) && !fromModel) {
            appendApart(Whole, *token);
        } else if (const Spelling& spelling = pipeline.spelling; spelling.writesSpaces()) {
            append(Text, spelling.bytesOf(*token));
        } else {
            const bool attached =
                piece.origin == Piece::Origin::SplitContinuation || spelling.continues(*token);
            m_text += attached ? "" : " ";
            append(attached ? Attached : Text, spelling.bytesOf(*token));
        }
    }

    std::vector<Character>::const_iterator characterOver(int byte) const {
        return std::ranges::partition_point(m_characters,
                                            [&](const Character& c) { return c.span.end <= byte; });
    }

    /// Such as `🌍 1/3`.
    std::string fractionOf(const Character& character, std::size_t piece) const {
        std::size_t first = piece;
        std::size_t last = piece;
        while (first > 0 && m_placements[first].span.begin > character.span.begin) {
            --first;
        }
        while (last + 1 < m_placements.size() && m_placements[last].span.end < character.span.end) {
            ++last;
        }
        return visibleText(bytesOf(character.span)) + " " + std::to_string(piece - first + 1) + "/" +
               std::to_string(last - first + 1);
    }

    std::string m_text;
    std::vector<Placement> m_placements;
    std::vector<Character> m_characters;
    std::vector<int> m_wordBoundaries;
};

} // namespace

Tokens labelPieces(const Pipeline& pipeline, std::span<const Piece> pieces, std::string_view source,
                   std::string_view context) {
    const SpelledText spelled(pipeline, pieces, context);
    Tokens tokens;
    int words = 0;
    LineCounter lines;
    for (std::size_t first = 0, end = 0; first < pieces.size(); first = end) {
        Span typed = pieces[first].source;
        for (end = first + 1;
             end < pieces.size() && (spelled.continuesWord(end) || spelled.leadsWord(end - 1)); ++end) {
            typed = typed.with(pieces[end].source);
        }
        const bool special = spelled[first].kind == Placement::Kind::Special;
        const std::string_view word = special || typed.size() == 0
                                          ? spelled.bytesOf(spelled[first].span.with(spelled[end - 1].span))
                                          : typed.of(source);
        const std::string wordText = visibleWord(word);
        for (std::size_t piece = first; piece < end; ++piece) {
            Token& token = tokens.emplace_back(spelled.token(piece));
            token.id = pieces[piece].id;
            token.special = special;
            token.type = pieces[piece].type;
            if (const Span span = pieces[piece].source; span.size() > 0) {
                lines.place(token, source,
                            isBlank(span.of(source)) ? span.begin : endOfSpace(source, span.begin));
            }
            token.word = special ? -1 : words;
            token.wordText = wordText.empty() ? token.label : wordText;
            if (spelled[piece].kind == Placement::Kind::Unknown) {
                token.detail = visibleWord(pieces[piece].source.of(source));
            }
        }
        words += special ? 0 : 1;
    }
    return tokens;
}

} // namespace miradas::tokenizing
