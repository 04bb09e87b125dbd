#include "core/tensor/products.h"

#include "core/base/parallel.h"
#include "core/tensor/product_kernels.h"

namespace miradas {
namespace {

/// Each thread takes some of the result's columns, so the number of threads changes no rounding.
void multiplyInStretches(const ProductTask& task) {
    constexpr long long worthThreads = 1 << 19;
    constexpr int rowsWorthOfReading = 4; // Fetching a weight takes as long as using it so many times.
    const ProductKernels& kernels = productKernels();
    const int panels = (task.right.columns + kernels.panelWidth - 1) / kernels.panelWidth;
    if (task.rows > 0 && panels > 0) {
        parallelStretches(panels,
                          1LL * (task.rows + rowsWorthOfReading) * task.right.rows * task.right.columns >=
                              worthThreads,
                          [&](int first, int end) { kernels.multiply(task, first, end); });
    }
}

} // namespace

void multiply(const MatrixView& left, const Weights& right, MatrixSpan result, const float* bias) {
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
