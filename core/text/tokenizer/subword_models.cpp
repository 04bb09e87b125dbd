#include "core/text/tokenizer/subword_models.h"

#include "core/text/tokenizer/spelling.h"
#include "core/text/tokenizer/tokenizer_problem.h"
#include "core/text/visible_text.h"

#include <algorithm>

namespace miradas::tokenizing {
namespace {

/// The most probable tokens for a split, by Viterbi's algorithm. Ties keep the earliest start.
std::vector<Subword> likeliestSubwords(const Vocabulary& vocabulary, std::string_view split,
                                       std::span<const double> scores, double unknownScore,
                                       const UnknownText& unknown) {
    struct Path {
        double score = 0;
        Subword last;
    };
    std::vector<Path> best(split.size() + 1); // By the offset at which they end.
    const auto improves = [&](Span span, double score) {
        return best[span.end].last.span.size() == 0 || best[span.begin].score + score > best[span.end].score;
    };
    for (const Character& character : charactersOf(split)) {
        const int begin = character.span.begin;
        bool isKnown = false;
        for (const auto [id, length] : vocabulary.prefixesOf(split.substr(begin))) {
            if (const Span span{begin, begin + length}; improves(span, scores[id])) {
                best[span.end] = {best[begin].score + scores[id], {id, span}};
            }
            isKnown = isKnown || length == character.span.size();
        }
        if (!isKnown && improves(character.span, unknownScore)) {
            best[character.span.end] = {best[begin].score + unknownScore,
                                        unknown.subword(split, character.span)};
        }
    }
    std::vector<Subword> subwords;
    for (int end = static_cast<int>(split.size()); end > 0; end = subwords.back().span.begin) {
        const Subword last = best[end].last;
        if (last.id == unknown.id && !subwords.empty() && subwords.back().id == last.id) {
            subwords.back().span.begin = last.span.begin;
        } else {
            subwords.push_back(last);
        }
    }
    std::ranges::reverse(subwords);
    return subwords;
}

} // namespace

bool UnknownText::appendBytes(const Vocabulary& vocabulary, std::string_view split, Span span,
                              std::vector<Subword>& subwords) const {
    const std::size_t before = subwords.size();
    for (int at = span.begin; at < span.end; ++at) {
        const auto byteId = byteFallback ? vocabulary.idOf(fallbackToken(split[at])) : std::nullopt;
        if (!byteId) {
            subwords.resize(before);
            return false;
        }
        subwords.push_back({*byteId, {at, at + 1}});
    }
    return true;
}

Subword UnknownText::subword(std::string_view split, Span span) const {
    if (!id) {
        fail(TokenizerProblem::NoUnknownToken, excerptOf(span.of(split)));
    }
    return {*id, span};
}

SubwordModel unigramModel(std::vector<double> scores, UnknownText unknown) {
    constexpr double unknownPenalty = 10;
    const double unknownScore = std::ranges::min(scores) - unknownPenalty;
    return [=, scores = std::move(scores)](const Vocabulary& vocabulary, std::string_view split) {
        std::vector<Subword> subwords;
        for (const auto [id, span] : likeliestSubwords(vocabulary, split, scores, unknownScore, unknown)) {
            if (const auto known = vocabulary.idOf(span.of(split))) {
                subwords.push_back({*known, span});
            } else if (!unknown.appendBytes(vocabulary, split, span, subwords)) {
                subwords.push_back({id, span});
            }
        }
        return subwords;
    };
}

SubwordModel wordPieceModel(const std::string& continuationMark, std::size_t maxCharacters,
                            UnknownText unknown) {
    return [=](const Vocabulary& vocabulary, std::string_view split) {
        const Span whole{0, static_cast<int>(split.size())};
        if (charactersOf(split).size() > maxCharacters) {
            return std::vector{unknown.subword(split, whole)};
        }
        std::vector<Subword> subwords;
        for (int at = 0; at < whole.end; at = subwords.back().span.end) {
            const auto matches =
                vocabulary.prefixesOf(split.substr(at), at > 0 ? continuationMark : std::string_view());
            if (matches.empty()) {
                return std::vector{unknown.subword(split, whole)};
            }
            subwords.push_back({matches.back().id, {at, at + matches.back().length}});
        }
        return subwords;
    };
}

SubwordModel wordLevelModel(UnknownText unknown) {
    return [=](const Vocabulary& vocabulary, std::string_view split) {
        const Span whole{0, static_cast<int>(split.size())};
        const auto id = vocabulary.idOf(split);
        return std::vector{id ? Subword{*id, whole} : unknown.subword(split, whole)};
    };
}

} // namespace miradas::tokenizing
