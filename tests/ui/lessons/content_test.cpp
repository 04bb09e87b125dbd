#include "tests/support/painted_text.h"
#include "tests/support/program.h"
#include "ui/figures/lessons/exercise_words.h"
#include "ui/figures/lessons/placeholders.h"
#include "ui/figures/numbers.h"
#include "ui/state/files.h"
#include "ui/state/language.h"
#include "ui/state/lessons/glossary.h"
#include "ui/state/messages/messages.h"
#include "ui/state/sources.h"
#include "ui/views/lessons/handout.h"

#include <QJsonArray>

namespace miradas::test {
namespace {

void forEachLesson(const std::function<void(const Lesson&)>& check) {
    ASSERT_EQ(bundledLessons().size(), 10);
    for (const QString& language : languages) {
        useLanguage(language);
        for (const LessonFile& file : bundledLessons()) {
            SCOPED_TRACE((file.name + " in " + language).toStdString());
            check(file.in(language));
        }
    }
}

QString allTextOf(const Card& card) {
    QString text = card.title + "\n" + card.text;
    for (const Option& option : card.options) {
        text += "\n" + option.text + "\n" + option.why;
    }
    return text;
}

/// A card's text with its numbers, after one of its buttons if `variation` is given.
QString filledOn(const char* id, int card, const QString& text, int variation = -1) {
    const auto file = std::ranges::find(bundledLessons(), QJsonValue(id),
                                        [](const LessonFile& each) { return each.json["id"]; });
    const Card shown = file->in(currentLanguage()).cards.at(card - 1);
    const Snapshot& snapshot = variation < 0 ? shown.snapshot : shown.variations.at(variation).snapshot;
    const Result result = evaluate(snapshot.scene, snapshot.view, {.sources = systemSources()});
    return filledIn(text, &result).plain().remove(QRegularExpression("[«»“”]"));
}

TEST(LessonContent, NoTextHasADecimalOrAPercentageThatIsNotFromTheTrace) {
    forEachLesson([](const Lesson& lesson) {
        for (const Card& card : lesson.cards) {
            const QString bare = allTextOf(card).remove(QRegularExpression(R"(\[\[.*?\]\])"));
            EXPECT_FALSE(bare.contains(QRegularExpression(R"(\d[.,]\d|%)"))) << bare.toStdString();
        }
    });
}

TEST(LessonContent, EveryCardIsWrittenInBothLanguages) {
    for (const LessonFile& file : bundledLessons()) {
        const Lesson spanish = file.in("es");
        const Lesson english = file.in("en");
        for (std::size_t index = 0; index < spanish.cards.size(); ++index) {
            const Card& card = spanish.cards[index];
            EXPECT_NE(allTextOf(card), allTextOf(english.cards[index]));
            EXPECT_TRUE(card.text.isEmpty() || card.text != english.cards[index].text)
                << card.text.toStdString();
        }
    }
}

TEST(LessonContent, WhatTheCardsSayOfTheShippedModelsIsWhatTheyDo) {
    for (const QString& language : languages) {
        useLanguage(language);
        const bool spanish = language == "es";
        EXPECT_EQ(filledOn("why", 4, "[[query 5]] [[favourite 5]]"), "banco senté");
        EXPECT_EQ(filledOn("why", 4, "[[query 6]] [[favourite 6]]", 0), "banco cuenta");
        EXPECT_GT(filledOn("why", 5, "[[similarity banco input]]"),
                  filledOn("why", 5, "[[similarity banco]]"));
        EXPECT_EQ(filledOn("why", 6, "[[continuation]]"), "i sat on the bench");
        EXPECT_EQ(filledOn("why", 6, "[[continuation]]", 0), "i opened an account at the bank");
        EXPECT_EQ(filledOn("cross", 6, "[[favourite 2]] [[query 3]] [[favourite 3]] [[query 4]]"),
                  "negro black perro dog");
        EXPECT_NE(filledOn("cross", 7, "[[continuation]]"),
                  filledOn("cross", 7, "[[continuation original]]"));
        EXPECT_EQ(filledOn("learning", 3, spanish ? "[[favourite 8]]" : "[[favourite 7]]"),
                  spanish ? "perro" : "girl");
        EXPECT_EQ(filledOn("learning", 5, "[[candidate 1]]"), filledOn("learning", 4, "[[candidate 1]]"));
        EXPECT_NE(filledOn("learning", 5, "[[candidate 1]]", 0), filledOn("learning", 4, "[[candidate 1]]"));
        EXPECT_EQ(filledOn("learning", 6, "[[favourite 5]]"), "<s>");
        EXPECT_EQ(filledOn("order", 2, "[[change]]"), "0");
        EXPECT_EQ(filledOn("order", 6, "[[head1.scores 3 2]]", 0),
                  filledOn("order", 6, "[[head1.scores 3 2]]"));
    }
}

void expectSolvable(const Exercise& exercise) {
    if (exercise.recipe.kind == ExerciseKind::Mask) {
        Scene painted = exercise.scene;
        const int size = std::ssize(exercise.result->maps().keys);
        painted.toy.edits["mask"] = {SharedMatrix(maskMatrix(exercise.mask, size, size))};
        EXPECT_TRUE(mark(exercise, evaluate(painted)).right);
    } else if (exercise.isEdited()) {
        EXPECT_TRUE(mark(exercise, evaluate(exercise.solvedScene)).right);
    } else if (exercise.recipe.kind == ExerciseKind::Cell) {
        const QString typed = figure(exercise.result->trace.value(exercise.cell), 2);
        EXPECT_TRUE(mark(exercise, readAnswer(exercise, typed.toStdString()).value_or(Answer())).right);
    } else {
        EXPECT_TRUE(mark(exercise, exercise.answer).right);
    }
    EXPECT_FALSE(exercise.isEdited() && mark(exercise, *exercise.result).right);
    for (const auto& [slip, answer] : exercise.slips) {
        EXPECT_EQ(mark(exercise, answer).slip, slip);
    }
    for (const Prose& prose : {questionOf(exercise), hintOf(exercise), solutionOf(exercise)}) {
        EXPECT_EQ(prose.runs.empty(), exercise.recipe.kind == ExerciseKind::Choice);
        EXPECT_FALSE(prose.plain().contains(QRegularExpression(R"(%\d|[{}]|NaN)")))
            << prose.plain().toStdString();
    }
}

TEST(LessonContent, EveryExerciseIsSolvedOverManySeeds) {
    std::set<ExerciseKind> kinds;
    forEachLesson([&](const Lesson& lesson) {
        EXPECT_GE(lesson.exerciseCount(), 3);
        for (int card = 0; card < std::ssize(lesson.cards); ++card) {
            for (int seed = 0; lesson.cards[card].recipe && seed < 100; ++seed) {
                SCOPED_TRACE(testing::Message() << "card " << card + 1 << ", seed " << seed);
                const Exercise exercise = lesson.exerciseOf(card, seed);
                kinds.insert(exercise.recipe.kind);
                expectSolvable(exercise);
            }
        }
    });
    EXPECT_EQ(kinds.size(), namesOf<ExerciseKind>.size());
}

TEST(Placeholders, FollowTheLocaleAndNeverReadTokensAsMarkup) {
    const Result result = evaluate({.text = "{b:x} a_b %1", .toy = {.labels = {"{b:x}", "a_b", "%1"}}});
    EXPECT_EQ(filledIn("[[query 1]] [[key 3]] [[root_d_k]] [[shape head1.q]]", &result).plain(),
              "«{b:x}» «%1» 1,41 3×2");
    for (const char* text :
         {"[[]]", "[[x 0 1]]", "[[x 9 1]]", "[[query -2147483648]]", "[[lab tiles]]", "[[change]]"}) {
        EXPECT_EQ(filledIn(text, &result).plain(), unknownPlaceholder) << text;
    }
}

TEST(LessonFiles, ADamagedOneIsRefusedByTheEntryAtFault) {
    const auto refusal = [](const QByteArray& cards) {
        try {
            parseLessonFile(R"({"format": "miradas-lesson", "version": 1, "cards": )" + cards + "}", "mine");
        } catch (const std::exception& failure) {
            return describe(failure).text;
        }
        return QString();
    };
    EXPECT_EQ(refusal(R"([{"text": {"es": "hola"}}])"), "");
    EXPECT_NE(refusal("[]"), "");
    EXPECT_TRUE(refusal(R"([{}, {"script": "x"}])").contains("cards.2.script"));
    EXPECT_TRUE(refusal(R"([{"scene": {"heads": {"es": 2, "en": "two"}}}])").contains("cards.1.scene.heads"));
    EXPECT_TRUE(
        refusal(R"([{"text": ")" + QByteArray(maxCardText + 1, 'a') + "\"}]").contains("cards.1.text"));
    EXPECT_TRUE(refusal("[" + QByteArray("{},").repeated(maxCards) + "{}]").contains("cards"));
}

TEST(LessonFiles, HtmlInATextStaysText) {
    const Lesson lesson{.title = "t", .cards = {{.text = "<img src=x.png>"}}};
    EXPECT_TRUE(textsOf(lessonSlides(lesson).back()).join("").contains("<img src=x.png>"));
}

TEST(Glossary, FindsTermsWithoutTheirAccentsAndByTheirMeaning) {
    EXPECT_EQ(glossary().search("mascara").at(0)->term, "Máscara");
    EXPECT_EQ(glossary().search("EXPONENCIAL").at(0)->term, "Softmax");
    EXPECT_TRUE(glossary().search("zzz").empty());
    EXPECT_EQ(glossary().anyForm.match("con máscara causal").captured(), "máscara causal");
}

TEST(Handouts, VariantsDifferAndTheirKeysComeLast) {
    const std::vector<Slide> pages = worksheetPages(bundledLessons()[3].in("es"), {.variants = 2, .seed = 7});
    const auto textOf = [](const Slide& page) {
        return textsInSvg(render(page, FileFormat::Svg, optionsFor(Paper::A4))).join(' ');
    };
    const QString firstKey = textOf(pages.at(pages.size() - 2));
    EXPECT_TRUE(textOf(pages.front()).contains(QObject::tr("Worksheet · Variant %1").arg(7)));
    EXPECT_TRUE(firstKey.contains(QObject::tr("Answer key · Variant %1").arg(7)));
    EXPECT_NE(firstKey.section("1.", 1), textOf(pages.back()).section("1.", 1));
}

using LessonCommands = Program;

TEST_F(LessonCommands, EveryListedLessonHasVectorSlidesAndAWorksheet) {
    const QStringList lines = QString::fromUtf8(run({"lessons"}).output).split('\n', Qt::SkipEmptyParts);
    ASSERT_EQ(lines.size(), 10);
    for (const QString& line : lines) {
        const QString id = line.section(' ', 0, 0);
        EXPECT_EQ(run({"handout", id, "--lang", "es", "-o", "slides.pdf"}).errors, "");
        EXPECT_TRUE(readFile(path("slides.pdf"), maxLessonBytes).contains("/MediaBox [0 0 1440"));
        EXPECT_EQ(
            run({"handout", id, "--worksheet", "--paper", "letter", "--variants", "2", "-o", "sheet.pdf"})
                .errors,
            "");
        const QByteArray sheet = readFile(path("sheet.pdf"), maxLessonBytes);
        EXPECT_TRUE(sheet.contains("/MediaBox [0 0 612"));
        EXPECT_FALSE(sheet.contains("/Subtype /Image"));
    }
}

TEST_F(LessonCommands, BadRequestsAreRefused) {
    expectRefusal({"handout", "nothing", "-o", "a.pdf"}, "why, qkv");
    expectRefusal({"handout", "why", "-o", "a.png"}, ".pdf");
    expectRefusal({"handout", "why", "--variants", "2", "-o", "a.pdf"}, "--worksheet");
    expectRefusal({"handout", "why", "--worksheet", "--paper", "a3", "-o", "a.pdf"}, "a4, letter");
    expectRefusal({"handout", "why", "--worksheet", "--variants", "51", "-o", "a.pdf"}, "50");
}

} // namespace
} // namespace miradas::test
