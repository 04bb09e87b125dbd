#pragma once

#include "core/base/error.h"

#include <optional>

namespace miradas::test {

/// The code that `action` fails with, or nothing if it succeeds.
template <class Code, class Action>
std::optional<Code> problemOf(const Action& action) {
    try {
        action();
    } catch (const Failure<Code>& failure) {
        return failure.code;
    }
    return std::nullopt;
}

} // namespace miradas::test
