#include "core/base/random.h"
#include "core/scene/speech.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

TEST(Speech, AlignmentIsTheBestOfAllWaysToCutTheSoundInOrder) {
    Random random(5, "alignment");
    for (int round = 0; round < 50; ++round) {
        const int frames = 1 + random.below(7);
        Matrix weights = Matrix::NullaryExpr(5, frames, [&] { return static_cast<float>(random.uniform()); });
        // The second word has two pieces, and the first query writes no word.
        const Matrix middle = weights.middleRows(2, 2).colwise().mean();
        float best = 0;
        for (int first = 0; first <= frames; ++first) {
            for (int second = first; second <= frames; ++second) {
                best = std::max(best, weights.row(1).head(first).sum() +
                                          middle.middleCols(first, second - first).sum() +
                                          weights.row(4).tail(frames - second).sum());
            }
        }
        EXPECT_NEAR(alignmentOf(weights, std::array{-1, 0, 1, 1, 2}), best / 3, 1e-5);
    }
    EXPECT_EQ(alignmentOf(Matrix::Ones(2, 3), std::array{-1, -1}), 0);
}

} // namespace
} // namespace miradas::test
