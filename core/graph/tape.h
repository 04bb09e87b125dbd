#pragma once

#include "core/graph/operation.h"

#include <deque>
#include <map>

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

/// What a forward pass did, so that it can be run backwards once. A matrix is known by its place on the tape.
class Tape {
public:
    /// The place of a matrix that depends on no tracked parameter.
    static constexpr int constant = -1;

    explicit Tape(Gradients& gradients) : m_gradients(gradients) {}

    int noteGiven(const StageValues& values);
    int note(const Operation& operation, std::vector<StageValues> inputs, std::vector<int> places,
             const SharedMatrix& result);

    /// Adds to the parameters' gradients, given that of the matrix at `place`.
    void runBackwards(int place, Matrix gradient);

private:
    class EntryFlow;

    struct Entry {
        std::optional<MatrixSpan> parameter;
        std::optional<Operation> operation;
        std::vector<StageValues> inputs;
        std::vector<int> places;
        SharedMatrix result;
        Matrix gradient;
    };

    Gradients& m_gradients;
    std::deque<Entry> m_entries;
};

} // namespace miradas
