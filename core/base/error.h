#pragma once

#include <exception>
#include <string>
#include <type_traits>
#include <vector>

namespace miradas {

/// A failure as a code and its arguments. The core has no prose: `ui/state/messages` words it.
class Error : public std::exception {
public:
    std::vector<std::string> arguments;

    const char* what() const noexcept override { return "miradas::Error"; }
};

/// An error whose code comes from one module's enum. Each code's comment lists its arguments.
template <class Code>
class Failure : public Error {
public:
    Code code;

    explicit Failure(Code failureCode) : code(failureCode) {}
};

/// Throws a `Failure`; the arguments are strings or integers.
template <class Code, class... Arguments>
[[noreturn]] void fail(Code code, const Arguments&... arguments) {
    [[maybe_unused]] const auto text = [](const auto& argument) {
        if constexpr (std::is_integral_v<std::decay_t<decltype(argument)>>) {
            return std::to_string(argument);
        } else {
            return std::string(argument);
        }
    };
    Failure<Code> failure(code);
    failure.arguments = {text(arguments)...};
    throw Failure<Code>(std::move(failure));
}

} // namespace miradas
