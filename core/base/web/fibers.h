#pragma once

#include <emscripten/val.h>

#include <functional>

namespace miradas {

// Threads need two HTTP headers that a course site cannot send. So background work runs on the page's thread,
// on a stack of its own, and the browser suspends it for the window to have its turn. Where a browser cannot
// do that (it lacks JavaScript Promise Integration), the work runs in one piece.

/// What app/web/page.js offers the program.
emscripten::val page();

/// The task starts once the caller has returned to the browser. It may not throw.
void startFiber(std::function<void()> task);

/// Whether this is a fiber, and can be suspended.
bool canAwait();

/// Only if `canAwait`. The promise may not be rejected.
emscripten::val await(const emscripten::val& promise);

} // namespace miradas
