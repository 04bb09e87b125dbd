#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace miradas {

/// Thrown out of work whose stop was requested.
class Cancelled : public std::exception {};

/// What long work is given so that it can be followed and interrupted. The default does neither.
struct Job {
    std::stop_token stop;
    std::function<void(float fraction)> onProgress;

    void throwIfStopped() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    void report(float fraction) const {
        throwIfStopped();
        if (onProgress) {
            onProgress(fraction);
        }
    }
};

} // namespace miradas
