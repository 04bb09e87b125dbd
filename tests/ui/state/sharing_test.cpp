#include "core/analysis/evaluate.h"
#include "core/training/trainer.h"
#include "tests/support/numbers.h"
#include "ui/state/files.h"
#include "ui/state/lessons/draft.h"
#include "ui/state/messages/messages.h"
#include "ui/state/pictures.h"
#include "ui/state/sources.h"
#include "ui/state/training_session.h"

#include <QJsonDocument>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

QByteArray decodedEntry(const nlohmann::json& entry) {
    return QByteArray::fromBase64(QByteArray::fromStdString(entry.get<std::string>()));
}

ImageFile asItCame(const QByteArray& bytes) {
    return {std::make_shared<const std::string>(bytes.toStdString())};
}

/// A JPEG with a position in it, and `padding` more bytes of pixels that nothing reads.
ImageFile photo(int padding = 0, char filler = 'x') {
    QByteArray bytes = decodedEntry(readFixture("pictures.json")[0]["file"]);
    return asItCame(bytes.insert(bytes.lastIndexOf("\xFF\xD9"), QByteArray(padding, filler)));
}

Scene throughFile(const Scene& scene) {
    return parseSceneFile(sceneFileOf({scene}), "a").scene;
}

QJsonObject cardShowing(const ImageFile& image) {
    return toJson(Snapshot{{.toy = {.reading = Reading::Patches}, .image = image}}).toObject();
}

TEST(Pictures, AreReadAsPillowReadsThemAndKeepNoMetadata) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("picture");
    for (const nlohmann::json& picture : readFixture("pictures.json")) {
        SCOPED_TRACE(picture["format"].dump() + picture["orientation"].dump());
        const QByteArray file = decodedEntry(picture["file"]);
        writeFile(path, file);
        const ImageFile read = readImageFile(path);
        const RgbImage image = decodeImage(read);
        EXPECT_EQ(image.width, picture["width"]);
        EXPECT_EQ(QByteArray(reinterpret_cast<const char*>(image.bytes.data()), std::ssize(image.bytes)),
                  decodedEntry(picture["pixels"]));
        EXPECT_EQ(read.bytes->find("secret"), std::string::npos);

        // One that an old scene holds keeps the pixels that it had.
        const ImageFile stripped = withoutMetadata(asItCame(file));
        EXPECT_EQ(decodeImage(stripped).bytes, decodeImage(asItCame(file)).bytes);
        EXPECT_EQ(stripped.bytes->find("secret"), std::string::npos);
        EXPECT_EQ(withoutMetadata(stripped), stripped);
    }
}

TEST(Pictures, OneThatIsCutShortAnywhereIsRefused) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("picture");
    for (const nlohmann::json& picture : readFixture("pictures.json")) {
        const QByteArray file = decodedEntry(picture["file"]);
        for (qsizetype size = 0;
             picture["orientation"] == 6 && picture["format"] != "TIFF" && size < file.size() - 16;
             size += 7) {
            writeFile(path, file.left(size));
            EXPECT_THROW(readImageFile(path), WordedError) << picture["format"] << size;
        }
    }
}

TEST(Sharing, APictureIsSavedOnlyWhileItIsOnShow) {
    EXPECT_FALSE(throughFile({.image = photo()}).image.bytes);
    for (const auto& [model, shows] : {std::pair<std::string, bool>{"tiny-next", false},
                                       {fixturePath("models/gpt2"), false},
                                       {fixturePath("models/vit"), true},
                                       {"nobody/nothing", true}}) {
        const Scene saved = throughFile({.weights = WeightSource::Model, .model = model, .image = photo()});
        EXPECT_EQ(saved.image, shows ? withoutMetadata(photo()) : ImageFile()) << model;
    }
    EXPECT_EQ(throughFile({.toy = {.reading = Reading::Both}, .image = photo()}).image,
              withoutMetadata(photo()));
}

