#pragma once

#include "core/base/system.h"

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
        if (stop.stop_possible()) {
            shareThread();
        }
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    void sleep(std::chrono::milliseconds duration) const {
        constexpr std::chrono::milliseconds nap(10);
        for (; duration.count() > 0 && !stop.stop_requested(); duration -= nap) {
            sleepFor(std::min(duration, nap));
        }
        throwIfStopped();
    }

    void report(float fraction) const {
        throwIfStopped();
        if (onProgress) {
            onProgress(fraction);
        }
    }
};

} // namespace miradas
