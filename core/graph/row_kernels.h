#pragma once

// The vectorised loops of operations.cpp. Each changes the `count` numbers at `values` in place.
// They are static because GCC and Clang disagree on how to declare cloned functions across files.

#include "core/graph/stage.h"
#include "core/tensor/exponential.h"
#include "core/tensor/vectorize.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace miradas {

[[gnu::always_inline]] inline float sigmoid(float x) {
    return 1 / (1 + exponential(x < -80.0F ? 80.0F : -x));
}

/// The normal distribution's Φ, by formula 7.1.26 of Abramowitz and Stegun, which is good to 1e-7.
[[gnu::always_inline]] inline float normalShare(float x) {
    const float t = 1 / (1 + (0.3275911F / std::numbers::sqrt2_v<float>)*std::abs(x));
    const float series =
        t *
        (0.254829592F + t * (-0.284496736F + t * (1.421413741F + t * (-1.453152027F + t * 1.061405429F))));
    const float tail = 0.5F * series * exponential(-0.5F * x * x);
    return x < 0 ? tail : 1 - tail;
}

/// GELU's approximation of Φ: (1 + tanh u) / 2 = sigmoid(2u), with u = √(2/π) · (x + 0.044715 x³).
inline constexpr float tanhShareSlope = 1.59576912F;
inline constexpr float tanhShareCubic = 0.044715F;
[[gnu::always_inline]] inline float tanhShare(float x) {
    return sigmoid(tanhShareSlope * (x + tanhShareCubic * x * x * x));
}

/// Good to 1e-9, in a form that compilers vectorise.
[[gnu::always_inline]] inline double cosineOf(double angle) {
    constexpr double turn = 2 * std::numbers::pi;
    constexpr double rounder = 0x1.8p52; // Adding and subtracting it rounds to a whole number.
    const double reduced = angle - turn * ((angle * (1 / turn) + rounder) - rounder);
    double series = 1;
#pragma GCC unroll 10
    for (int power = 20; power > 0; power -= 2) {
        series = 1 - series * (reduced * reduced * (1.0 / (power * (power - 1))));
    }
    return series;
}

MIRADAS_VECTORIZED static void addToRow(float* values, const float* term, int count) {
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        values[i] += term[i];
    }
}

MIRADAS_VECTORIZED static void multiplyRow(float* values, const float* factor, int count) {
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        values[i] *= factor[i];
    }
}

MIRADAS_VECTORIZED static void divideRow(float* values, float divisor, int count) {
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        values[i] /= divisor;
    }
}

MIRADAS_VECTORIZED static void softmaxRow(float* values, int count) {
    float maximum = blocked;
#pragma omp simd reduction(max : maximum)
    for (int i = 0; i < count; ++i) {
        maximum = values[i] > maximum ? values[i] : maximum;
    }
    // OpenMP may start the reduction from the lowest finite number instead of −∞, as Clang does.
    if (maximum <= std::numeric_limits<float>::lowest()) {
        std::fill_n(values, count, 0.0F);
        return;
    }
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int i = 0; i < count; ++i) {
        values[i] = exponential(values[i] - maximum);
        sum += values[i];
    }
    const float inverse = 1.0F / sum;
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        values[i] *= inverse;
    }
}

/// dxᵢ = wᵢ · (dwᵢ − Σ wⱼ · dwⱼ).
MIRADAS_VECTORIZED static void softmaxGradientRow(float* values, const float* weights, int count) {
    float expected = 0;
#pragma omp simd reduction(+ : expected)
    for (int i = 0; i < count; ++i) {
        expected += values[i] * weights[i];
    }
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        values[i] = weights[i] * (values[i] - expected);
    }
}

MIRADAS_VECTORIZED static void rotateRow(float* values, int count, float position,
                                         const std::vector<float>& frequencies) {
    constexpr int batch = 32;
    const int half = std::ssize(frequencies);
    std::array<float, batch> cosines{};
    std::array<float, batch> sines{};
    for (int start = 0; start < half; start += batch) {
        const int pairs = std::min(batch, half - start);
        const float* frequency = frequencies.data() + start;
        float* cosine = cosines.data();
        float* sine = sines.data();
#pragma omp simd
        for (int pair = 0; pair < pairs; ++pair) {
            const double angle = position * frequency[pair];
            cosine[pair] = static_cast<float>(cosineOf(angle));
            // Shifting by a quarter turn would leave a trace of rounding in the sine of 0.
            sine[pair] = static_cast<float>(angle == 0 ? 0 : cosineOf(angle - std::numbers::pi / 2));
        }
        for (int column = start; column < count; column += 2 * half) {
            float* first = values + column;
            float* second = first + half;
#pragma omp simd
            for (int pair = 0; pair < pairs; ++pair) {
                const float before = first[pair];
                first[pair] = before * cosine[pair] - second[pair] * sine[pair];
                second[pair] = second[pair] * cosine[pair] + before * sine[pair];
            }
        }
    }
}

