#include "core/scene/saved/maps_reader.h"
#include "tests/support/driver.h"
#include "tests/support/numbers.h"
#include "tests/support/painted_text.h"
#include "tests/support/sound_files.h"
#include "ui/state/sounds.h"
#include "ui/views/dialogs/model_dialog.h"
#include "ui/views/shell/file_actions.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

TEST(Sounds, EveryFormatRateAndNumberOfChannelsGivesTheSameTone) {
    const QTemporaryDir folder;
    const auto toneAt = [](double time) {
        return std::sin(2 * std::numbers::pi * 440 * time) * std::pow(std::sin(std::numbers::pi * time), 2);
    };
    for (const auto& [format, rate, tolerance] : {std::tuple{SF_FORMAT_WAV | SF_FORMAT_PCM_24, 96000, 1e-4},
                                                  {SF_FORMAT_WAV | SF_FORMAT_PCM_16, 8000, 1e-3},
                                                  {SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 44100, 1e-3},
                                                  {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 22050, 0.03},
                                                  {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 48000, 0.03}}) {
        std::vector<float> stereo;
        for (int index = 0; index < rate; ++index) {
            stereo.append_range(
                std::array{0.8 * toneAt(1.0 * index / rate), 0.2 * toneAt(1.0 * index / rate)});
        }
        writeSound(folder.filePath("a"), stereo, format, rate, 2);
        const std::vector<float> heard = *readSoundFile(folder.filePath("a")).samples;
        ASSERT_EQ(std::ssize(heard), sampleRate) << rate;
        for (int index = 0; index < sampleRate; index += 7) {
            ASSERT_NEAR(heard[index], toneAt(1.0 * index / sampleRate) / 2, tolerance) << rate;
        }
    }
}

TEST(Speech, OpensOnItsBestAlignedHeadWithoutThePaddingAndEveryPageShows) {
    const QTemporaryDir folder;
    writeSound(folder.filePath("a.WAV"), std::vector(5000, 0.2F));
    Driver driver({.sound = {std::make_shared<const std::vector<float>>(risingTone())}});
    showModel(driver.ui, QString::fromStdString(fixturePath("models/whisper")));
    driver.session.edit([](Scene& scene) { scene.target = "el perro ladra, y come"; });
    driver.settle();
    const RankedHead best = rankHeads(driver.result(), HeadOrder::Alignment, 0, 0).front();
    EXPECT_EQ(driver.session.view().focus, (HeadAddress{Stack::Cross, best.layer, best.head}));
    EXPECT_EQ(labelsJson(driver.result().survey->shown.queries.tokens),
              R"(["el","perro","ladra","y","come"])");
    EXPECT_EQ(driver.result().survey->shown.weights.columns(), 29); // 9,000 samples, at 320 a frame.

    openAnything(driver.ui, &driver.window, folder.filePath("a.WAV"));
    driver.settle();
    EXPECT_EQ(driver.result().survey->shown.weights.columns(), 16);
    for (int stack = 0; stack < 3; ++stack) {
        driver.choose("stack", stack);
        for (const char* page : {"page-steps", "page-model", "page-heads"}) {
            driver.click(page);
            for (int press = 0; press < 14; ++press) {
                driver.press(Qt::Key_PageDown);
                ASSERT_FALSE(driver.session.problem()) << page << press;
                EXPECT_FALSE(textsOf(driver.ui.slideOnScreen()).join(' ').contains("NaN")) << page << press;
            }
        }
    }
}

} // namespace
} // namespace miradas::test
