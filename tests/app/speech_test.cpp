// Sound files, and a speech model against what transformers makes of them.

#include "core/model/files/safetensors.h"
#include "core/text/tokenizer/tokenizer.h"
#include "tests/support/numbers.h"
#include "tests/support/program.h"
#include "tests/support/sound_files.h"
#include "ui/state/files.h"

namespace miradas::test {
namespace {

QStringList hearing(const char* command, const QString& sound) {
    return {command,   "--lang", "en", "--model", QString::fromStdString(fixturePath("models/whisper")),
            "--audio", sound};
}

TEST_F(Program, ASoundGetsTheLanguageAndTranscriptOfTransformers) {
    writeSound(path("año.wav"), risingTone());
    const SafetensorsFile expected(fixturePath("models/whisper/expected.safetensors"));
    ASSERT_EQ(run(hearing("maps", "año.wav") << "-o" << "a.safetensors").status, 0);
    std::vector<std::int64_t> wanted = expected.readIntegers("short.decoder_input_ids");
    wanted.resize(4);
    wanted.append_range(expected.readIntegers("continuation"));
    std::vector<std::int64_t> found =
        SafetensorsFile(path("a.safetensors").toStdString()).readIntegers("target_ids");
    found.resize(wanted.size());
    EXPECT_EQ(found, wanted);
    for (const char* code : {"es", "EN"}) {
        EXPECT_EQ(json(hearing("trace", "año.wav") << "--spoken" << code)["tokens"][1],
                  "<|" + QString(code).toLower().toStdString() + "|>");
    }
}

TEST_F(Program, ASceneCarriesItsSoundOnlyWhileAModelHearsIt) {
    writeSound(path("a.wav"), risingTone());
    const nlohmann::json direct = json(hearing("predict", "a.wav"));
    ASSERT_EQ(run(hearing("export", "a.wav") << "-o" << "a.miradas").status, 0);
    QFile::remove(path("a.wav"));
    EXPECT_EQ(json({"predict", "a.miradas"}), direct);
    ASSERT_EQ(run({"export", "a.miradas", "--weights", "random", "-o", "toy.miradas"}).status, 0);
    EXPECT_LT(QFileInfo(path("toy.miradas")).size(), 4 * std::ssize(risingTone()) / 10);
}

TEST_F(Program, ASoundThatCannotBeHeardIsRefusedWithTheCause) {
    writeSound(path("long.flac"), std::vector(75 * 8000, 0.1F), SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 8000);
    writeSound(path("two.wav"), std::vector(2 * 16000, 0.1F));
    writeSound(path("empty.wav"), {});
    writeSound(path("nan.wav"), std::vector(100, NAN));
    writeSound(path("a.wav"), risingTone());
    writeFile(path("text.mp3"), QByteArray("no sound"));
    expectRefusal(hearing("predict", "long.flac"), "about 75 s, and the limit is 30");
    expectRefusal(hearing("predict", "two.wav"), "about 2 s, and the limit is 1");
    expectRefusal(hearing("predict", "empty.wav"), "empty or damaged");
    expectRefusal(hearing("predict", "nan.wav"), "empty or damaged");
    expectRefusal(hearing("predict", "text.mp3"), "WAV, FLAC, Ogg or MP3");
    expectRefusal(hearing("predict", "absent.wav"), "does not exist");
    expectRefusal(hearing("predict", "a.wav") << "--spoken" << "xx", "“xx”");
    expectRefusal(hearing("predict", "a.wav") << "--text" << "hola", "does not read --text");
    expectRefusal({"trace", "--lang", "en", "--audio", "a.wav"}, "needs a speech model");
    expectRefusal({"trace", "--lang", "en", "--model", "tiny-next", "--audio", "a.wav"},
                  "does not read --audio");
}

} // namespace
} // namespace miradas::test
