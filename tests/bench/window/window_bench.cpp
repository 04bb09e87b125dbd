// Times what a user does, from the input event to the painted frame, in the real window.

#include "tests/support/driver.h"
#include "tests/support/sentences.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>

#include <benchmark/benchmark.h>

#include <iostream>

namespace miradas::test {
namespace {

/// Runs `action` once an iteration and reports the 95th percentile and the worst.
void timeEach(benchmark::State& state, const std::function<void(int round)>& action,
              const std::function<void(int round)>& prepare = {}) {
    std::vector<double> times;
    while (state.KeepRunning()) {
        const int round = static_cast<int>(times.size());
        if (prepare) {
            prepare(round);
        }
        QElapsedTimer timer;
        timer.start();
        action(round);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        state.SetIterationTime(times.back() / 1e3);
    }
    std::ranges::sort(times);
    state.counters["p95_ms"] = times[times.size() * 95 / 100];
    state.counters["worst_ms"] = times.back();
}

Scene sceneOf(const benchmark::State& state) {
    return {.text = sentenceOf(state.range(0)),
            .weights = WeightSource::Random,
            .heads = static_cast<int>(state.range(2)),
            .modelWidth = static_cast<int>(state.range(1)),
            .mask = parseMask("causal")};
}

void goToStep(Driver& driver, int round) {
    const std::vector<Step> steps = stepsOf(driver.result());
    driver.session.look(atStep(driver.result(), driver.session.view(), steps[round % steps.size()]));
    driver.settle();
}

void nextStep(benchmark::State& state) {
    Driver driver(sceneOf(state));
    timeEach(state,
             [&](int round) { driver.press(round / 10 % 2 == 0 ? Qt::Key_PageDown : Qt::Key_PageUp); });
}

void moveSlider(benchmark::State& state) {
    Driver driver(sceneOf(state));
    driver.slider("width").setFocus();
    timeEach(
        state, [&](int round) { driver.press(round % 2 == 0 ? Qt::Key_Right : Qt::Key_Left); },
        [&](int round) { goToStep(driver, round); });
}

void hoverCell(benchmark::State& state) {
    Driver driver(sceneOf(state));
    timeEach(
        state,
        [&](int round) {
            const QRectF rect = driver.window.figure().painted().matrices.back().rect;
            driver.point(driver.window.figure(),
                         rect.topLeft() + QPointF(rect.width() * (round % 7 + 0.5) / 7,
                                                  rect.height() * (round % 5 + 0.5) / 5));
        },
        [&](int round) { goToStep(driver, round); });
}

/// From starting a process to its first painted window, and that process's peak memory.
void launch(benchmark::State& state) {
    std::unique_ptr<QProcess> process;
    timeEach(
        state,
        [&](int) {
            process->start(QCoreApplication::applicationFilePath(), {"--first-frame"});
            process->waitForReadyRead();
        },
        [&](int) {
            if (process) {
                process->waitForFinished();
            }
            process = std::make_unique<QProcess>();
        });
    process->waitForFinished();
    state.counters["peak_MB"] =
        QRegularExpression(R"(VmHWM:\s*(\d+))").match(process->readAll()).captured(1).toDouble() / 1024;
}

void everySize(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgNames({"tokens", "d_model", "heads"})
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond)
        ->Iterations(110);
    benchmark->Args({3, 4, 2})->Args({9, 12, 3})->Args({14, 48, 4})->Args({32, 128, 8})->Args({512, 768, 12});
}

BENCHMARK(launch)->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK(nextStep)->Apply(everySize);
BENCHMARK(moveSlider)->Apply(everySize);
BENCHMARK(hoverCell)->Apply(everySize);

} // namespace
} // namespace miradas::test

int main(int argc, char** argv) {
    const miradas::test::Sandbox sandbox;
    const QApplication application(argc, argv);
    if (QApplication::arguments().contains("--first-frame")) {
        const miradas::test::Driver driver;
        QFile status("/proc/self/status");
        status.open(QIODevice::ReadOnly);
        std::cout << "painted\n" << status.readAll().toStdString() << std::flush;
        return 0;
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