/// A row is normalised as (x − mean) × inverse.
struct RowSpread {
    float mean;
    float inverse;
};

[[gnu::always_inline]] inline RowSpread spreadOf(const float* input, int count, Normalize normalize) {
    float sum = 0;
    if (normalize.centred) {
#pragma omp simd reduction(+ : sum)
        for (int i = 0; i < count; ++i) {
            sum += input[i];
        }
    }
    const float mean = sum / static_cast<float>(count);
    float squares = 0;
#pragma omp simd reduction(+ : squares)
    for (int i = 0; i < count; ++i) {
        squares += (input[i] - mean) * (input[i] - mean);
    }
    return {mean, 1 / std::sqrt(squares / static_cast<float>(count) + normalize.epsilon)};
}

/// Writes the normalised `input` times `gain`.
MIRADAS_VECTORIZED static void normalizeRow(float* values, const float* input, const float* gain, int count,
                                            Normalize normalize) {
    const RowSpread spread = spreadOf(input, count, normalize);
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        values[i] = (input[i] - spread.mean) * spread.inverse * gain[i];
    }
}

/// With n the normalised input and g the gradient times the gain, dx = (g − mean g − n · mean(g · n)) ×
/// inverse.
MIRADAS_VECTORIZED static void normGradientRow(float* values, const float* input, const float* gain,
                                               float* gainGradient, int count, Normalize normalize) {
    const RowSpread spread = spreadOf(input, count, normalize);
    float sum = 0;
    float alignment = 0;
#pragma omp simd reduction(+ : sum, alignment)
    for (int i = 0; i < count; ++i) {
        const float normal = (input[i] - spread.mean) * spread.inverse;
        gainGradient[i] += values[i] * normal;
        values[i] *= gain[i];
        sum += values[i];
        alignment += values[i] * normal;
    }
    const float shift = normalize.centred ? sum / static_cast<float>(count) : 0;
    const float slope = alignment * spread.inverse / static_cast<float>(count);
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        values[i] = (values[i] - shift - (input[i] - spread.mean) * slope) * spread.inverse;
    }
}

MIRADAS_VECTORIZED static void activateRow(float* values, int count, Activation function) {
    switch (function) {
    case Activation::Relu: // NOLINT(bugprone-branch-clone): the check does not look inside OpenMP loops.
#pragma omp simd
        for (int i = 0; i < count; ++i) {
            values[i] = values[i] < 0 ? 0 : values[i];
        }
        break;
    case Activation::Gelu:
#pragma omp simd
        for (int i = 0; i < count; ++i) {
            values[i] *= normalShare(values[i]);
        }
        break;
    case Activation::GeluTanh:
#pragma omp simd
        for (int i = 0; i < count; ++i) {
            values[i] *= tanhShare(values[i]);
        }
        break;
    case Activation::Silu:
#pragma omp simd
        for (int i = 0; i < count; ++i) {
            values[i] *= sigmoid(values[i]);
        }
        break;
    }
}

/// Multiplies by the function's slope at `input`. That of x · s(x) is s + x · s′.
MIRADAS_VECTORIZED static void activationGradientRow(float* values, const float* input, int count,
                                                     Activation function) {
    switch (function) {
    case Activation::Relu:
#pragma omp simd
        for (int i = 0; i < count; ++i) {
            values[i] = input[i] > 0 ? values[i] : 0;
        }
        break;
    case Activation::Gelu: // NOLINT(bugprone-branch-clone): as in activateRow.
#pragma omp simd
        for (int i = 0; i < count; ++i) {
            constexpr float peak = std::numbers::inv_sqrtpi_v<float> / std::numbers::sqrt2_v<float>;
            const float x = input[i];
            values[i] *= normalShare(x) + x * peak * exponential(-0.5F * x * x);
        }
        break;
    case Activation::GeluTanh:
#pragma omp simd
        for (int i = 0; i < count; ++i) {
            const float x = input[i];
            const float share = tanhShare(x);
            values[i] *= share * (1 + x * (1 - share) * tanhShareSlope * (1 + 3 * tanhShareCubic * x * x));
        }
        break;
    case Activation::Silu:
#pragma omp simd
        for (int i = 0; i < count; ++i) {
            const float share = sigmoid(input[i]);
            values[i] *= share * (1 + input[i] * (1 - share));
        }
        break;
    }
}

} // namespace miradas
