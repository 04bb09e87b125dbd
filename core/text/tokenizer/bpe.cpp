#include "core/text/tokenizer/subword_models.h"
#include "core/text/tokenizer/tokenizer_problem.h"

#include <queue>

#include <unordered_map>

namespace miradas::tokenizing {
namespace {

class Bpe {
public:
    Bpe(const Vocabulary& vocabulary, std::span<const std::string> merges, const BpeOptions& options)
        : m_options(options) {
        m_merges.reserve(merges.size() / 2);
        for (std::size_t at = 0; at + 1 < merges.size(); at += 2) {
            const auto left = vocabulary.idOf(merges[at]);
            const auto right = vocabulary.idOf(merges[at + 1]);
            const auto merged = vocabulary.idOf(merges[at] + merges[at + 1]);
            if (!left || !right || !merged) {
                fail(TokenizerProblem::Damaged, "merges");
            }
            m_merges[keyOf(*left, *right)] = {static_cast<int>(at / 2), *merged};
        }
    }

    std::vector<Subword> operator()(const Vocabulary& vocabulary, std::string_view split) const {
        if (const auto id = vocabulary.idOf(split); id && m_options.ignoresMerges) {
            return {{*id, {0, static_cast<int>(split.size())}}};
        }
        return merged(symbolsOf(vocabulary, split));
    }

private:
    struct Merge {
        int rank = 0;
        int id = 0;
    };

    static long long keyOf(long long left, int right) { return left * Vocabulary::maxTokens + right; }

    std::vector<Subword> symbolsOf(const Vocabulary& vocabulary, std::string_view split) const {
        std::vector<Subword> symbols;
        // As in `tokenizers`, an unknown symbol waits for the next known character, even past fallback bytes.
        std::vector<Subword> unknown;
        const auto endUnknown = [&] {
            symbols.insert(symbols.end(), unknown.begin(), unknown.end());
            unknown.clear();
        };
        for (const Character& character : charactersOf(split)) {
            const Span span = character.span;
            if (const auto id = vocabulary.idOf(span.of(split))) {
                endUnknown();
                symbols.push_back({*id, span});
            } else if (m_options.unknown.appendBytes(vocabulary, split, span, symbols) ||
                       m_options.dropsUnknown) {
                continue;
            } else if (m_options.fusesUnknown && !unknown.empty()) {
                unknown.back().span.end = span.end;
            } else {
                endUnknown();
                unknown.push_back(m_options.unknown.subword(split, span));
            }
        }
        endUnknown();
        return symbols;
    }

    /// Applies the merge of lowest rank, the leftmost on ties, until none is left: O(n log n).
    std::vector<Subword> merged(std::vector<Subword> symbols) const {
        constexpr int absorbed = -1;
        const int count = static_cast<int>(symbols.size());
        std::vector<int> previous(count);
        std::vector<int> next(count);
        const auto mergeAt = [&](int left) -> const Merge* {
            if (left < 0 || symbols[left].id == absorbed || next[left] == count) {
                return nullptr;
            }
            const auto found = m_merges.find(keyOf(symbols[left].id, symbols[next[left]].id));
            return found == m_merges.end() ? nullptr : &found->second;
        };
        using Candidate = std::tuple<int, int, int>; // Rank, left symbol, merged id.
        std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
        const auto consider = [&](int left) {
            if (const Merge* merge = mergeAt(left)) {
                candidates.emplace(merge->rank, left, merge->id);
            }
        };
        for (int at = 0; at < count; ++at) {
            previous[at] = at - 1;
            next[at] = at + 1;
            consider(at);
        }
        while (!candidates.empty()) {
            const auto [rank, left, id] = candidates.top();
            candidates.pop();
            if (const Merge* merge = mergeAt(left); merge == nullptr || merge->id != id) {
                continue;
            }
            const int right = next[left];
            symbols[left] = {id, symbols[left].span.with(symbols[right].span)};
            symbols[right].id = absorbed;
            next[left] = next[right];
            if (next[left] < count) {
                previous[next[left]] = left;
            }
            consider(previous[left]);
            consider(left);
        }
        std::erase_if(symbols, [](const Subword& symbol) { return symbol.id == absorbed; });
        return symbols;
    }

    BpeOptions m_options;
    std::unordered_map<long long, Merge> m_merges;
};

} // namespace

SubwordModel bpeModel(const Vocabulary& vocabulary, std::span<const std::string> merges,
                      const BpeOptions& options) {
    return Bpe(vocabulary, merges, options);
}

} // namespace miradas::tokenizing
