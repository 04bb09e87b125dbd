#include "core/training/adamw.h"

#include "core/tensor/row_kernels.h"

#include <cmath>

namespace miradas {

AdamW::AdamW(const std::vector<Parameter>& tensors) {
    for (const Parameter& tensor : tensors) {
        if (!tensor.frozen) {
            const Matrix zeros = Matrix::Zero(tensor.values->rows(), tensor.values->cols());
            m_moments.push_back({tensor, zeros, zeros});
        }
    }
}

bool AdamW::step(Gradients& first, Gradients& second, int count, float learningRate) {
    double squares = 0;
    for (const Moments& moments : m_moments) {
        const Matrix& values = *moments.tensor.values;
        squares += rowKernels().gather(first.of(values).data(), second.of(values).data(), values.size());
    }
    const double norm = std::sqrt(squares) / count;
    if (!std::isfinite(norm)) {
        return false;
    }
    ++m_steps;
    AdamRates rates{.gradient = static_cast<float>(std::min(1.0, largestNorm / (norm + 1e-6)) / count),
                    .step = static_cast<float>(learningRate / (1 - std::pow(beta1, m_steps))),
                    .spread = static_cast<float>(1 / std::sqrt(1 - std::pow(beta2, m_steps))),
                    .beta1 = beta1,
                    .beta2 = beta2,
                    .epsilon = epsilon};
    for (Moments& moments : m_moments) {
        Matrix& values = *moments.tensor.values;
        rates.kept = moments.tensor.shape.size() > 1 ? 1 - learningRate * weightDecay : 1;
        rowKernels().descend(values.data(), first.of(values).data(), moments.mean.data(),
                             moments.meanSquare.data(), rates, values.size());
    }
    return true;
}

} // namespace miradas
