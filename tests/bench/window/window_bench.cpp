// Times what a user does, from the input event to the painted frame, in the real window.

#include "app/process_settings.h"
#include "core/analysis/edits.h"
#include "tests/bench/window/timing.h"
#include "tests/support/driver.h"
#include "tests/support/oversized.h"
#include "tests/support/sentences.h"
#include "ui/state/examples.h"
#include "ui/state/training_session.h"

#include <QElapsedTimer>
#include <QProcess>

#include <benchmark/benchmark.h>

#include <iostream>

namespace miradas::test {

namespace {

Scene sceneOf(const benchmark::State& state) {
    return {.text = sentenceOf(state.range(0)),
            .weights = WeightSource::Random,
            .toy = {.heads = static_cast<int>(state.range(2)),
                    .modelWidth = static_cast<int>(state.range(1)),
                    .mask = parseMask("causal")}};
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

void followWord(benchmark::State& state) {
    Driver driver(sceneOf(state));
    driver.press(Qt::Key_F);
    timeEach(state, [&](int) { driver.press(Qt::Key_W); }, [&](int round) { goToStep(driver, round); });
}

/// Ten moments of every step's motion while presenting: five of the matrices, and five of one word.
void frameOfMotion(benchmark::State& state) {
    Driver driver(sceneOf(state));
    driver.ui.setPresenting(true);
    timeEach(
        state,
        [&](int round) {
            driver.window.figure().setProgress(0.1 + 0.2 * (round / 11 % 5));
            driver.settle();
        },
        [&](int round) {
            driver.session.look({.follows = round >= 55});
            goToStep(driver, round);
        });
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

/// Every variant that can go together, on the classroom's largest scene.
void withVariants(benchmark::State& state) {
    Driver driver({.text = sentenceOf(32),
                   .weights = WeightSource::Random,
                   .toy = {.heads = 8,
                           .modelWidth = 128,
                           .mask = parseMask("causal"),
                           .keyValueHeads = 2,
                           .positions = Positions::Rope,
                           .scoreBias = true,
                           .projectionBiases = true,
                           .dropoutPercent = 20,
                           .training = true,
                           .mistake = Mistake::NoScaling},
                   .block = BlockKind::PreNorm});
    timeEach(
        state,
        [&](int round) {
            driver.session.edit([&](Scene& scene) {
                setCell(scene, driver.result(), {{"w_q"}, 0, 0}, static_cast<float>(round) / 50);
            });
            driver.settle();
        },
        [&](int round) { goToStep(driver, round); });
}

void stepOtherPages(benchmark::State& state) {
    Driver driver(
        {.text = sentenceOf(16), .weights = WeightSource::Random, .toy = {.heads = 8, .modelWidth = 64}});
    timeEach(
        state, [&](int round) { driver.press(round % 2 == 0 ? Qt::Key_PageDown : Qt::Key_PageUp); },
        [&](int round) {
            const int which = round / 10 % 9;
            driver.session.change([&](Scene&, View& view) {
                view.page = which < 5 ? Page::Heads : Page::Lab;
                view.survey.panel = static_cast<Panel>(which % 5);
                view.lab.lab = static_cast<Lab>(which % 4);
            });
            driver.settle();
        });
}

void openScene(benchmark::State& state) {
    Driver driver;
    timeEach(state, [&](int round) {
        driver.ui.document.open(exampleOf(examples()[round % examples().size()]));
        driver.settle();
    });
}

/// Each dialog, each theme and language, and full screen, from the menu to the painted frame.
void chooseFromMenu(benchmark::State& state) {
    Driver driver(
        {.text = sentenceOf(16), .weights = WeightSource::Random, .toy = {.heads = 8, .modelWidth = 64}});
    const std::vector<std::function<void(int)>> choices{
        [&](int) { driver.press(Qt::Key_E, Qt::ControlModifier); },
        [&](int) { driver.press(Qt::Key_M, Qt::ControlModifier); },
        [&](int) { driver.press(Qt::Key_G, Qt::ControlModifier); },
        [&](int) { driver.press(Qt::Key_L, Qt::ControlModifier); },
        [&](int round) { driver.preferences.set("theme", (round + 1) % 3); },
        [&](int round) { driver.click(round % 2 == 0 ? "en" : "es"); },
        [&](int) { driver.press(Qt::Key_F5); }};
    state.SetLabel(std::array{"export", "models", "glossary", "editor", "theme", "language", "present"}.at(
        state.range(0)));
    timeEach(
        state,
        [&](int round) {
            choices.at(state.range(0))(round);
            driver.settle();
        },
        [&](int) {
            for (QDialog* dialog : driver.window.findChildren<QDialog*>()) {
                dialog->reject();
            }
            driver.settle();
        });
}

/// From the start of the program to its refusal, in 2 GB, for each limit in turn. The label names the
/// slowest.
void refuseOversized(benchmark::State& state) {
    const QTemporaryDir folder;
    const std::vector<Oversized> inputs = oversizedInputs(folder.path());
    qint64 slowest = 0;
    timeEach(state, [&](int round) {
        const Oversized& input = inputs[round % inputs.size()];
        QElapsedTimer timer;
        timer.start();
        QProcess process;
        process.start("/bin/sh", underShell(twoGigabytes, input.arguments));
        Driver::require(process.waitForFinished() && process.exitCode() == 2,
                        std::string(input.limit) + " was not refused");
        if (timer.elapsed() > slowest) {
            slowest = timer.elapsed();
            state.SetLabel(input.limit);
        }
    });
}

void watchTraining(benchmark::State& state) {
    Driver driver;
    driver.click("page-lab");
    driver.click("lab-training");
    TrainingSession& training = driver.ui.training();
    training.reset(defaultSetup(Task::Translate));
    training.setRunning(true);
    timeEach(state, [&](int) {
        for (const int step = training.run().moments.empty() ? 0 : training.run().moments.back().step;
             training.run().moments.empty() || training.run().moments.back().step == step;) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    });
}

/// The processor time that a second of waiting takes.
void idle(benchmark::State& state) {
    Driver driver;
    QTest::qWait(1000);
    const std::clock_t start = std::clock();
    while (state.KeepRunning()) {
        QEventLoop loop;
        QTimer::singleShot(1000, &loop, &QEventLoop::quit);
        loop.exec();
    }
    state.counters["cpu_ms"] = 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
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
    state.counters["peak_MB"] = process->readAll().toDouble();
}

void everySize(benchmark::internal::Benchmark* benchmark) {
    timedByHand<110>(benchmark->ArgNames({"tokens", "d_model", "heads"}));
    benchmark->Args({3, 4, 2})->Args({9, 12, 3})->Args({14, 48, 4})->Args({32, 128, 8})->Args({512, 768, 12});
}

BENCHMARK(launch)->Apply(timedByHand<10>);
BENCHMARK(idle)->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK(nextStep)->Apply(everySize);
BENCHMARK(moveSlider)->Apply(everySize);
BENCHMARK(followWord)->Apply(everySize);
BENCHMARK(frameOfMotion)->Apply(everySize);
BENCHMARK(hoverCell)->Apply(everySize);
BENCHMARK(withVariants)->Apply(timedByHand<112>);
BENCHMARK(stepOtherPages)->Apply(timedByHand<180>);
BENCHMARK(openScene)->Apply(timedByHand<27>);
BENCHMARK(chooseFromMenu)->DenseRange(0, 6)->Apply(timedByHand<6>);
BENCHMARK(refuseOversized)->Apply(timedByHand<60>);
BENCHMARK(watchTraining)->Apply(timedByHand<40>);

} // namespace
} // namespace miradas::test

int main(int argc, char** argv) try {
    miradas::applyProcessSettings();
    const miradas::test::Sandbox sandbox;
    const QApplication application(argc, argv);
    if (QApplication::arguments().contains("--first-frame")) {
        const miradas::test::Driver driver;
        std::cout << miradas::test::peakMegabytes() << std::flush;
        return 0;
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
