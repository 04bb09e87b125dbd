#include "core/training/near_words.h"

#include "core/text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace miradas {
namespace {

constexpr int letterCost = 4;
constexpr int accentCost = 1;

/// Lower-case code points, each accent after its letter.
std::vector<int> decomposedLetters(std::string_view word) {
    using namespace tokenizing;
    std::vector<int> letters;
    for (const Character& character : charactersOf(inForm(UnicodeForm::Nfd, validUtf8(word)))) {
        letters.push_back(u_tolower(character.code));
    }
    return letters;
}

/// The cost of the insertions, deletions, replacements and swaps of neighbours that turn one into the other.
int editCost(const std::vector<int>& from, const std::vector<int>& to) {
    const auto costOf = [](int code) { return u_getCombiningClass(code) != 0 ? accentCost : letterCost; };
    const std::size_t width = to.size() + 1;
    std::vector<int> costs((from.size() + 1) * width);
    const auto cost = [&](std::size_t i, std::size_t j) -> int& { return costs[i * width + j]; };
    for (std::size_t j = 1; j < width; ++j) {
        cost(0, j) = cost(0, j - 1) + costOf(to[j - 1]);
    }
    for (std::size_t i = 1; i <= from.size(); ++i) {
        cost(i, 0) = cost(i - 1, 0) + costOf(from[i - 1]);
        for (std::size_t j = 1; j < width; ++j) {
            cost(i, j) = std::min({cost(i - 1, j) + costOf(from[i - 1]), cost(i, j - 1) + costOf(to[j - 1]),
                                   cost(i - 1, j - 1) + (from[i - 1] == to[j - 1] ? 0 : letterCost)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + letterCost);
            }
        }
    }
    return costs.back();
}

} // namespace

std::vector<std::string> nearWords(const Tokenizer& tokenizer, std::string_view word, int count) {
    constexpr std::size_t longestWord = 100; // Bytes.
    if (word.size() > longestWord) {
        return {};
    }
    const std::vector<int> letters = decomposedLetters(word);
    std::vector<std::pair<int, std::string>> near;
    for (long long id = 0; id < tokenizer.size(); ++id) {
        std::string known = tokenizer.decode({&id, 1});
        const int cost = editCost(letters, decomposedLetters(known));
        if (!known.empty() && 2 * cost <= letterCost * std::ssize(letters)) {
            near.emplace_back(cost, std::move(known));
        }
    }
    std::ranges::sort(near);
    std::vector<std::string> words;
    for (int rank = 0; rank < std::min<int>(count, std::ssize(near)); ++rank) {
        words.push_back(near[rank].second);
    }
    return words;
}

} // namespace miradas
