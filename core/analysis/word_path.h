#pragma once

#include <vector>

namespace miradas {

struct Context;
struct Result;

/// Where a word's vector is after a layer, in the plane of the two poles' vectors after that same layer.
struct PathPoint {
    double towardsFirst = 0; ///< The cosine with the first pole. The two cosines fix the projection.
    double towardsSecond = 0;
    double leftOut = 0; ///< The share of the vector's squared length that lies outside the plane.
};

/// For each token of the first stack, as it enters the layers and after each.
using WordPaths = std::vector<std::vector<PathPoint>>;

/// A pole that holds the word stands for that word's vector there; any other, for the mean of its tokens'
/// directions. Empty without two poles, or without a text to run.
WordPaths wordPathsOf(const Result& result, const Context& context);

} // namespace miradas
