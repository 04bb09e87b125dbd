#include "tests/support/numbers.h"
#include "tests/support/painted_text.h"
#include "tests/support/program.h"
#include "ui/state/files.h"

#include <QImageReader>

namespace miradas::test {
namespace {

TEST_F(Program, ATextbooksShapesGiveWhatPyTorchGives) {
    const nlohmann::json cases = readFixture("textbook.json");
    ASSERT_EQ(cases.size(), 9);
    for (const nlohmann::json& each : cases) {
        QStringList options;
        for (const std::string option : each["options"]) {
            options << QString::fromStdString(option);
        }
        for (const auto& table : each["tables"].items()) {
            const QString name = QString::fromStdString(table.key());
            writeFile(path(name), QByteArray::fromStdString(table.value().dump()));
            options << "--set" << name + "=" + name;
        }
        ASSERT_EQ(run(QStringList{"export", "-o", "saved.miradas"} + options).status, 0) << each["options"];
        const nlohmann::json stages = json({"trace", "saved.miradas"})["stages"];
        for (const auto& stage : each["stages"].items()) {
            EXPECT_LT(relativeError(toMatrix(stages[stage.key()]), toMatrix(stage.value())), 1e-5)
                << each["options"] << stage.key();
        }
    }
}

TEST_F(Program, VariantsAreNoMistakesAndSizesThatMakeNoSenseAreRefused) {
    const nlohmann::json trace = json({"trace", "--weights", "identity", "--no-scaling"});
    EXPECT_FALSE(trace.contains("mistake"));
    EXPECT_EQ(trace["stages"]["q"], trace["stages"]["x"]);
    EXPECT_EQ(trace["stages"]["head1.scaled"], trace["stages"]["head1.scores"]);
    EXPECT_EQ(
        json({"trace", "--d-model", "3", "--d-k", "5", "--d-v", "1", "--heads", "1"})["stages"]["w_o"].size(),
        1);

    writeFile(path("w"), QByteArray("[[1, 2, 3, 4], [5, 6, 7, 8]]"));
    expectRefusal({"trace", "--set", "w_q=w"}, "--transposed");
    expectRefusal({"trace", "--d-k", "0"}, "d-k");
    expectRefusal({"trace", "--d-v", "5000"}, "d_v");
    expectRefusal({"trace", "--weights", "identity", "--d-k", "3", "--lang", "en"}, "own sizes");
    expectRefusal({"trace", "--weights", "meaning", "--d-model", "8", "--lang", "en"}, "own sizes");
    expectRefusal({"trace", "--weights", "meaning", "--heads", "4"}, "3");
    expectRefusal({"export", "--follow", "4", "-o", "a.png", "--lang", "en"}, "no token 4");
}

TEST_F(Program, AFollowedWordIsExportedWithNamedAxesAsText) {
    writeFile(path("x.csv"), QByteArray(",<b>alto</b>,frío\nsol,1,0\nhielo,0,1\n"));
    ASSERT_EQ(run({"export", "--set", "x=x.csv", "--weights", "identity", "--heads", "1", "--follow", "2",
                   "-o", "a.svg"})
                  .status,
              0);
    const QStringList texts = textsInSvg(readFile(path("a.svg"), 1 << 20));
    EXPECT_TRUE(texts.contains("<b>alto</b>") && texts.contains("frío") && texts.contains("Query"));

    const Outcome outcome =
        run({"export", "--weights", "meaning", "--text", "el banco de Zaragoza", "--compare",
             "un banco sin dinero", "--follow", "2", "--lang", "es", "-o", "b.svg"});
    EXPECT_TRUE(outcome.errors.contains("«Zaragoza»"));
    const QStringList plane = textsInSvg(readFile(path("b.svg"), 1 << 20));
    EXPECT_TRUE(plane.contains("asiento") && plane.contains("en «un banco sin dinero»") &&
                plane.contains("Zaragoza\u00A0(?)"));
}

TEST_F(Program, AStepsAnimationMovesAndRestsOnTheStep) {
    const QStringList step{"export", "--step", "scores", "--size", "800x450", "-o"};
    ASSERT_EQ(run(step + QStringList{"a.gif"}).status, 0);
    ASSERT_EQ(run(step + QStringList{"a.png"}).status, 0);
    const QImage still(path("a.png"));
    const auto differingPixels = [&](const QImage& frame) {
        int count = 0;
        for (int pixel = 0; pixel < 800 * 450; ++pixel) {
            count += std::abs(qGray(frame.pixel(pixel % 800, pixel / 800)) -
                              qGray(still.pixel(pixel % 800, pixel / 800))) > 40
                         ? 1
                         : 0;
        }
        return count;
    };
    QImageReader gif(path("a.gif"));
    QList<QImage> frames;
    while (gif.canRead()) {
        frames << gif.read();
    }
    ASSERT_GT(frames.size(), 25);
    EXPECT_LT(differingPixels(frames.front()), 20);
    EXPECT_GT(differingPixels(frames[frames.size() / 2]), 1000);
    EXPECT_LT(differingPixels(frames.back()), 20);
}

} // namespace
} // namespace miradas::test
