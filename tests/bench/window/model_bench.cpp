// The window with GPT-2, which `miradas models get gpt2` downloads.

#include "tests/bench/window/timing.h"
#include "ui/views/dialogs/exports.h"

namespace miradas::test {
namespace {

/// Common English words are one token each.
Scene gpt2Scene(int tokens) {
    constexpr std::array words{"the", "old", "man", "saw",   "a",  "dog",  "and",
                               "ran", "to",  "his", "house", "by", "water"};
    Scene scene{.text = "So", .weights = WeightSource::Model, .model = "openai-community/gpt2"};
    for (int token = 1; token < tokens; ++token) {
        scene.text += std::string(" ") + words.at(token * token % words.size());
    }
    return scene;
}

void requireModel(const Driver& driver) {
    Driver::require(driver.result().pass->model != nullptr, "GPT-2 is not downloaded");
}

void chooseHeadOrLayer(benchmark::State& state) {
    Driver driver(gpt2Scene(state.range(0)));
    requireModel(driver);
    driver.click(state.range(1) == 0 ? "page-steps" : "page-heads");
    timeEach(
        state, [&](int round) { driver.press(round % 2 == 0 ? Qt::Key_H : Qt::Key_L); },
        [&](int round) {
            if (state.range(1) == 0) {
                driver.session.step(round % 20 < 10 ? 1 : -1);
                driver.settle();
            }
        });
}

void hoverGrid(benchmark::State& state) {
    Driver driver(gpt2Scene(state.range(0)));
    requireModel(driver);
    driver.click("page-heads");
    const auto& grid = driver.find<FigureView>("grid");
    timeEach(state, [&](int round) {
        driver.point(grid,
                     grid.rectOf(QString("map:%1:%2").arg(round % 12 + 1).arg(round % 11 + 1)).center());
    });
}

/// The text grows by a word each round. With `first`, the word goes at the front, so that nothing can be
/// reused.
void typeWord(benchmark::State& state) {
    Driver driver(gpt2Scene(500));
    requireModel(driver);
    // Until the step is painted. The words that X stands for follow, and are waited for between rounds.
    timeEach(
        state,
        [&](int round) {
            const std::string word = round % 2 == 0 ? " cat" : " bird";
            driver.session.edit([&](Scene& scene) {
                scene.text = state.range(0) == 0 ? scene.text + word : word + scene.text;
            });
            while (driver.result().scene.text != driver.session.scene().text) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QCoreApplication::processEvents();
        },
        [&](int) { driver.settle(); });
}

/// From choosing the model to its painted grid of heads. A built-in one takes its place in between.
void loadGpt2(benchmark::State& state) {
    Driver driver;
    timeEach(
        state,
        [&](int) {
            driver.session.open(gpt2Scene(state.range(0)), {.page = Page::Heads});
            driver.settle();
            requireModel(driver);
        },
        [&](int) {
            driver.session.open({.weights = WeightSource::Model, .model = "tiny-next"}, {});
            driver.settle();
        });
}

/// From a text's maps to that step of the whole model, painted, with nothing of it computed before.
void reachModelStep(benchmark::State& state) {
    Driver driver;
    timeEach(
        state,
        [&](int) {
            driver.session.look(
                {.page = Page::Model, .model = {.step = static_cast<ModelStep>(state.range(1))}});
            driver.settle();
            requireModel(driver);
        },
        [&](int round) {
            Scene scene = gpt2Scene(state.range(0));
            scene.text.replace(0, 2, round % 2 == 0 ? "So" : "If");
            driver.session.open(scene, {.page = Page::Heads});
            driver.settle();
        });
}

void stepThroughModel(benchmark::State& state) {
    Driver driver(gpt2Scene(state.range(0)));
    driver.click("page-model");
    requireModel(driver);
    timeEach(state, [&](int) { driver.press(Qt::Key_PageDown); });
}

void sample(benchmark::State& state) {
    Driver driver;
    driver.session.open(gpt2Scene(state.range(0)),
                        {.page = Page::Model, .model = {.step = ModelStep::Generate}});
    driver.settle();
    requireModel(driver);
    timeEach(state, [&](int round) {
        state.range(1) == 0 ? driver.slideTo("temperature", 50 + round % 2 * 50)
                            : driver.press(Qt::Key_PageDown);
    });
}

void exportEveryHead(benchmark::State& state) {
    Driver driver(gpt2Scene(16));
    requireModel(driver);
    const QTemporaryDir folder;
    timeEach(state, [&](int) {
        driver.ui.errands.start({}, [&, slides = everyHead(driver.session.result())](const Job& job) {
            writeSlides(slides, folder.path(), earlierExport(folder.path(), false, FileFormat::Png),
                        FileFormat::Png, {.size = {1200, 1000}}, job);
            return [] {};
        });
        driver.settle();
    });
}

BENCHMARK(chooseHeadOrLayer)
    ->ArgNames({"tokens", "grid"})
    ->Args({128, 0})
    ->Args({128, 1})
    ->Args({1024, 1})
    ->Apply(timedByHand<40>);
BENCHMARK(hoverGrid)->ArgName("tokens")->Arg(16)->Arg(1024)->Apply(timedByHand<60>);
BENCHMARK(typeWord)->ArgName("first")->Arg(0)->Arg(1)->Apply(timedByHand<20>);
BENCHMARK(loadGpt2)->ArgName("tokens")->Arg(16)->Arg(1024)->Apply(timedByHand<3>);
BENCHMARK(reachModelStep)
    ->ArgNames({"tokens", "step"})
    ->ArgsProduct({{14, 128},
                   {static_cast<int>(ModelStep::Text), static_cast<int>(ModelStep::Lens),
                    static_cast<int>(ModelStep::Why), static_cast<int>(ModelStep::Intervene)}})
    ->Apply(timedByHand<5>);
BENCHMARK(stepThroughModel)->ArgName("tokens")->Arg(14)->Arg(128)->Apply(timedByHand<28>);
BENCHMARK(sample)->ArgNames({"tokens", "draws"})->ArgsProduct({{14, 128}, {0, 1}})->Apply(timedByHand<20>);
BENCHMARK(exportEveryHead)->Apply(timedByHand<1>);

} // namespace
} // namespace miradas::test
