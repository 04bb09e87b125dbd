#include "core/training/adamw.h"

#include "core/tensor/vectorize.h"

#include <cmath>

namespace miradas {
namespace {

/// Adds `part` to `sum`, clears it, and returns the squared norm of the sum.
MIRADAS_VECTORIZED float gatherPart(float* sum, float* part, int count) {
    float squares = 0;
#pragma omp simd reduction(+ : squares)
    for (int i = 0; i < count; ++i) {
        sum[i] += part[i];
        part[i] = 0;
        squares += sum[i] * sum[i];
    }
    return squares;
}

struct AdamRates {
    float gradient; ///< Multiplies the gradient.
    float kept;     ///< What decay leaves of a value.
    float step;     ///< The learning rate, corrected for the bias of the mean.
    float spread;   ///< Corrects the bias of the root mean square.
};

/// Clears the gradient.
MIRADAS_VECTORIZED void descend(float* values, float* gradient, float* mean, float* meanSquare, int count,
                                AdamRates rates) {
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        const float slope = gradient[i] * rates.gradient;
        gradient[i] = 0;
        mean[i] = AdamW::beta1 * mean[i] + (1 - AdamW::beta1) * slope;
        meanSquare[i] = AdamW::beta2 * meanSquare[i] + (1 - AdamW::beta2) * slope * slope;
        values[i] = values[i] * rates.kept -
                    rates.step * mean[i] / (std::sqrt(meanSquare[i]) * rates.spread + AdamW::epsilon);
    }
}

} // namespace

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
        squares += gatherPart(first.of(values).data(), second.of(values).data(), values.size());
    }
    const double norm = std::sqrt(squares) / count;
    if (!std::isfinite(norm)) {
        return false;
    }
    ++m_steps;
    AdamRates rates{.gradient = static_cast<float>(std::min(1.0, largestNorm / (norm + 1e-6)) / count),
                    .step = static_cast<float>(learningRate / (1 - std::pow(beta1, m_steps))),
                    .spread = static_cast<float>(1 / std::sqrt(1 - std::pow(beta2, m_steps)))};
    for (Moments& moments : m_moments) {
        Matrix& values = *moments.tensor.values;
        rates.kept = moments.tensor.shape.size() > 1 ? 1 - learningRate * weightDecay : 1;
        descend(values.data(), first.of(values).data(), moments.mean.data(), moments.meanSquare.data(),
                values.size(), rates);
    }
    return true;
}

} // namespace miradas
