#pragma once

#include "core/attention/attend.h"

#include <map>
#include <span>

namespace miradas {

/// The gradients of some parameters, to which tapes add.
class Gradients {
public:
    /// Starts a gradient of zeros. A layer may use the whole `parameter` or a block of it.
    void track(const Matrix& parameter);
    Matrix& of(const Matrix& parameter) { return m_byAddress.at(parameter.data()); }
    /// Nothing if the block is of no tracked parameter.
    std::optional<MatrixSpan> find(const SharedMatrix& block);

private:
    std::map<const float*, Matrix> m_byAddress;
};

/// What a forward pass did, so that it can be run backwards once. A matrix is known by the address of its
/// numbers, which moving it keeps; the steps keep their inputs alive, so no address is used twice.
class Tape {
public:
    /// Every weight, bias and gain that the pass uses must be tracked. A table need not be.
    explicit Tape(Gradients& gradients) : m_gradients(gradients) {}

    /// `step` receives the gradient of `result`. If it leaves it there, the step that made `result` before it
    /// was changed in place receives it in turn.
    void record(const Matrix& result, std::function<void(Matrix& gradient)> step);
    /// For a step to add to the gradient of one of its inputs.
    void pass(const SharedMatrix& input, Matrix gradient);
    Gradients& gradients() { return m_gradients; }

    /// Adds to the parameters' gradients, given that of the result of the last step.
    void runBackwards(Matrix gradient);

private:
    struct Step {
        const float* result;
        std::function<void(Matrix&)> run;
    };

    Gradients& m_gradients;
    std::vector<Step> m_steps;
    std::map<const float*, Matrix> m_flowing;
};

// The operations of operations.h, which also record themselves unless `tape` is null.

Matrix apply(const Linear& linear, const SharedMatrix& input, Tape* tape);
Matrix apply(const Scale& scale, const SharedMatrix& input, Tape* tape);
void apply(const Rotate& rotate, Matrix& values, Tape* tape);
Matrix apply(const Norm& norm, const SharedMatrix& input, Tape* tape);
void apply(const Activate& activate, Matrix& values, const SharedMatrix& factor, Tape* tape);
void add(const SharedMatrix& term, Matrix& values, Tape* tape);
/// Those rows of the table, times `scale`.
Matrix lookUp(const SharedMatrix& table, std::span<const int> indices, float scale, Tape* tape);

/// Records that `mixed` is each head's `weights` times its values. The weights of a band start at column 0.
/// A bias of the scores is taken to be constant.
void recordMix(Tape& tape, const Attention& attention, const std::vector<Band>& bands, const SharedMatrix& q,
               const KeyValueCache& seen, std::vector<Matrix> weights, const Matrix& mixed);

} // namespace miradas