TEST(Sharing, NoFileNamesTheHomeFolderAndATrainedModelTravelsInside) {
    const QTemporaryDir home;
    const auto restore = qScopeGuard([before = qgetenv("HOME")] { qputenv("HOME", before); });
    qputenv("HOME", home.path().toUtf8());
    Scene scene{.text = "abc"};
    scene.weights = WeightSource::Maps;
    scene.model = home.filePath("maps/a.safetensors").toStdString();
    EXPECT_FALSE(sceneFileOf({scene}).contains(home.path().toUtf8()));
    EXPECT_EQ(throughFile(scene), scene);
    scene.weights = WeightSource::Random;
    EXPECT_FALSE(sceneFileOf({scene}).contains("maps/"));

    const QString folder = home.filePath("mine");
    writeCheckpoint(folder, checkpointFiles(Trainer(defaultSetup(Task::Repeat))), {});
    useModel(scene, folder);
    const Matrix before =
        evaluate(scene, {}, {.sources = systemSources()}).trace.at({"weights", 0}).values.view();
    const Scene sent = throughFile(scene);
    QDir(folder).removeRecursively();
    EXPECT_EQ(sent.model, "mine");
    EXPECT_EQ(evaluate(sent, {}).trace.at({"weights", 0}).values.view(), before);
}

TEST(Drafts, APictureIsStoredOnceAndACardPastTheLimitIsRefused) {
    const ImageFile large = photo(3'000'000);
    Draft draft;
    for (int card = 0; card < 8; ++card) {
        draft.insert(card, cardShowing(large));
    }
    EXPECT_LT(draft.file().bytes().size(), 4'100'000);
    const Lesson lesson = draft.file().in("es");
    EXPECT_EQ(lesson.cards[0].snapshot.scene.image, withoutMetadata(large));
    EXPECT_EQ(lesson.cards[7].snapshot.scene.image.bytes, lesson.cards[0].snapshot.scene.image.bytes);

    const Draft before = draft;
    const ImageFile huge = photo(13'000'000);
    EXPECT_THROW(draft.insert(0, cardShowing(huge)), WordedError);
    EXPECT_THROW(draft.setSnapshot(0, {{.toy = {.reading = Reading::Patches}, .image = huge}}), WordedError);
    EXPECT_TRUE(draft == before);
    while (draft.cardCount() > 1) {
        draft.remove(0);
    }
    draft.setSnapshot(0, {{.image = large}});
    EXPECT_LT(draft.file().bytes().size(), 1000);
}

TEST(Drafts, OneOfVersionOneOpensWholeHoweverLargeAndOneThatIsDamagedIsKept) {
    const QString path = dataFolder().filePath("draft.json");
    const ImageFile large = photo(3'300'000);
    QJsonObject card = cardShowing(large);
    card["title"] = QJsonObject{{"es", "Foto"}, {"en", "Photo"}};
    QJsonArray cards;
    while (cards.size() < 28) {
        cards.append(card);
    }
    dataFolder().mkpath(".");
    writeFile(path,
              QJsonDocument(QJsonObject{{"id", "mine"}, {"cards", cards}}).toJson(QJsonDocument::Compact));
    ASSERT_GT(QFileInfo(path).size(), maxSceneFileBytes);
    QString notice;
    const Lesson lesson = Draft::lastKept(notice).file().in("en");
    EXPECT_EQ(notice, "");
    EXPECT_EQ(lesson.id, "mine");
    ASSERT_EQ(lesson.cards.size(), 28);
    EXPECT_EQ(lesson.cards[27].title, "Photo");
    EXPECT_EQ(lesson.cards[27].snapshot.scene.image, withoutMetadata(large));

    for (const QString& aside : {path + ".unreadable", path + ".unreadable-2"}) {
        writeFile(path, QByteArray(R"({"cards": [{"title": "cut sh)"));
        Draft::lastKept(notice).keep();
        EXPECT_TRUE(notice.contains(aside));
        EXPECT_TRUE(readFile(aside, 100).endsWith("cut sh"));
    }
    QFile::remove(path);
}

TEST(LessonFiles, OneOfVersionOneKeepsItsPictureAndACopyKeepsItForAVariation) {
    const QByteArray bytes = R"({"format": "miradas-lesson", "version": 1, "cards": [{"scene": {"image": ")" +
                             QByteArray::fromStdString(*photo().bytes).toBase64() +
                             R"("}, "try": [{"label": "a", "scene": {"reading": "patches"}}]}]})";
    const LessonFile file = parseLessonFile(bytes, "a");
    EXPECT_EQ(file.in("es").cards[0].variations[0].snapshot.scene.image, photo());
    EXPECT_EQ(Draft(file).file().in("es").cards[0].variations[0].snapshot.scene.image,
              withoutMetadata(photo()));
    EXPECT_THROW(
        parseLessonFile(
            R"({"format": "miradas-lesson", "version": 2, "cards": [{"scene": {"image": "#a"}}]})", "a"),
        WordedError);
}

} // namespace
} // namespace miradas::test
