// Each job at its usual size and at ten times that, to see that time and memory grow no faster than it needs.

#include "core/analysis/edits.h"
#include "core/scene/import.h"
#include "core/scene/toy/invented.h"
#include "core/text/tokenizer/tokenizer.h"
#include "tests/bench/window/timing.h"
#include "tests/support/sentences.h"
#include "ui/figures/render.h"
#include "ui/state/files.h"
#include "ui/state/hub/find.h"
#include "ui/views/dialogs/exports.h"
#include "ui/views/lessons/handout.h"
#include "ui/views/shell/file_actions.h"

#include <QJsonArray>

namespace miradas::test {
namespace {

void tokenize(benchmark::State& state, const char* model) {
    const Tokenizer tokenizer = Tokenizer::load(findModel(model).toStdString());
    const std::string text = sentenceOf(state.range(0));
    timeEach(state, [&](int) { benchmark::DoNotOptimize(tokenizer.encode(text)); });
}

/// The cards of the bundled lessons, over and over.
LessonFile lessonOf(int count) {
    QJsonArray cards;
    for (std::size_t lesson = 0; cards.size() < count; ++lesson) {
        for (const auto& card : bundledLessons()[lesson % 7].json["cards"].toArray()) {
            cards.size() < count ? cards.append(card) : void();
        }
    }
    return {{{"id", "long"}, {"title", "Long"}, {"cards", cards}}, "long"};
}

void openLesson(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.miradas-lesson");
    writeFile(path, lessonOf(state.range(0)).bytes());
    Driver driver;
    timeEach(state, [&](int) {
        openAnything(driver.ui, &driver.window, path);
        driver.settle();
        Driver::require(driver.ui.lessons.playing(), "the lesson did not open");
    });
}

void printSlides(benchmark::State& state) {
    const Lesson lesson = lessonOf(state.range(0)).in("es");
    timeEach(state, [&](int) { benchmark::DoNotOptimize(renderPdf(lessonSlides(lesson), {})); });
}

void printWorksheets(benchmark::State& state) {
    const Lesson lesson = bundledLessons()[2].in("es");
    const WorksheetOptions options{.variants = static_cast<int>(state.range(0))};
    timeEach(state, [&](int) {
        benchmark::DoNotOptimize(renderPdf(worksheetPages(lesson, options), optionsFor(options.paper)));
    });
}

void openLab(benchmark::State& state, Lab lab) {
    Driver driver({.text = sentenceOf(state.range(0)),
                   .weights = WeightSource::Random,
                   .toy = {.heads = 8, .modelWidth = 64}});
    const auto look = [&](const View& view) {
        driver.session.look(view);
        driver.settle();
    };
    timeEach(
        state, [&](int round) { look({.page = Page::Lab, .lab = {.lab = lab, .step = round}}); },
        [&](int) { look({}); });
}

/// A toy whose four weight matrices are imported, and hold that many numbers together.
Scene sceneHolding(int numbers) {
    const int width = 2 * qRound(std::sqrt(numbers / 4) / 2);
    Scene scene{.text = sentenceOf(16), .weights = WeightSource::Random, .toy = {.modelWidth = width}};
    for (const char* name : {"w_q", "w_k", "w_v", "w_o"}) {
        importTable(scene, name, {SharedMatrix(inventWeight(scene, name))});
    }
    return scene;
}

void saveNumbers(benchmark::State& state) {
    const QTemporaryDir folder;
    Driver driver(sceneHolding(state.range(0)));
    driver.ui.document.markSaved({}, folder.filePath("a.miradas"));
    timeEach(state, [&](int) { driver.press(Qt::Key_S, Qt::ControlModifier); });
    Driver::require(!driver.ui.document.modified(), "the scene was not saved");
}

void openNumbers(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.miradas");
    writeFile(path, sceneFileOf({sceneHolding(state.range(0))}));
    Driver driver;
    timeEach(
        state,
        [&](int) {
            openAnything(driver.ui, &driver.window, path);
            driver.settle();
        },
        [&](int) {
            driver.ui.document.open({});
            driver.settle();
        });
    Driver::require(!driver.session.scene().toy.edits.empty(), "the scene did not open");
}

void readCsv(benchmark::State& state) {
    const QByteArray csv = csvOf(evaluate(sceneHolding(4 * state.range(0))), {"w_q"});
    timeEach(state, [&](int) {
        benchmark::DoNotOptimize(readTable({csv.begin(), csv.end()}, TableContent::Numbers));
    });
}

template <int Usual>
void andTenTimes(benchmark::internal::Benchmark* benchmark) {
    timedByHand<5>(benchmark->Arg(Usual)->Arg(10 * Usual));
}

BENCHMARK_CAPTURE(tokenize, bpe, "gpt2")->ArgName("words")->Apply(andTenTimes<500>);
BENCHMARK_CAPTURE(tokenize, wordPiece, "bert-base-uncased")->ArgName("words")->Apply(andTenTimes<500>);
BENCHMARK_CAPTURE(tokenize, unigram, "t5-small")->ArgName("words")->Apply(andTenTimes<500>);
BENCHMARK(openLesson)->ArgName("cards")->Apply(andTenTimes<20>);
BENCHMARK(printSlides)->ArgName("cards")->Apply(andTenTimes<20>);
BENCHMARK(printWorksheets)->ArgName("variants")->Apply(andTenTimes<5>);
BENCHMARK_CAPTURE(openLab, scaling, Lab::Scaling)->ArgName("tokens")->Apply(andTenTimes<16>);
BENCHMARK_CAPTURE(openLab, cache, Lab::Cache)->ArgName("tokens")->Apply(andTenTimes<16>);
BENCHMARK_CAPTURE(openLab, flash, Lab::Flash)->ArgName("tokens")->Apply(andTenTimes<16>);
BENCHMARK_CAPTURE(openLab, cost, Lab::Cost)->ArgName("tokens")->Apply(andTenTimes<16>);
BENCHMARK(saveNumbers)->ArgName("numbers")->Apply(andTenTimes<65536>);
BENCHMARK(openNumbers)->ArgName("numbers")->Apply(andTenTimes<65536>);
BENCHMARK(readCsv)->ArgName("numbers")->Apply(andTenTimes<65536>);

} // namespace
} // namespace miradas::test
