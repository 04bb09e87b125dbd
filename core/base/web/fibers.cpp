#include "core/base/web/fibers.h"

#include "core/base/system.h"

#include <emscripten/emscripten.h>
#include <emscripten/stack.h>

#include <memory>

extern "C" {
void _emscripten_stack_restore(std::uintptr_t top);
}

// The page puts a function that suspends in this one's place.
EM_JS(void, miradas_suspend, (), {});

namespace miradas {
namespace {

using emscripten::val;

constexpr double turnMilliseconds = 10;
constexpr std::size_t stackBytes = 2 << 20;

struct Fiber {
    std::function<void()> task;
    std::unique_ptr<std::byte[]> stack = std::make_unique_for_overwrite<std::byte[]>(stackBytes);
};

bool suspendable = false;
double turnEnd = 0;

void beginTurn(bool canSuspend) {
    suspendable = canSuspend;
    turnEnd = emscripten_get_now() + turnMilliseconds;
}

[[gnu::noinline]] void runTask(Fiber& fiber) {
    std::exchange(fiber.task, nullptr)();
}

// A browser switches only its own stack, and not the one that C++ keeps in memory. Whenever a fiber starts or
// resumes, the page's is empty.
void enter(Fiber* fiber, bool canSuspend) {
    _emscripten_stack_restore((reinterpret_cast<std::uintptr_t>(fiber->stack.get()) + stackBytes) & ~15U);
    beginTurn(canSuspend);
    runTask(*fiber);
    suspendable = false;
    _emscripten_stack_restore(emscripten_stack_get_base());
    delete fiber;
}

[[gnu::noinline]] void suspend() {
    const std::uintptr_t own = emscripten_stack_get_current();
    suspendable = false;
    _emscripten_stack_restore(emscripten_stack_get_base());
    miradas_suspend();
    _emscripten_stack_restore(own);
    beginTurn(true);
}

} // namespace

val page() {
    return val::module_property("page");
}

void startFiber(std::function<void()> task) {
    page().call<void>("startFiber", reinterpret_cast<std::uintptr_t>(&enter),
                      reinterpret_cast<std::uintptr_t>(new Fiber{std::move(task)}));
}

bool canAwait() {
    return suspendable;
}

val await(const val& promise) {
    const val outcome = page().call<val>("expect", promise);
    suspend();
    return outcome["value"];
}

void shareThread() {
    if (suspendable && emscripten_get_now() > turnEnd) {
        sleepFor({});
    }
}

void sleepFor(std::chrono::milliseconds duration) {
    if (suspendable) {
        await(page().call<val>("delay", static_cast<double>(duration.count())));
    }
}

} // namespace miradas
