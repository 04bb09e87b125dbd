#include "tests/support/painted_text.h"
#include "tests/support/program.h"
#include "tests/support/sentences.h"
#include "ui/state/files.h"

namespace miradas::test {
namespace {

TEST_F(Program, TraceHasEveryStageOfTheContractWithNullWhereBlocked) {
    const nlohmann::json trace =
        json({"trace", "--text", "<s> dijo \"sí\"", "--mask", "causal", "--heads", "3", "--d-model", "6"});
    EXPECT_EQ(trace["tokens"], nlohmann::json({"<s>", "dijo", "\"", "sí", "\""}));
    EXPECT_EQ(trace["key_tokens"], trace["tokens"]);
    for (const char* name :
         {"x", "w_q", "w_k", "w_v", "w_o", "concat", "output", "head3.q", "head3.k", "head3.v",
          "head3.scores", "head3.scaled", "head3.masked", "head3.weights", "head3.output"}) {
        EXPECT_TRUE(trace["stages"].contains(name)) << name;
    }
    EXPECT_TRUE(trace["stages"]["head1.masked"][0][1].is_null());
    EXPECT_EQ(trace["stages"]["head1.weights"][0][0], 1);
}

TEST_F(Program, TraceHasEveryHeadOfALayerTooLargeToKeepWhole) {
    const nlohmann::json trace = json({"trace", "--text", QString::fromStdString(sentenceOf(365))});
    EXPECT_EQ(trace["stages"]["head2.weights"].size(), 365);
}

TEST_F(Program, ExportWritesEachFormat) {
    ASSERT_EQ(run({"export", "-o", "a.PNG", "--size", "640x480"}).status, 0);
    EXPECT_EQ(QImage(path("a.PNG")).size(), QSize(640, 480));
    ASSERT_EQ(run({"export", "-o", "a.svg", "--lang", "es", "--head", "2"}).status, 0);
    const QStringList texts = textsInSvg(readFile(path("a.svg"), 1 << 20));
    EXPECT_TRUE(texts.contains("Cabeza 2") && !texts.contains("Cabeza 1"));
    ASSERT_EQ(run({"export", "-o", "a.pdf", "--step", "softmax", "--text", "niño & 1e5"}).status, 0);
    const QString text = run({"a.pdf", "-"}, "pdftotext").output;
    EXPECT_TRUE(text.contains("niño") && text.contains("1e5") && text.contains("weights"));
}

TEST_F(Program, AnEmojiReachesThePdf) {
    const auto images = [&](const char* text) {
        run({"export", "-o", "a.pdf", "--text", text});
        return run({"-list", "a.pdf"}, "pdfimages").output.count(" image ");
    };
    EXPECT_EQ(images("el perro"), 0);
    EXPECT_GT(images("el 🐶"), 0);
}

TEST_F(Program, ATextFileMayHaveAByteOrderMarkAndWindowsLineEnds) {
    writeFile(path("a.txt"), QByteArray("\xEF\xBB\xBF"
                                        "el niño\r\n\r\ncome\r\n"));
    EXPECT_EQ(json({"trace", "--text-file", "a.txt"}), json({"trace", "--text", "el niño come"}));
    writeFile(path("b.txt"), QByteArray("el ni\xF1o"));
    expectRefusal({"trace", "--text-file", "b.txt"}, "not UTF-8");
}

TEST_F(Program, BadInputGetsStatusTwoOneLineAndNoFile) {
    expectRefusal({"export", "-o", "a.png", "--text", ""}, "text is empty");
    expectRefusal({"export", "-o", "a.png", "--text", "", "--lang", "es"}, "está vacío");
    expectRefusal({"trace", "-o", "a.json", "--heads", "3"}, "must divide it: 1, 2, 4");
    expectRefusal({"trace", "--mask", "fu\nture%2"}, "Unknown mask “fu ture%2”");
    expectRefusal({"trace", "--d-model", "5000"}, "4096");
    expectRefusal({"trace", "--text", QString::fromStdString(sentenceOf(2049))}, "2048");
    expectRefusal({"trace", "--head", "3"}, "no head 3");
    expectRefusal({"trace", "--heads", "two"}, "whole number");
    expectRefusal({"trace", "--colour"}, "colour");
    expectRefusal({"export", "-o", "missing/a.png"}, "folder does not exist");
    expectRefusal({"export", "-o", "a.bmp"}, ".png");
    expectRefusal({"export", "-o", "a.png", "--size", "99999x1"}, "--size");
    expectRefusal({"export"}, "-o");
    expectRefusal({"maps", "-o", "a.safetensors", "--off", "1:3"}, "no head 3");
    expectRefusal({"trace", "--dropout", "0.125"}, "hundredths");
    expectRefusal({"trace", "--stack", "decoder"}, "no stack");
    expectRefusal({"trace", "--mistake", "uneven-heads", "--kv-heads", "1"}, "would not show");
}

TEST_F(Program, HelpAndVersionNeedNoDisplayAndTheWindowSaysItDoes) {
    EXPECT_TRUE(run({"export", "--help"}).output.contains("--d-model"));
    EXPECT_TRUE(run({"--help", "--lang", "es"}).output.contains("Opciones"));
    EXPECT_TRUE(run({"--version"}).output.startsWith("miradas 0."));
    EXPECT_EQ(run({}).status, 1);
}

} // namespace
} // namespace miradas::test
