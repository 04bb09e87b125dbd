#pragma once

#include "core/tensor/weights.h"

#include <span>

namespace miradas {

enum class Activation { Relu, Gelu, GeluTanh, Silu, Tanh };

/// How a norm finds a row's spread.
struct Spread {
    float epsilon = 1e-5F;
    bool centred = true; ///< False in RMSNorm, which takes the mean to be 0.
};

/// One step of AdamW.
struct AdamRates {
    float gradient; ///< Multiplies the gradient.
    float kept;     ///< What decay leaves of a value.
    float step;     ///< The learning rate, corrected for the bias of the mean.
    float spread;   ///< Corrects the bias of the root mean square.
    float beta1;
    float beta2;
    float epsilon;
};

/// The vectorised loops, over `count` numbers. `out` may be one of the inputs.
struct RowKernels {
    void (*widen)(float* out, const std::byte* numbers, Precision precision, int count);
    void (*add)(float* out, const float* left, const float* right, int count);
    void (*multiply)(float* out, const float* left, const float* right, int count);
    void (*divide)(float* out, const float* input, float divisor, int count);
    /// Subtracts the maximum first. A row that is all `blocked` becomes zeros.
    void (*softmax)(float* out, const float* input, int count);
    /// `bias` may be null.
    void (*normalize)(float* out, const float* input, const float* gain, const float* bias, Spread spread,
                      int count);
    void (*activate)(float* out, const float* input, Activation function, int count);
    /// In each block of `headWidth`, turns numbers m and m + pairs by position × frequencies[m].
    void (*rotate)(float* values, float position, std::span<const float> frequencies, int headWidth,
                   int count);

    // `gradient` comes as that of the result and leaves as that of the input.
    void (*softmaxGradient)(float* gradient, const float* result, int count);
    void (*normGradient)(float* gradient, const float* input, const float* gain, float* gainGradient,
                         Spread spread, int count);
    void (*activationGradient)(float* gradient, const float* input, Activation function, int count);
    /// Adds `part` to `sum`, clears it, and returns the squared norm of the sum.
    float (*gather)(float* sum, float* part, int count);
    /// Clears the gradient.
    void (*descend)(float* values, float* gradient, float* mean, float* meanSquare, const AdamRates& rates,
                    int count);

    /// The largest finite |value|, or 0.
    float (*largest)(const float* values, int count);
    /// Keeps the greater magnitude of each pair. NaN is the greatest, and `blocked` the least.
    void (*keepStronger)(float* kept, const float* values, int count);
    /// −Σ w·ln w.
    float (*entropy)(const float* weights, int count);
    int (*countBlocked)(const float* values, int count);
};

/// Those for the best instructions that this processor has.
const RowKernels& rowKernels();

} // namespace miradas
