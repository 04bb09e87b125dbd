#pragma once

#include "core/training/parameters.h"

namespace miradas {

/// PyTorch's AdamW, after its `clip_grad_norm_`. Gains and biases do not decay.
class AdamW {
public:
    static constexpr float beta1 = 0.9F;
    static constexpr float beta2 = 0.98F;
    static constexpr float epsilon = 1e-8F;
    static constexpr float weightDecay = 0.05F;
    static constexpr float largestNorm = 1;

    /// It changes their values.
    explicit AdamW(const std::vector<Parameter>& tensors);

    /// Takes one step down (`first` + `second`) ÷ `count`, and leaves both at zero.
    /// If that is not finite it returns false and changes no parameter.
    bool step(Gradients& first, Gradients& second, int count, float learningRate);

private:
    struct Moments {
        Parameter tensor;
        Matrix mean;
        Matrix meanSquare;
    };

    std::vector<Moments> m_moments;
    int m_steps = 0;
};

} // namespace miradas
