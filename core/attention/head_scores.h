#pragma once

#include "core/tensor/matrix.h"

#include <array>
#include <optional>
#include <vector>

namespace miradas {

/// What a head can be measured to do. Each score but the last is the mean weight that goes to the
/// keys it names, over the queries that have such a key.
enum class Pattern {
    Previous,  ///< The token before.
    Next,      ///< The token after.
    Self,      ///< The query's own token.
    First,     ///< The first token, or a special one such as [CLS].
    Repeated,  ///< Other copies of the query's token.
    Induction, ///< The tokens that followed earlier copies of the query's token.
    Diffuse,   ///< Mean entropy of the rows, as a fraction of the most that their allowed keys permit.
};
inline constexpr int patternCount = 7;

struct PatternScores {
    std::array<float, patternCount> values{};

    float operator[](Pattern pattern) const { return values.at(static_cast<std::size_t>(pattern)); }
    /// The pattern that stands out, if one does.
    std::optional<Pattern> label() const;
};

/// Trained heads leave on the first token, or on a special one, the weight that they have no use for.
struct HeadScores : PatternScores {
    PatternScores besides; ///< Of the other keys alone, as shares of what those receive.
    int favourite = -1;    ///< Of those, the one that receives most from other tokens, if it is known.

    /// Whether `First` stands out and yet leaves enough weight for `besides` to tell what the head does.
    bool rests() const;
};

/// What the scores need to know about the keys, worked out once for all heads.
struct KeyFacts {
    /// `ids` are equal for equal tokens. Keys are not the queries in cross-attention, where only `First` and
    /// `Diffuse` apply.
    KeyFacts(const std::vector<long long>& ids, const std::vector<bool>& special, bool areQueries = true);

    bool sameAsQueries;
    std::vector<int> anchors;             ///< The first key and the special ones.
    std::vector<float> isOther;           ///< For each key, 0 if it is one of those and otherwise 1.
    std::vector<int> words;               ///< Each key's index in `copies`.
    std::vector<std::vector<int>> copies; ///< The keys of each distinct token, but for special ones.
};

/// For each row of weights, from query `firstQuery` on, its score on each pattern, or −1 where the pattern
/// does not apply, and then the same for `besides`. `mask` may be empty.
Matrix measureRows(const MatrixView& weights, int firstQuery, const KeyFacts& keys, const SharedMatrix& mask);

/// The means of those rows.
HeadScores scoresOf(const MatrixView& rows);

/// `HeadScores::favourite`, from all the weights.
int favouriteKey(const MatrixView& weights, const KeyFacts& keys);

} // namespace miradas
