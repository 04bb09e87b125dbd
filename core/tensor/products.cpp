#include "core/tensor/products.h"

#include "core/base/parallel.h"
#include "core/tensor/product_kernels.h"

namespace miradas {
namespace {

ProductTask someRowsOf(ProductTask task, int first, int end) {
    task.rows = end - first;
    task.left += first * task.leftRowStep;
    task.addend = task.addend != nullptr ? task.addend + first * task.addendStep : nullptr;
    task.result += first * task.resultStep;
    return task;
}

/// Threads share out the result's cells, so their number changes no rounding. If there are enough rows, each
/// has its own, which then stay in its cache from one stage to the next.
void multiplyInStretches(const ProductTask& task) {
    constexpr long long worthThreads = 1 << 19;
    constexpr int rowsWorthOfReading = 4; // Fetching a weight takes as long as using it so many times.
    const int fewestInBand = task.right.precision == Precision::F32 ? 64 : 192; // Each band widens anew.
    const ProductKernels& kernels = productKernels();
    const int panels = (task.right.columns + kernels.panelWidth - 1) / kernels.panelWidth;
    if (task.rows == 0 || panels == 0) {
        return;
    }
    if (threadCount() == 1 ||
        1LL * (task.rows + rowsWorthOfReading) * task.right.rows * task.right.columns < worthThreads) {
        kernels.multiply(task, 0, panels);
        return;
    }
    const int bands = std::clamp(task.rows / fewestInBand, 1, threadCount());
    const int across = std::min(panels, (bands > 1 ? 4 : 2) * threadCount() / bands);
    const auto multiplyPart = [&](int index) {
        const auto cut = [](long long count, int place, int parts) {
            return static_cast<int>(count * place / parts);
        };
        const int band = index / across;
        const int stretch = index % across;
        kernels.multiply(someRowsOf(task, cut(task.rows, band, bands), cut(task.rows, band + 1, bands)),
                         cut(panels, stretch, across), cut(panels, stretch + 1, across));
    };
    parallelFor(bands * across, std::cref(multiplyPart));
}

/// A few rows times a table of tokens, which is stored column by column. Turning the rows and the result is
/// far less work than turning the table.
void multiplyByTable(const MatrixView& left, const Weights& right, MatrixSpan result, const float* bias) {
    constexpr int tokensAtOnce = 48;
    const Weights turned = Weights::borrowing(left).transposed().packed();
    const Weights table = right.transposed();
    parallelFor((table.rows() + tokensAtOnce - 1) / tokensAtOnce, [&](int part) {
        const int first = part * tokensAtOnce;
        const int count = std::min(tokensAtOnce, table.rows() - first);
        Matrix product(count, left.rows());
        multiply(table.block(first, 0, count, table.columns()).widened().view(), turned, product);
        result.middleCols(first, count) = product.transpose();
        if (bias != nullptr) {
            result.middleCols(first, count).rowwise() +=
                Eigen::Map<const Eigen::RowVectorXf>(bias + first, count);
        }
    });
}

} // namespace

void multiply(const MatrixView& left, const Weights& right, MatrixSpan result, const float* bias) {
    constexpr int fewestTokens = 4096;
    if (right.storage().panelWidth == 1 && right.columns() >= fewestTokens && left.rows() > 1 &&
        left.rows() <= 64) {
        multiplyByTable(left, right, result, bias);
        return;
    }
    multiplyInStretches({left.data(), left.outerStride(), 1, static_cast<int>(left.rows()), right.storage(),
                         bias, 0, result.data(), result.outerStride()});
}

void multiply(const MatrixView& left, const MatrixView& right, Layout layout, const MatrixSpan& result) {
    const Weights plain = Weights::borrowing(right);
    multiply(left, layout == Layout::Plain ? plain : plain.transposed(), result);
}

Matrix multiply(const MatrixView& left, const MatrixView& right, Layout layout) {
    Matrix result(left.rows(), layout == Layout::Transposed ? right.rows() : right.cols());
    multiply(left, right, layout, result);
    return result;
}

void addTransposedProduct(const MatrixView& left, const MatrixView& right, MatrixSpan sum) {
    multiplyInStretches({left.data(), 1, left.outerStride(), static_cast<int>(left.cols()),
                         Weights::borrowing(right).storage(), sum.data(), sum.outerStride(), sum.data(),
                         sum.outerStride()});
}

int productPanelWidth() {
    return productKernels().panelWidth;
}

} // namespace miradas
