// What a class can read: the figure's share of the screen, and the size of its words and numbers.

#include "tests/support/driver.h"
#include "ui/figures/terms.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

/// No word is repeated, so each label is one token's.
const QMap<QString, QStringList> classSentences{
    {"es", QString("el perro persiguió la pelota porque estaba emocionado y su dueña lo miraba contenta "
                   "desde un banco verde que "
                   "había junto al estanque donde nadaban tres patos blancos muy tranquilos ayer")
               .split(' ')},
    {"en", QString("the dog chased a ball because it was excited and his owner watched happily from an old "
                   "green bench that "
                   "stood beside some pond where three white ducks swam calmly yesterday")
               .split(' ')}};

struct ClassView {
    QString language;
    int tokens;
    bool follows;
};

void forEachStep(const ClassView& shown, bool presenting, const std::function<void(Driver&)>& check) {
    const std::string text = classSentences[shown.language].mid(0, shown.tokens).join(' ').toStdString();
    for (const Scene& scene :
         {Scene{.text = text, .toy = {.heads = 4, .modelWidth = 16, .mask = parseMask("causal")}},
          Scene{.text = text, .weights = WeightSource::Random, .toy = {.heads = 12, .modelWidth = 192}},
          Scene{.text = text, .weights = WeightSource::Meaning, .toy = {.heads = 3}}}) {
        Driver driver(scene);
        driver.preferences.setLanguage(shown.language);
        driver.session.look({.follows = shown.follows, .word = shown.tokens / 2});
        driver.ui.setPresenting(presenting);
        driver.settle();
        ASSERT_EQ(driver.window.size(), QSize(1366, 768));
        for (const Step step : stepsOf(driver.result())) {
            SCOPED_TRACE(QString("%1, %2 tokens, %3 heads, following: %4, %5")
                             .arg(shown.language)
                             .arg(shown.tokens)
                             .arg(scene.toy.heads)
                             .arg(shown.follows)
                             .arg(QString::fromUtf8(nameOf(step)))
                             .toStdString());
            check(driver);
            driver.press(Qt::Key_PageDown);
        }
    }
}

void forEachClassView(std::initializer_list<int> lengths, bool presenting,
                      const std::function<void(Driver&)>& check) {
    for (const QString& language : classSentences.keys()) {
        for (const int tokens : lengths) {
            forEachStep({language, tokens, false}, presenting, check);
            forEachStep({language, tokens, true}, presenting, check);
        }
    }
}

double shareOfScreen(Driver& driver) {
    const QSize figure = driver.window.figure().size();
    return figure.width() * figure.height() / (1366.0 * 768);
}

/// In pixels, the largest in which each token is written whole.
void expectEveryLabel(Driver& driver, double least) {
    const FigureView& figure = driver.window.figure();
    for (const QString& label : labelsOf(driver.result().maps().keys)) {
        int size = 0;
        for (const auto& [text, type] : figure.painted().texts) {
            size = text == label ? std::max(size, type) : size;
        }
        EXPECT_GE(size * figure.scale(), least) << label.toStdString();
    }
}

TEST(BackRow, PresentingGivesTheFigureThreeQuartersAndEveryTokenEighteenPixels) {
    forEachClassView({3, 8, 14}, true, [](Driver& driver) {
        EXPECT_GE(shareOfScreen(driver), 0.75);
        expectEveryLabel(driver, 18);
    });
}

TEST(BackRow, TheFollowedWordsNumbersTakeSixteenPixels) {
    static const QRegularExpression number("^−?\\d+([.,]\\d+)?(\u00A0?%)?$");
    forEachClassView({14}, true, [](Driver& driver) {
        const FigureView& figure = driver.window.figure();
        int numbers = 0;
        for (const auto& [text, type] : figure.painted().texts) {
            if (driver.session.view().follows && text.contains(number)) {
                EXPECT_GE(type * figure.scale(), 16) << text.toStdString();
                ++numbers;
            }
        }
        const Step step = driver.step();
        EXPECT_TRUE(!driver.session.view().follows || step < Step::Scores || step > Step::Heatmaps ||
                    numbers >= 14);
    });
}

TEST(BackRow, TheOrdinaryWindowGivesItFiftyFivePerCentAndDropsNoLabelBelow32Tokens) {
    forEachClassView({20, 31}, false, [](Driver& driver) {
        EXPECT_GE(shareOfScreen(driver), 0.55);
        expectEveryLabel(driver, 5);
    });
}

TEST(BackRow, TheWindowFitsASmallScreen) {
    for (const QSize size : {QSize(1024, 720), QSize(1280, 680)}) {
        for (const char* page : {"page-steps", "page-heads", "page-lab", "page-lessons"}) {
            Driver driver({.weights = WeightSource::Meaning}, size);
            driver.click(page);
            EXPECT_EQ(driver.window.size(), size) << page;
            EXPECT_EQ(driver.window.centralWidget()->minimumSizeHint().boundedTo(size),
                      driver.window.centralWidget()->minimumSizeHint())
                << page;
        }
    }
}

} // namespace
} // namespace miradas::test
