#pragma once

#include "core/analysis/evaluate.h"

// The numbers behind following one word through a head.

namespace miradas {

/// Every key of a short text. Of a long one, the word itself and those that it looks at most in any of the
/// heads.
std::vector<int> keysThatMatter(const Result& result, int query, const std::vector<int>& heads);

/// A head's queries × keys weights in full; empty if only the head in focus has them.
SharedMatrix weightsOfHead(const Result& result, int head);

/// The key that a query looks at most.
int favouriteKey(const Trace& trace, int head, int query);

/// The key whose weighted Value is longest. In a trained model the favourite is often a first token that
/// hands over almost nothing.
int mainSource(const Result& result, int head, int query);

/// With the `meaning` weights, whether a word asks that head's question. With any other, every word does.
bool asks(const Result& result, int head, int query);

/// The head in focus if the word asks there, or else the first in which it does.
std::optional<int> headAskedBy(const Result& result, int query);

/// The dimensions that do most to lift the favourite key's score above the mean of the keys that the query
/// may look at, in their order.
std::vector<int> decidingDimensions(const Result& result, int query, int count);

/// The cosine of one row with every row; 0 where either is all zeros.
std::vector<double> likenessOfRows(const SharedMatrix& rows, int row);

/// For each head, the length of what it adds to a token's output through its rows of W_O.
std::vector<double> headPushes(const Result& result, int query);

/// A head's weighted Values of two dimensions, laid tip to tail.
struct ValueWalk {
    struct Move {
        int key; ///< −1 for all the small ones together.
        double weight;
        Eigen::Vector2d to;
    };
    Eigen::Vector2d start; ///< With `meaning`, whose output is added to the word, its own Value; or else 0.
    std::vector<Move> moves;

    const Eigen::Vector2d& end() const { return moves.empty() ? start : moves.back().to; }
};
ValueWalk valueWalkOf(const Result& result, int query);

/// Where the same word stands in the compared sentence, if there is one and it does.
std::optional<int> placeInCompared(const Result& result, int query);

} // namespace miradas
