#include "tests/support/driver.h"
#include "ui/figures/lessons/placeholders.h"
#include "ui/figures/numbers.h"
#include "ui/state/lessons/draft.h"
#include "ui/state/lessons/progress.h"
#include "ui/views/lessons/lesson_views.h"

#include <QPlainTextEdit>

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

/// Opens the first card of a bundled lesson that has an exercise of that kind.
const Exercise& openExercise(Driver& driver, int lesson, ExerciseKind kind) {
    const LessonFile& file = bundledLessons().at(lesson - 1);
    const std::vector<Card> cards = file.in("es").cards;
    const auto card = std::ranges::find_if(
        cards, [&](const Card& each) { return each.recipe && each.recipe->kind == kind; });
    driver.ui.lessons.start(file, static_cast<int>(card - cards.begin()));
    driver.settle();
    return *driver.ui.lessons.exercise();
}

QString cardOnShow(Driver& driver) {
    return driver.find<FigureView>("card").description();
}

void expectCardPlays(Driver& driver) {
    LessonPlayer& player = driver.ui.lessons;
    EXPECT_FALSE(driver.session.problem());
    EXPECT_FALSE(player.wandered());
    EXPECT_NE(player.result(), nullptr);
    const std::optional<Cell> pinned = driver.session.view().pinned;
    EXPECT_TRUE(!pinned || !driver.window.figure().rectOf(*pinned).isEmpty() ||
                driver.session.view().page == Page::Heads);
    for (int helps = 0; helps < 3; ++helps) {
        const QString text = cardOnShow(driver);
        EXPECT_FALSE(text.contains(unknownPlaceholder) || text.contains(QRegularExpression(R"([{}]|\[\[)")))
            << text.toStdString();
        player.help();
        driver.settle();
    }
    for (int index = 0; index < std::ssize(player.card().variations); ++index) {
        const Scene& scene = player.card().variations[index].snapshot.scene;
        if (!scene.model.contains('/')) { // The others are downloads.
            driver.clickHotspot("try:" + QString::number(index + 1));
            EXPECT_EQ(driver.result().scene, scene);
        }
    }
}

TEST(Lessons, EveryCardPlaysInBothLanguagesInASmallWindow) {
    Driver driver({}, {1024, 768});
    for (const QString& language : languages) {
        driver.preferences.setLanguage(language);
        for (const LessonFile& file : bundledLessons()) {
            driver.ui.lessons.start(file);
            driver.settle();
            for (int card = 0; card < std::ssize(driver.ui.lessons.lesson().cards); ++card) {
                SCOPED_TRACE(
                    QString("%1, card %2, in %3").arg(file.name).arg(card + 1).arg(language).toStdString());
                ASSERT_EQ(driver.ui.lessons.index(), card);
                expectCardPlays(driver);
                driver.press(Qt::Key_PageDown);
            }
        }
    }
    EXPECT_EQ(driver.window.size(), QSize(1024, 768));
}

TEST(Lessons, AStudentWandersOffAndComesBack) {
    Driver driver;
    driver.click("page-lessons");
    driver.clickHotspot("lesson:qkv");
    driver.click("startLesson");
    const Scene card = driver.session.scene();
    EXPECT_FALSE(driver.find("backToCard").isEnabled());
    driver.click("lessonControls");
    driver.slideTo("heads", 2);
    driver.clickHotspot("step:softmax");
    EXPECT_EQ(driver.session.scene().toy.heads, 2);
    driver.click("backToCard");
    EXPECT_EQ(driver.result().scene, card);
    EXPECT_EQ(driver.step(), Step::Projection);
}

TEST(Lessons, TheUsersOwnWorkWaitsAndALessonsScenesAreNotWork) {
    Driver driver;
    driver.ui.document.markSaved(driver.session.scene(), "mine.miradas");
    driver.ui.lessons.start(bundledLessons()[1]);
    driver.retype("sentence", "otra cosa");
    EXPECT_FALSE(driver.ui.document.modified());
    EXPECT_EQ(driver.ui.document.path(), "") << "saving must not overwrite the user's file";
    driver.click("leaveLesson");
    EXPECT_TRUE(driver.ui.document.path().endsWith("mine.miradas"));

    driver.retype("sentence", "mi frase");
    driver.ui.lessons.start(bundledLessons()[1]);
    driver.ui.lessons.start(bundledLessons()[2]);
    driver.settle();
    EXPECT_FALSE(driver.window.close());
    driver.settle();
    EXPECT_TRUE(driver.find("unsaved").isVisible());
    EXPECT_EQ(driver.session.scene().text, "mi frase");
    driver.ui.document.discardRecovery();
}

TEST(Lessons, WhatCouldBeUndoneBeforeOneCanBeUndoneAfterIt) {
    Driver driver;
    driver.slideTo("heads", 4);
    driver.ui.lessons.start(bundledLessons()[1]);
    driver.ui.lessons.start(bundledLessons()[2]);
    driver.settle();
    EXPECT_FALSE(driver.session.canUndo());
    driver.click("leaveLesson");
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(driver.result().scene, Scene());
}

