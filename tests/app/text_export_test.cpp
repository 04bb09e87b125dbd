#include "tests/support/numbers.h"
#include "tests/support/painted_text.h"
#include "tests/support/program.h"
#include "ui/state/files.h"

namespace miradas::test {
namespace {

class TextExport : public Program {
protected:
    QByteArray exported(const QString& name, const QStringList& options) const {
        const Outcome outcome = run(QStringList{"export", "-o", name} + options);
        EXPECT_EQ(outcome.status, 0) << outcome.errors.toStdString();
        return readFile(path(name), 1 << 22);
    }
};

TEST_F(TextExport, TokensThatLookLikeCodeStayText) {
    const QStringList tokens{"=1+1", R"(\input{x})", R"(""")", "<b>&"};
    writeFile(path("x.tsv"),
              QByteArray("\ta\tb\n=1+1\t1\t0\n\\input{x}\t0\t1\n\"\"\"\"\"\"\"\"\t1\t1\n<b>&\t2\t0\n"));
    const QStringList scene{"--set", "x=x.tsv"};
    const QStringList painted = textsInSvg(exported("a.svg", scene));
    for (const QString& token : tokens) {
        EXPECT_TRUE(painted.contains(token)) << token.toStdString();
    }
    const QByteArray csv = exported("a.csv", scene);
    EXPECT_EQ(csv.count("'=1+1"), 2);
    EXPECT_EQ(csv.count("=1+1"), 2);
    EXPECT_FALSE(exported("a.tex", scene).contains(R"(\input)"));
    EXPECT_TRUE(exported("a.py", scene).contains(R"(tokens = ["=1+1","\\input{x}","\"\"\"","<b>&"])"));
}

TEST_F(TextExport, ACsvOfXImportsAsTheSameTokensAndNumbers) {
    const QStringList scene{"--weights", "random", "--text", "¿2 niños = 1,5 \"-\"?"};
    exported("x.csv", scene + QStringList{"--matrix", "x"});
    EXPECT_EQ(json({"trace", "--weights", "random", "--set", "x=x.csv"}), json(QStringList{"trace"} + scene));
}

TEST_F(TextExport, ASavedSceneGivesTheSameNumbersAndOptionsOverrideIt) {
    const QStringList scene{"--positions", "rope", "--kv-heads", "1",
                            "--dropout",   "0.2",  "--block",    "post-norm"};
    exported("a.miradas", scene);
    EXPECT_EQ(json({"trace", "a.miradas"}), json(QStringList{"trace"} + scene));
    EXPECT_EQ(json({"trace", "a.miradas", "--seed", "3"}), json(QStringList{"trace", "--seed", "3"} + scene));
}

TEST_F(TextExport, AnOverflowIsWrittenAsNanWithoutASign) {
    EXPECT_TRUE(exported("a.csv", {"--mistake", "overflow"}).contains("\ndog,nan,nan,nan"));
}

TEST_F(TextExport, EveryFormatSaysThatAMistakeIsOn) {
    for (const char* name : {"a.csv", "a.tex", "a.py", "a.svg"}) {
        EXPECT_TRUE(exported(name, {"--mistake", "wrong-axis"}).toLower().contains("on purpose")) << name;
        EXPECT_FALSE(exported(name, {}).toLower().contains("on purpose")) << name;
    }
    EXPECT_EQ(json({"trace", "--mistake", "wrong-axis"})["mistake"], "wrong-axis");
}

} // namespace
} // namespace miradas::test
