#include "core/base/parallel.h"
#include "core/tensor/instructions.h"
#include "core/tensor/products.h"
#include "core/tensor/row_kernels.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

namespace miradas::test {
namespace {

class Kernels : public testing::TestWithParam<Instructions> {
protected:
    void SetUp() override { limitInstructions(GetParam()); }
    void TearDown() override { limitInstructions(Instructions::Best); }
};

INSTANTIATE_TEST_SUITE_P(UpTo, Kernels,
                         testing::Values(Instructions::Baseline, Instructions::Avx2, Instructions::Best));

/// Stores `values` in that precision with Eigen's conversions, and rounds them to what was stored.
Weights storedAs(Precision precision, Matrix& values) {
    const auto store = [&]<class Number>(Number /*type*/) {
        const auto kept =
            std::make_shared<Eigen::Matrix<Number, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>>(
                values.cast<Number>());
        values = kept->template cast<float>();
        return Weights(kept,
                       {reinterpret_cast<const std::byte*>(kept->data()), precision,
                        static_cast<int>(values.rows()), static_cast<int>(values.cols()), values.cols()});
    };
    return precision == Precision::F32   ? store(0.0F)
           : precision == Precision::F16 ? store(Eigen::half())
                                         : store(Eigen::bfloat16());
}

TEST_P(Kernels, ProductsOfEveryShapePrecisionAndLayoutMatchTheirDefinition) {
    Random random(1, "products");
    for (int trial = 0; trial < 120; ++trial) {
        const bool deep = trial % 30 == 29;
        const int rows = trial % 4 == 0 ? 1 : 1 + random.below(40);
        const int depth = deep ? 1025 + random.below(40) : 1 + random.below(50);
        const int columns =
            (trial % 10 == 5 ? 4096 : 1) + random.below(deep ? 40 : 150); // Some as wide as a vocabulary.
        const bool turned = random.below(2) == 0;
        const SharedMatrix left = gaussianMatrix(random, rows, depth + 3).slice(1, depth);
        const SharedMatrix bias = gaussianMatrix(random, 1, columns);
        Matrix values = gaussianMatrix(random, turned ? columns : depth, turned ? depth : columns).view();
        Weights right = storedAs(static_cast<Precision>(random.below(3)), values);
        right = turned ? right.transposed() : right;
        right = random.below(2) == 0 ? right.packed() : right;
        const Matrix plain = turned ? Matrix(values.transpose()) : values;
        ASSERT_EQ(right.widened().view(), plain) << trial;

        const Matrix product = left.view().lazyProduct(plain);
        Matrix framed = Matrix::Constant(rows + 1, columns + 1, 7);
        Matrix expected = framed;
        expected.topLeftCorner(rows, columns) = product.rowwise() + bias.view().row(0);
        multiply(left.view(), right, framed.topLeftCorner(rows, columns), bias.row(0));
        ASSERT_LT(relativeError(framed, expected), 1e-5) << trial;
        addTransposedProduct(Matrix(left.view().transpose()), plain, framed.topLeftCorner(rows, columns));
        expected.topLeftCorner(rows, columns) += product;
        ASSERT_LT(relativeError(framed, expected), 1e-5) << trial;
    }
}

TEST_P(Kernels, SoftmaxNormAndEntropyOfAnyLengthMatchTheirDefinitions) {
    Random random(2, "rows");
    const RowKernels& kernels = rowKernels();
    for (int count = 1; count < 70; ++count) {
        Matrix input = gaussianMatrix(random, 1, count, 12).view();
        const Matrix gain = gaussianMatrix(random, 1, count).view();
        Matrix found(1, count);
        const Eigen::ArrayXXd centred = input.cast<double>().array() - input.cast<double>().mean();
        kernels.normalize(found.data(), input.data(), gain.data(), nullptr, {}, count);
        EXPECT_LT(
            relativeError(found, Matrix((centred / std::sqrt(centred.square().mean() + 1e-5)).cast<float>() *
                                        gain.array())),
            1e-5);
        EXPECT_EQ(kernels.largest(input.data(), count), input.cwiseAbs().maxCoeff());

        input(0, 0) = count > 1 ? blocked : 1;
        EXPECT_EQ(kernels.countBlocked(input.data(), count), count > 1 ? 1 : 0);
        const Eigen::ArrayXXd powers =
            (input.array() - input.maxCoeff()).cast<double>().unaryExpr([](double x) { return std::exp(x); });
        const Eigen::ArrayXXd shares = powers / powers.sum();
        kernels.softmax(found.data(), input.data(), count);
        for (int index = 0; index < count; ++index) {
            EXPECT_NEAR(found(index), shares(index), 1e-34 + 6e-7 * shares(index)) << count;
        }
        EXPECT_NEAR(kernels.entropy(found.data(), count), -(shares * shares.max(1e-300).log()).sum(), 1e-5);
    }
}

TEST(Parallel, EveryIndexIsDoneOnceWhoeverElseIsLooping) {
    const auto sumUp = [] {
        for (int count = 0; count < 300; ++count) {
            std::vector<std::atomic<int>> done(count);
            parallelFor(count, [&](int index) { parallelFor(2, [&](int) { ++done[index]; }); });
            ASSERT_EQ(std::count(done.begin(), done.end(), 2), count);
        }
    };
    const int usual = threadCount();
    setThreadCount(4);
    {
        const std::jthread other(sumUp);
        sumUp();
    }
    EXPECT_THROW(parallelFor(50, [](int index) { std::vector<int>(index == 20 ? 0 : 1).at(0) = 1; }),
                 std::out_of_range);
    setThreadCount(usual);
}

} // namespace
} // namespace miradas::test
