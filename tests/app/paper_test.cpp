// Figures for a paper.

#include "tests/support/numbers.h"
#include "tests/support/painted_text.h"
#include "tests/support/program.h"
#include "tests/support/sentences.h"
#include "ui/state/files.h"

#include <QRegularExpression>

namespace miradas::test {
namespace {

class PaperFigure : public Program {
protected:
    const QStringList sentence{
        "export", "--lang", "en", "--model", "tiny-next", "--text", "the black dog barks in the park"};
    const QStringList picture{
        "export",  "--lang", "en", "--model", QString::fromStdString(fixturePath("models/vit")),
        "--panel", "text"};

    QByteArray svgOf(const QStringList& command) const {
        const Outcome outcome = run(command + QStringList{"-o", "a.svg"});
        EXPECT_EQ(outcome.status, 0) << outcome.errors.toStdString();
        return readFile(path("a.svg"), 100'000'000);
    }
    QString wordsOf(const QStringList& command) const { return textsInSvg(svgOf(command)).join('|'); }
};

TEST_F(PaperFigure, APrintedFigureHasItsWidthAndNoTextUnderSevenPoints) {
    for (const QStringList& command :
         {sentence, sentence + QStringList{"--maps", "1:1,2:2"}, sentence + QStringList{"--panel", "lines"},
          sentence + QStringList{"--panel", "text"}, sentence + QStringList{"--map", "rollout"},
          sentence + QStringList{"--panel", "prediction"}, sentence + QStringList{"--part", "arcs"},
          sentence + QStringList{"--part", "grid"}, picture, picture + QStringList{"--maps", "2:all"},
          QStringList{"export", "--step", "scaling"}, QStringList{"export", "--step", "overview"},
          QStringList{"export", "--lab", "cost"}, sentence + QStringList{"--follow", "3"},
          sentence + QStringList{"--model-step", "why"},
          QStringList{"export", "--text", QString::fromStdString(sentenceOf(30)), "--mistake",
                      "late-mask"}}) {
        SCOPED_TRACE(command.join(' ').toStdString());
        ASSERT_EQ(run(command + QStringList{"--width", "8,5cm", "-o", "a.pdf"}).status, 0);
        // At this zoom, Poppler counts thirds of a point.
        const QString page =
            run({"-xml", "-i", "-stdout", "-noroundcoord", "-zoom", "3", "a.pdf"}, "pdftohtml").output;
        EXPECT_NEAR(QRegularExpression(R"(<page .*width="([\d.]+))").match(page).captured(1).toDouble() / 3,
                    85 / 25.4 * 72, 0.5);
        const auto fonts = QRegularExpression(R"re(<fontspec .* size="([\d.]+)")re").globalMatch(page);
        EXPECT_TRUE(fonts.hasNext());
        for (const QRegularExpressionMatch& font : fonts) {
            EXPECT_GE(font.captured(1).toDouble() / 3, 7);
        }
    }
}

TEST_F(PaperFigure, ABareFigureKeepsOnlyItsLabelsAndAMistakesBadge) {
    const QStringList lines = sentence + QStringList{"--panel", "lines", "--layer", "2"};
    for (const char* extra : {"Layer 2", "tiny-next", " gives "}) {
        EXPECT_TRUE(wordsOf(lines).contains(extra)) << extra;
        EXPECT_FALSE(wordsOf(lines + QStringList{"--bare"}).contains(extra)) << extra;
    }
    EXPECT_TRUE(wordsOf(lines + QStringList{"--bare"}).contains("barks"));
    for (const QStringList& view :
         {QStringList(), {"--step", "softmax"}, {"--panel", "map"}, {"--width", "60mm"}}) {
        EXPECT_TRUE(wordsOf(QStringList{"export", "--lang", "en", "--mistake", "wrong-axis", "--bare"} + view)
                        .contains("on purpose", Qt::CaseInsensitive));
    }
}

TEST_F(PaperFigure, ChosenHeadsShareOneScaleAndCanBeNumberedFromZero) {
    const QStringList chosen = sentence + QStringList{"--maps", "2:1, 1:2", "--no-first"};
    const QStringList words = wordsOf(chosen).split('|');
    EXPECT_LT(words.indexOf("Layer 2 · Head 1"), words.indexOf("Layer 1 · Head 2"));
    EXPECT_GE(words.indexOf("Layer 2 · Head 1"), 0);
    EXPECT_EQ(words.count("0%"), 1);
    const QString fromZero = wordsOf(chosen + QStringList{"--from-zero", "--off", "1:1"});
    for (const char* name : {"Layer 1 · Head 0", "Layer 0 · Head 1", "0·0", "counted from 0"}) {
        EXPECT_TRUE(fromZero.contains(name)) << name;
    }
}

TEST_F(PaperFigure, EveryViewCanBeNumberedFromZero) {
    const QStringList first = sentence + QStringList{"--layer", "1", "--head", "1", "--from-zero"};
    for (const QStringList& view : {QStringList{"--step", "scores"},
                                    {"--follow", "2"},
                                    {"--model-step", "blocks"},
                                    {"--panel", "lines"}}) {
        const QString words = wordsOf(first + view);
        EXPECT_TRUE(words.contains("Layer 0")) << view.join(' ').toStdString();
        EXPECT_FALSE(words.contains("Layer 1")) << view.join(' ').toStdString();
    }
}

TEST_F(PaperFigure, NoExportAsksForThePointer) {
    for (const QStringList& command :
         {picture, sentence + QStringList{"--follow", "2", "--step", "input"},
          sentence + QStringList{"--step", "overview"}, sentence + QStringList{"--panel", "path"},
          sentence + QStringList{"--model-step", "tokens"},
          sentence + QStringList{"--model-step", "generate"},
          sentence + QStringList{"--model-step", "intervene"}}) {
        EXPECT_FALSE(wordsOf(command).contains(
            QRegularExpression("point at|click", QRegularExpression::CaseInsensitiveOption)))
            << command.join(' ').toStdString();
    }
}

TEST_F(PaperFigure, AGridOfManyHeadsIsASmallSvg) {
    EXPECT_LT(svgOf({"export", "--heads", "144", "--d-model", "288", "--weights", "random", "--text",
                     QString::fromStdString(sentenceOf(60)), "--part", "grid"})
                  .size(),
              5'000'000);
}

TEST_F(PaperFigure, WhatCannotBeDrawnSoIsRefused) {
    const auto refused = [this](const QStringList& options, const char* cause, const char* file = "a.pdf") {
        expectRefusal(sentence + options + QStringList{"-o", file}, cause);
    };
    refused({"--width", "85"}, "as in 85mm");
    refused({"--width", "5mm"}, "from 60 to 400");
    refused({"--width", "85mm", "--size", "800x600"}, "not both");

    refused({"--width", "85mm", "--step", "scores"}, "animation", "a.gif");
    refused({"--bare"}, "goes with a figure", "a.csv");

    refused({"--maps", "1-2"}, "as in 3:5");
    refused({"--maps", "1:99"}, "99");
    refused({"--maps", "0:1"}, "0");
    refused({"--part", "all"}, "panel, arcs, grid");
    refused({"--query", "99"}, "99");
}

} // namespace
} // namespace miradas::test
