// Times every card of every lesson, from the key to the painted frame.

#include "tests/bench/window/timing.h"

namespace miradas::test {
namespace {

void turnCards(benchmark::State& state) {
    Driver driver;
    LessonPlayer& player = driver.ui.lessons;
    std::size_t started = 0;
    timeEach(state, [&](int) {
        if (player.playing() && player.index() + 1 < std::ssize(player.lesson().cards)) {
            driver.press(Qt::Key_PageDown);
        } else {
            player.start(bundledLessons()[started++ % bundledLessons().size()]);
            driver.settle();
        }
    });
}

BENCHMARK(turnCards)->Apply(timedByHand<110>);

} // namespace
} // namespace miradas::test
