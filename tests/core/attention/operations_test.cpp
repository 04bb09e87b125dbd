#include "core/attention/head_scores.h"
#include "core/graph/explanation.h"
#include "core/graph/ops/softmax.h"
#include "tests/support/numbers.h"

#include <gmock/gmock.h>

namespace miradas::test {
namespace {

Matrix softmaxOf(Matrix values) {
    Softmax{}.apply(values);
    return values;
}

TEST(Softmax, HasItsKnownValues) {
    EXPECT_LT(relativeError(softmaxOf(Matrix{{2, 1, 0}}), Matrix{{0.6652F, 0.2447F, 0.0900F}}), 5e-5);
}

TEST(Softmax, HugeScoresDoNotOverflow) {
    EXPECT_LT(relativeError(softmaxOf(Matrix{{1002, 1001, 1000}}), Matrix{{0.6652F, 0.2447F, 0.0900F}}),
              5e-5);
}

TEST(Softmax, FullyMaskedRowHasZeroWeights) {
    EXPECT_EQ(softmaxOf(Matrix{{blocked, blocked}, {3, blocked}}), (Matrix{{0, 0}, {1, 0}}));
}

TEST(Pool, KeepsThinPatternsSignsAndWhollyBlockedBlocks) {
    const Matrix values{{0, -3, blocked, blocked, 1}, {2, 0, blocked, blocked, 0}, {blocked, 0, 0, 0, 5}};
    EXPECT_EQ(pool(values, 2, 2), (Matrix{{-3, blocked, 1}, {0, 0, 5}}));
}

TEST(Pool, GivesEachBlocksLargestMagnitudeAtAnySize) {
    Random random(1, "pool");
    for (int round = 0; round < 100; ++round) {
        const Matrix values = gaussianMatrix(random, 1 + random.below(20), 1 + random.below(70)).view();
        const int down = 1 + random.below(6);
        const int across = 1 + random.below(40);
        const Matrix pooled = pool(values, down, across);
        for (int row = 0; row < values.rows(); row += down) {
            for (int column = 0; column < values.cols(); column += across) {
                const Matrix block = values.block(row, column, std::min<int>(down, values.rows() - row),
                                                  std::min<int>(across, values.cols() - column));
                ASSERT_EQ(std::abs(pooled(row / down, column / across)), block.cwiseAbs().maxCoeff())
                    << round;
            }
        }
    }
}

TEST(LeadingTerms, KeepsTheLargestInOrderAndAddsTheRest) {
    const LeadingTerms leading = leadingTerms({1, -9, 0.5, 4, 2}, 2);
    EXPECT_THAT(leading.shown, testing::ElementsAre(1, 3));
    EXPECT_EQ(leading.others, 3);
    EXPECT_DOUBLE_EQ(leading.remainder, 3.5);
}

TEST(Random, GaussiansHaveTheAskedMoments) {
    Random random(3, "moments");
    const Matrix sample = gaussianMatrix(random, 200, 500, 2).view();
    EXPECT_NEAR(sample.mean(), 0, 0.03);
    EXPECT_NEAR(sample.array().square().mean(), 4, 0.08);
    EXPECT_NEAR(sample.array().square().square().mean(), 48, 2);
}

TEST(HeadScores, MeasuresEachPatternOnAHandMadeMap) {
    const KeyFacts keys{{7, 8, 7, 9}, std::vector<bool>(4)};
    const Matrix weights{{1, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0.5F, 0.5F}};
    const HeadScores scores = scoresOf(measureRows(weights, 0, keys, {}));
    EXPECT_NEAR(scores[Pattern::Previous], 2.5 / 3, 1e-6);
    EXPECT_NEAR(scores[Pattern::Self], 1.5 / 4, 1e-6);
    EXPECT_NEAR(scores[Pattern::First], 0.5, 1e-6);
    EXPECT_NEAR(scores[Pattern::Induction], 1, 1e-6);
    EXPECT_NEAR(scores[Pattern::Repeated], 0, 1e-6);
    EXPECT_NEAR(scores[Pattern::Diffuse], 0.5 / 4, 1e-5);
    EXPECT_EQ(scoresOf(measureRows(Matrix::Constant(4, 4, 0.25F), 0, keys, {})).label(), Pattern::Diffuse);
}

} // namespace
} // namespace miradas::test
