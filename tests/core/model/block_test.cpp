#include "core/attention/block.h"
#include "core/attention/mask.h"
#include "core/tensor/products.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace miradas::test {
namespace {

TEST(Activate, AgreesWithTheDefinitions) {
    const std::map<Activation, double (*)(double)> definitions{
        {Activation::Relu, [](double x) { return std::max(0.0, x); }},
        {Activation::Gelu, [](double x) { return x * (1 + std::erf(x / std::numbers::sqrt2)) / 2; }},
        {Activation::GeluTanh,
         [](double x) {
             return x * (1 + std::tanh(std::sqrt(2 / std::numbers::pi) * (x + 0.044715 * x * x * x))) / 2;
         }},
        {Activation::Silu, [](double x) { return x / (1 + std::exp(-x)); }}};
    const Matrix inputs = Eigen::RowVectorXf::LinSpaced(2001, -7, 7).array().cube();
    for (const auto& [function, definition] : definitions) {
        const Matrix values =
            Activate{function}.compute(std::array{StageValues(SharedMatrix(inputs))}).view();
        for (int i = 0; i < inputs.size(); ++i) {
            ASSERT_NEAR(values(i), definition(inputs(i)), 3e-7 * std::max(1.0F, std::abs(inputs(i))))
                << inputs(i);
        }
    }
}

TEST(Rotate, TurnsByTheExactAngleAtFarPositions) {
    constexpr int pairs = 40;
    Rotate rotate{.firstPosition = 2000};
    for (int pair = 0; pair < pairs; ++pair) {
        rotate.frequencies.push_back(std::pow(0.8F, pair));
    }
    Matrix values = Matrix::Zero(48, 2 * pairs);
    values.leftCols(pairs).setOnes();
    rotate.apply(values);
    for (int row = 0; row < values.rows(); ++row) {
        for (int pair = 0; pair < pairs; ++pair) {
            const double angle = static_cast<float>(2000 + row) * rotate.frequencies[pair];
            ASSERT_NEAR(values(row, pair), std::cos(angle), 1e-7);
            ASSERT_NEAR(values(row, pairs + pair), std::sin(angle), 1e-7);
        }
    }
}

TEST(Block, LongInputsGiveTheWeightsAndOutputsThatAreTraced) {
    constexpr int tokens = 200;
    Random random(0, "block");
    const auto linear = [&] { return Linear{gaussianMatrix(random, 12, 12, 0.3)}; };
    const Norm norm{{}, SharedMatrix(Matrix::Ones(1, 12))};
    Block block{
        {linear(), linear(), linear(), linear(), 3}, Branch{norm}, Mlp{linear(), {}, {}, linear(), {norm}}};
    for (const char* mask :
         {"none", "causal", "local:9", "window:70", "padding:200", "padding:100+local:3"}) {
        block.attention.mask = SharedMatrix(maskMatrix(parseMask(mask), tokens, tokens));
        Trace trace;
        std::vector<Matrix> seen(3);
        const Recorder record{
            .trace = &trace, .onWeights = [&](int head, const MatrixView& weights) { seen[head] = weights; }};
        const SharedMatrix result =
            runBlock(record, block, record.adopt(block.input(), {gaussianMatrix(random, tokens, 12)})).values;
        EXPECT_EQ(result, trace.at({"z"}).values.matrix());
        for (int head = 0; head < 3; ++head) {
            traceHead({block.attention}, head, trace);
            const auto stage = [&](const char* name) { return trace.at({name, head}).values.view(); };
            EXPECT_LT(relativeError(seen[head], stage("weights")), 1e-6) << mask;
            EXPECT_LT(relativeError(stage("output"), multiply(stage("weights"), stage("v"))), 1e-6) << mask;
        }
    }
}

} // namespace
} // namespace miradas::test