TEST(Lessons, AnotherLanguageKeepsTheAttemptAtAnExercise) {
    Driver driver;
    openExercise(driver, 5, ExerciseKind::Mask);
    driver.click(Cell{{"mask"}, 0, 1});
    driver.click("check");
    driver.click("en");
    EXPECT_EQ(driver.ui.lessons.attempt().misses, 1);
    EXPECT_EQ(driver.result().trace.value({{"mask"}, 0, 1}), blocked);
}

TEST(Lessons, AWrongAnswerIsDiagnosedThenHintedThenSolved) {
    Driver driver;
    const Exercise& exercise = openExercise(driver, 3, ExerciseKind::Cell);
    const Cell asked = exercise.cell;
    const auto answer = [&](const QString& text) {
        driver.retype("answer", text);
        driver.press(Qt::Key_Return);
    };
    const Attempt& attempt = driver.ui.lessons.attempt();
    EXPECT_EQ(driver.session.view().page, Page::Lessons);
    answer("mucho");
    EXPECT_EQ(attempt.misses, 0);
    answer(QString::number(exercise.result->trace.value({{"scores", 0}, asked.row, asked.column})));
    EXPECT_TRUE(cardOnShow(driver).contains("√d_k"));
    EXPECT_EQ(attempt.help, Help::None);
    answer("999");
    EXPECT_EQ(attempt.help, Help::Hint);
    answer("998");
    EXPECT_EQ(driver.step(), Step::Scaling);
    EXPECT_EQ(driver.session.view().pinned, asked);
    EXPECT_TRUE(progressIn(driver.preferences, "softmax").solved.empty());

    driver.click("another");
    answer(figure(driver.ui.lessons.exercise()->answer.front(), 2).replace(u'−', '-'));
    EXPECT_EQ(progressIn(driver.preferences, "softmax").solved.size(), 1);
    driver.click("leaveLesson");
    driver.click("page-lessons");
    driver.click("resetProgress");
    driver.click("confirmReset");
    EXPECT_FALSE(hasProgress(driver.preferences));
}

TEST(Lessons, AMaskIsPaintedWithClicks) {
    Driver driver;
    openExercise(driver, 5, ExerciseKind::Mask);
    for (int row = 0; row < 4; ++row) {
        for (int column = row + 1; column < 4; ++column) {
            driver.click(Cell{{"mask"}, row, column});
        }
    }
    driver.click("check");
    EXPECT_TRUE(driver.ui.lessons.attempt().solved());
}

TEST(Lessons, AQuestionIsAnsweredByClickOrByDigit) {
    Driver driver;
    const int right = static_cast<int>(openExercise(driver, 1, ExerciseKind::Choice).answer.front());
    driver.clickHotspot("option:" + QString::number((right + 1) % 3 + 1));
    EXPECT_EQ(driver.ui.lessons.attempt().misses, 1);
    driver.press(static_cast<Qt::Key>(Qt::Key_1 + right));
    EXPECT_TRUE(driver.ui.lessons.attempt().solved());
}

TEST(Lessons, TheCardThatTrainsKeepsTheButtonToStart) {
    Driver driver;
    driver.ui.lessons.start(bundledLessons()[7], 1);
    driver.settle();
    EXPECT_TRUE(driver.find("caption").isVisible());
    driver.press(Qt::Key_PageDown);
    EXPECT_THROW(driver.find("caption"), std::runtime_error);
}

TEST(Lessons, AnotherLanguageKeepsTheCardAndChangesItsSentence) {
    Driver driver;
    driver.ui.lessons.start(bundledLessons()[4], 1);
    driver.click("en");
    EXPECT_EQ(driver.result().scene.text, "we eat hot soup");
    EXPECT_TRUE(cardOnShow(driver).contains("The 6 forbidden pairs"));
}

TEST(Lessons, TheFirstLaunchOffersOneUntilItIsDismissed) {
    Driver driver;
    driver.preferences.set(lessonOfferedKey, false);
    driver.settle();
    EXPECT_LT(driver.find("offer").geometry().bottom(),
              driver.find("rail").mapTo(driver.window.centralWidget(), QPoint()).y());
    driver.click("dismissOffer");
    EXPECT_THROW(driver.find("offer"), std::runtime_error);
    EXPECT_TRUE(Preferences().value(lessonOfferedKey).toBool());
}

TEST(Lessons, ATermInACaptionOpensTheGlossary) {
    Driver driver;
    driver.clickHotspot("term:embedding");
    EXPECT_TRUE(driver.find<FigureView>("meaning").description().startsWith("La fila de d_model"));
}

TEST(Lessons, ATeacherBuildsReordersAndSharesOne) {
    Driver driver;
    openLessonEditor(driver.ui, &driver.window);
    driver.settle();
    for (const Step step : {Step::Scores, Step::Softmax}) {
        driver.session.look({.step = step});
        driver.click("addCard");
        driver.find<QPlainTextEdit>("cardText").insertPlainText("Sale ");
        driver.click("insertNumber");
    }
    driver.click("moveUp");
    driver.find<QDialog>("lessonEditor").close();

    driver.preferences.setLanguage("en");
    QString notice;
    driver.ui.lessons.start(parseLessonFile(Draft::lastKept(notice).file().bytes(), "shared"));
    driver.settle();
    EXPECT_EQ(cardOnShow(driver), "Sale 58%");
    driver.click("nextCard");
    EXPECT_EQ(cardOnShow(driver), "Sale 2.5");
}

} // namespace
} // namespace miradas::test
