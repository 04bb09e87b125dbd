#pragma once

#include "core/graph/explanation.h"
#include "core/graph/python.h"
#include "core/graph/stage_values.h"

#include <span>
#include <stdexcept>

namespace miradas {

using Inputs = std::span<const StageValues>;

/// What an operation's gradient is given, and where it sends its inputs' gradients.
class Flow {
public:
    Inputs inputs;
    SharedMatrix result;

    virtual ~Flow() = default;
    /// Whether that input depends on any parameter.
    virtual bool wants(int input) const = 0;
    /// Adds to the input's gradient, if it is wanted.
    virtual void pass(int input, Matrix gradient) = 0;
    /// The gradient so far of a wanted input, to add to.
    virtual MatrixSpan sumOf(int input) = 0;
};

/// For an operation that can `apply` itself in place.
template <class Op>
SharedMatrix appliedToCopy(const Op& operation, const StageValues& input) {
    Matrix values = input.view();
    operation.apply(values);
    return SharedMatrix(std::move(values));
}

/// Any operation, as a value. An operation is a struct in `ops/`, which needs no registering, with these
/// members:
///
///     SharedMatrix compute(Inputs) const;            all its cells
///     void backward(Flow&, Matrix gradient) const;   its inputs' gradients, given that of its result
///     Explanation explain(const Subject&) const;     the arithmetic of one cell
///     PythonCode python(const PythonNames&) const;   its line in an exported script
///
/// One that never becomes a named stage may leave out the last two.
class Operation {
public:
    template <class Op>
        requires(!std::is_same_v<Op, Operation>) && requires { &Op::backward; }
    Operation(Op op) : m_erased(std::make_shared<const Holder<Op>>(std::move(op))) {}

    SharedMatrix compute(Inputs inputs) const { return m_erased->computeErased(inputs); }
    void backward(Flow& flow, Matrix gradient) const { m_erased->backward(flow, std::move(gradient)); }
    Explanation explain(const Subject& at) const { return m_erased->explain(at); }
    PythonCode python(const PythonNames& names) const { return m_erased->python(names); }

    /// Null if it is another.
    template <class Op>
    const Op* as() const {
        const auto* holder = dynamic_cast<const Holder<Op>*>(m_erased.get());
        return holder != nullptr ? &holder->op : nullptr;
    }
    template <class Op>
    bool is() const {
        return as<Op>() != nullptr;
    }

    /// Copies are equal, and so are operations that have `==` and say so.
    bool operator==(const Operation& other) const {
        return m_erased == other.m_erased || m_erased->equals(other);
    }

private:
    struct Erased {
        virtual ~Erased() = default;
        virtual SharedMatrix computeErased(Inputs inputs) const = 0;
        virtual void backward(Flow& flow, Matrix gradient) const = 0;
        virtual Explanation explain(const Subject& at) const = 0;
        virtual PythonCode python(const PythonNames& names) const = 0;
        virtual bool equals(const Operation& other) const = 0;
    };

    template <class Op>
    struct Holder final : Erased {
        static constexpr bool named = requires { &Op::explain; };

        explicit Holder(Op held) : op(std::move(held)) {}

        SharedMatrix computeErased(Inputs inputs) const override { return op.compute(inputs); }
        void backward(Flow& flow, Matrix gradient) const override { op.backward(flow, std::move(gradient)); }
        Explanation explain([[maybe_unused]] const Subject& at) const override {
            if constexpr (named) {
                return op.explain(at);
            }
            throw std::logic_error("A named stage must explain itself");
        }
        PythonCode python([[maybe_unused]] const PythonNames& names) const override {
            if constexpr (named) {
                return op.python(names);
            }
            throw std::logic_error("A named stage must have its line of Python");
        }
        bool equals([[maybe_unused]] const Operation& other) const override {
            if constexpr (std::equality_comparable<Op>) {
                return other.is<Op>() && *other.as<Op>() == op;
            }
            return false;
        }

        Op op;
    };

    std::shared_ptr<const Erased> m_erased;
};

} // namespace miradas
