#include "tests/bench/window/timing.h"

#include <QElapsedTimer>

#include <malloc.h>

#include <fstream>

namespace miradas::test {

double peakMegabytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

void timeEach(benchmark::State& state, const Round& action, const Round& prepare) {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5"; // The peak starts again from what is in use now.
    const double peakBefore = peakMegabytes();
    std::vector<double> times;
    const auto elapsed = [](const QElapsedTimer& timer) {
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    };
    // The longest gap between two beats is how long a click could have waited.
    QTimer heart;
    QElapsedTimer sinceBeat;
    double stall = 0;
    const auto beat = [&] {
        stall = std::max(stall, elapsed(sinceBeat));
        sinceBeat.start();
    };
    heart.setTimerType(Qt::PreciseTimer);
    heart.callOnTimeout(beat);
    while (state.KeepRunning()) {
        const int round = static_cast<int>(times.size());
        if (prepare) {
            prepare(round);
        }
        heart.start(2);
        sinceBeat.start();
        const QElapsedTimer timer = sinceBeat;
        action(round);
        times.push_back(elapsed(timer));
        beat();
        heart.stop();
        state.SetIterationTime(times.back() / 1e3);
    }
    std::ranges::sort(times);
    state.counters["p95_ms"] = times[times.size() * 95 / 100];
    state.counters["worst_ms"] = times.back();
    state.counters["stall_ms"] = stall;
    state.counters["added_MB"] = peakMegabytes() - peakBefore;
}

} // namespace miradas::test
