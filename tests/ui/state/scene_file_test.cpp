#include "core/analysis/steps.h"
#include "core/scene/names.h"
#include "tests/support/stages.h"
#include "ui/state/files.h"
#include "ui/state/language.h"
#include "ui/state/messages/messages.h"
#include "ui/state/scene_file.h"
#include "ui/state/sources.h"

#include <gmock/gmock.h>

namespace miradas::test {
namespace {

/// Every field is drawn; the scene need not make sense.
Snapshot randomSnapshot(Random& random) {
    const auto number = [&] { return random.below(4); };
    const auto flag = [&] { return random.below(2) == 1; };
    const auto seed = [&] { return random.next() >> static_cast<unsigned>(random.below(20)); };
    const auto text = [&] {
        const std::array<std::string, 5> texts{"", "el niño", "\"\\\n\t%1 猫🌍", std::string("a\0b", 3),
                                               "a\uFEFF"};
        return texts.at(random.below(texts.size()));
    };
    const auto cell = [&](int firstRow) { return Cell{{"q", number() - 1}, number() + firstRow, number()}; };
    const auto draw = [&]<class Enum>(Enum& value) {
        value = static_cast<Enum>(random.below(namesOf<Enum>.size()));
    };
    Scene scene{.text = text(),
                .toy = {.seed = seed(),
                        .heads = number(),
                        .modelWidth = number(),
                        .mask = parseMask(flag() ? "causal+sparse:3+padding:1" : "none"),
                        .keyValueHeads = number(),
                        .positionOffset = number(),
                        .scoreBias = flag(),
                        .projectionBiases = flag(),
                        .dropoutPercent = number(),
                        .training = flag(),
                        .dropoutSeed = seed(),
                        .batch = std::vector(number(), text()),
                        .batchItem = number(),
                        .patchesPerSide = number(),
                        .shuffle = number(),
                        .labels = std::vector(number(), text())},
                .model = text(),
                .target = text(),
                .comparison = text(),
                .image = {flag() ? std::make_shared<const std::string>(text() + "\xFF") : nullptr},
                .headsOff = {{Stack::Cross, number(), number()}, {Stack::Encoder, number(), number()}},
                .pair = text()};
    scene.toy.edits["w_q"] = {
        gaussianMatrix(random, 1 + number(), 1 + number(), std::pow(10.0, 5 - random.below(48))),
        {{{number(), maxModelWidth - 1}, -1e6F}}};
    scene.toy.edits["mask"] = {flag() ? SharedMatrix(Matrix{{0, blocked}}) : SharedMatrix(),
                               {{{0, number()}, blocked}}};
    scene.toy.edits["bias"] = {SharedMatrix(Matrix{{1, 2}}), {}, {text()}, {text(), text()}};
    View view{.focus = {.layer = number(), .head = number()},
              .pinned = flag() ? std::optional(cell(0)) : std::nullopt,
              .overview = flag(),
              .plane = flag(),
              .code = flag(),
              .painting = flag(),
              .concealed = flag(),
              .revealed = {cell(-1), cell(-1)},
              .survey = {.mergeWords = flag(), .hideSpecial = flag()},
              .sharedWord = number(),
              .lab = {.step = number(),
                      .tile = 1 + number(),
                      .preset = number(),
                      .length = 1 + number(),
                      .draw = number()}};
    std::apply([&](auto&... each) { (draw(each), ...); },
               std::tie(scene.weights, scene.toy.positions, scene.toy.reading, scene.toy.mistake, scene.block,
                        view.step, view.page, view.focus.stack, view.survey.map, view.survey.panel,
                        view.order, view.lab.lab));
    return {scene, view};
}

std::string refusalOf(const QByteArray& bytes) {
    useLanguage("en");
    try {
        parseSceneFile(bytes, "a.miradas");
    } catch (const std::exception& failure) {
        return describe(failure).text.toStdString();
    }
    return {};
}

QByteArray fileWith(const QByteArray& scene, const QByteArray& view = {}) {
    return R"({"format": "miradas", "version": 1, "scene": {)" + scene + R"(}, "view": {)" + view + "}}";
}

QString versionOnePath() {
    return QString::fromStdString(fixturePath("version1.miradas"));
}

TEST(SceneFile, EveryFieldComesBackExactly) {
    Random random(3, "snapshots");
    for (int round = 0; round < 200; ++round) {
        Snapshot saved = randomSnapshot(random);
        Snapshot read;
        fromJson(toJson(saved), read);
        ASSERT_TRUE(read == saved) << sceneFileOf(saved).toStdString();
        saved.scene = {.text = saved.scene.text,
                       .toy = {.seed = saved.scene.toy.seed, .edits = saved.scene.toy.edits}};
        ASSERT_TRUE(parseSceneFile(sceneFileOf(saved), "a") == saved) << sceneFileOf(saved).toStdString();
    }
}

TEST(SceneFile, AVersionOneFileKeepsItsNumbersAndItsSelection) {
    const auto [scene, view] = readSceneFile(versionOnePath());
    const Result result = evaluate(scene, view);
    expectStages(result.trace, readFixture("version1.json")["stages"]);
    EXPECT_EQ(result.trace.value({{"residual"}, 0, 2}), -0.5F);
    EXPECT_EQ(result.trace.value({{"residual"}, 2, 7}), 1.75F);
    EXPECT_EQ(result.pass->dormantEdits, 1);
    EXPECT_EQ(view.step, Step::Softmax);
    EXPECT_EQ(selectedCell(result, view), (Cell{{"softmax", 3}, 2, 1}));
}

TEST(SceneFile, EveryBundledExampleOpensAtAStepThatItHas) {
    const QFileInfoList files = QDir(MIRADAS_SOURCE_DIR "/resources/examples").entryInfoList(QDir::Files);
    ASSERT_GE(files.size(), 9);
    for (const QFileInfo& file : files) {
        SCOPED_TRACE(file.fileName().toStdString());
        const auto [scene, view] = readSceneFile(file.filePath());
        const Result result = evaluate(scene, view, {.sources = systemSources()});
        EXPECT_EQ(stepOnShow(result, view.step), view.step);
        EXPECT_EQ(result.pass->dormantEdits, 0);
        EXPECT_TRUE(result.trace.at({"output"}).values.view().allFinite());
        if (file.baseName() == "two-tokens") {
            expectStages(result.trace, {{"output", {{6.69762, 6.60477}, {3.30238, 13.39523}}}});
        }
    }
}

TEST(SceneFile, ANewerOrDamagedFileIsRefusedWithItsCause) {
    const std::vector<std::pair<QByteArray, const char*>> cases{
        {R"({"format": "miradas", "version": 3, "scene": {"new": 1}})", "newer Miradas"},
        {R"({"format": "other", "version": 1})", "not a Miradas file"},
        {R"({"format": "miradas", "version": 1})", "“scene”"},
        {"[]", "not a Miradas file"},
        {"{\n\n\"format", "line 3"},
        {QByteArray(100000, '['), "damaged"},
        {fileWith(R"("colour": 1)"), "“scene.colour”"},
        {fileWith(R"("text": 5)"), "“scene.text”"},
        {fileWith(R"("heads": 1.5)"), "“scene.heads”"},
        {fileWith(R"("heads": 3)"), "must divide"},
        {fileWith(R"("d_model": 2000000000)"), "4096"},
        {fileWith(R"("seed": "-1")"), "“scene.seed”"},
        {fileWith(R"("mask": 7)"), "“scene.mask”"},
        {fileWith(R"("item": 0)"), "“scene.item”"},
        {fileWith(R"("image": "?")"), "“scene.image”"},
        {fileWith(R"("edits": {"q": {}})"), "“scene.edits"},
        {fileWith(R"("edits": {"x": {"rows": ["1 2", "3"]}})"), "“scene.edits"},
        {fileWith(R"("edits": {"x": {"rows": ["nan"]}})"), "“scene.edits"},
        {fileWith(R"("edits": {"x": {"cells": ["1 1 -inf"]}})"), "“scene.edits"},
        {fileWith(R"("edits": {"x": {"cells": ["0 1 1"]}})"), "“scene.edits"},
        {fileWith(R"("edits": {"mask": {"rows": ["0 1"]}})"), "“scene.edits"},
        {fileWith({}, R"("pinned": {"stage": "x", "row": 0})"), "“view.pinned”"},
        {fileWith({}, R"("step": "twelfth")"), "“view.step”"}};
    for (const auto& [bytes, cause] : cases) {
        EXPECT_THAT(refusalOf(bytes), testing::HasSubstr(cause)) << bytes.left(100).toStdString();
    }
    EXPECT_EQ(refusalOf("\xEF\xBB\xBF" + fileWith("\r\n")), "");
}

TEST(SceneFile, WithAnyDigitChangedItOpensOrIsRefused) {
    const QByteArray whole = readFile(versionOnePath(), maxSceneFileBytes);
    int opened = 0;
    for (qsizetype place = 0; place < whole.size(); ++place) {
        for (const char* digits : {"0", "2147483647", "-1", "1e99"}) {
            const QByteArray changed = QByteArray(whole).replace(place, 1, digits);
            if (QChar(whole[place]).isDigit() && refusalOf(changed).empty()) {
                const auto [scene, view] = parseSceneFile(changed, "a");
                const Result result = evaluate(scene, view);
                EXPECT_TRUE(result.trace.contains(selectedCell(result, view)));
                ++opened;
            }
        }
    }
    EXPECT_GT(opened, 50);
}

} // namespace
} // namespace miradas::test
