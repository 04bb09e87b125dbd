#include "core/analysis/steps.h"
#include "core/text/words.h"
#include "tests/core/scene/tiny_scene.h"
#include "tests/support/painted_text.h"
#include "tests/support/sentences.h"
#include "ui/figures/matrix_panel.h"
#include "ui/figures/mistake_terms.h"
#include "ui/figures/numbers.h"
#include "ui/figures/reading_order.h"
#include "ui/figures/steps/arithmetic.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"
#include "ui/state/language.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

std::string arithmeticText(const Scene& scene, const Cell& cell, int mostTerms = 8) {
    QStringList parts;
    for (const Symbol& symbol : arithmeticOf(explain(evaluate(scene).trace, cell), mostTerms, true)) {
        parts << symbol.text;
    }
    return parts.join(' ').toStdString();
}

TEST(Arithmetic, ExactFiguresAreJoinedByEquals) {
    EXPECT_EQ(arithmeticText({}, {{"scores", 0}, 2, 1}), "1,5 × 1 + 0,5 × 2 = 1,5 + 1 = 2,5");
}

TEST(Arithmetic, RoundedFiguresThatDoNotAddUpAreJoinedByAlmostEquals) {
    EXPECT_EQ(arithmeticText({}, {{"scaled", 0}, 2, 1}), "2,5 ÷ √2 ≈ 2,5 ÷ 1,41 ≈ 1,77");
    EXPECT_TRUE(arithmeticText({}, {{"output"}, 2, 0}).ends_with("= 0,63 + 0 + 0,96 + 0 ≈ 1,60"));
}

TEST(Arithmetic, ALongSumShowsItsLeadingTermsAndTheRemainder) {
    const Result result = evaluate({.weights = WeightSource::Random, .toy = {.modelWidth = 64}});
    const std::vector<Symbol> line = arithmeticOf(explain(result.trace, {{"q"}, 0, 0}), 3, false);
    EXPECT_EQ(std::ranges::count(line, "×", &Symbol::text), 3);
    EXPECT_EQ(std::ranges::count(line, "61 más", &Symbol::under), 1);
}

TEST(Arithmetic, ABiasIsNeverHiddenInTheRemainder) {
    const Result result =
        evaluate({.weights = WeightSource::Random, .toy = {.modelWidth = 256, .projectionBiases = true}});
    for (int column = 0; column < 20; ++column) {
        const std::vector<Symbol> line = arithmeticOf(explain(result.trace, {{"q"}, 0, column}), 2, false);
        EXPECT_EQ(std::ranges::count(line, Cell{{"b_q"}, 0, column}, &Symbol::cell), 1);
    }
}

TEST(Arithmetic, TheChosenDecimalsHoldInCellsAndSums) {
    const auto result = std::make_shared<const Result>(evaluate({}));
    const QStringList texts =
        textsOf(slideOf(result, {.step = Step::Scaling, .decimals = 4}, SlideKind::Step));
    EXPECT_EQ(texts.count("1,7678"), 3); // 2.5 ÷ √2: the cell, its arithmetic and the caption.
    EXPECT_TRUE(texts.contains("2,5000"));
}

TEST(Steps, TheFirstCellOfTheValuesBearsOutItsCaption) {
    const Result result = evaluate({});
    const Exhibit exhibit(result, {Step::Values});
    EXPECT_EQ(leadingTerms(termValues(*exhibit.explanation), 1).shown, std::vector{exhibit.key});
}

TEST(Steps, TheFirstRowOnShowIsAWord) {
    for (const char* text : {"el perro ladra.", "el perro ladra…", "«el perro ladra»", "बिल्ली दूध है।"}) {
        EXPECT_EQ(followedWord(evaluate({.text = text}), {}), text[0] == "«"[0] ? 3 : 2) << text;
    }
}

/// The colour near a cell's corner, where no digit is.
QRgb fillOf(const Result& result, const View& view, const Cell& cell, bool withDigits = true) {
    QImage image(1200, 500, QImage::Format_RGB32);
    const Painted painted =
        paintFigure([&](Canvas& canvas) { drawStep(canvas, Exhibit(result, view), canvas.bounds); }, image,
                    image.size(), {.showValues = withDigits}, Qt::white);
    return image.pixel((painted.matrixOf(cell)->rectOf(cell).topLeft() + QPointF(14, 12)).toPoint());
}

TEST(Colours, OneValueHasOneColourInEveryStepWithDigitsOrWithoutSelectedOrNot) {
    const Result result = evaluate({});
    for (int index = 0; index < 9; ++index) {
        const Cell score{{"scores", 0}, index / 3, index % 3};
        const QRgb colour = fillOf(result, {Step::Scores}, score);
        EXPECT_EQ(fillOf(result, {Step::Scaling}, score), colour);
        EXPECT_EQ(fillOf(result, {Step::Scores}, score, false), colour);
        EXPECT_EQ(fillOf(result, {.step = Step::Scores, .pinned = score}, score), colour);
        EXPECT_EQ(fillOf(result, {.step = Step::Scores, .follows = true, .word = score.row}, score), colour);
        const Cell scaled{{"scaled", 0}, score.row, score.column};
        EXPECT_EQ(fillOf(result, {Step::Scaling}, scaled),
                  fillOf(result, {Step::Mask}, {{"masked", 0}, score.row, score.column}));
        const Cell weight{{"weights", 0}, score.row, score.column};
        EXPECT_EQ(fillOf(result, {Step::Softmax}, weight), fillOf(result, {Step::Heatmaps}, weight));
    }
}

TEST(Colours, ANegativeNumberNeverLooksLikeZeroAndDarkensWithItsSize) {
    for (int role = 0; role < 6; ++role) {
        const QImage image = ColorMap::forSigned(static_cast<Role>(role), 5)
                                 .colorize(Matrix{{0, -0.001F, -0.25F, -5}}, Setting().theme);
        EXPECT_GT(qGray(image.pixel(0, 0)) - qGray(image.pixel(1, 0)), 6) << role;
        EXPECT_GT(qGray(image.pixel(2, 0)) - qGray(image.pixel(3, 0)), 30) << role;
    }
}

TEST(Arithmetic, ANegativeMeanIsShownWithItsSign) {
    const Scene scene{.toy = {.edits = {{"x", {SharedMatrix(Matrix{{1, -1, -3, -5}})}}}},
                      .block = BlockKind::PreNorm};
    EXPECT_TRUE(arithmeticText(scene, {{"x"}, 0, 0}).starts_with("( 1 − (−2) ) ÷ 2,24"));
}

TEST(Steps, TheFormulaOfTheWeightsHasTheTermsThatTheLayerHas) {
    const auto formulaOf = [](const Scene& scene, Stack stack = Stack::Encoder) {
        return pageOf(Exhibit(evaluate(scene, {.focus = {stack}}), {Step::Heatmaps})).formula;
    };
    EXPECT_TRUE(formulaOf({}).contains("sqrt") && !formulaOf({}).contains("{B}"));
    EXPECT_TRUE(!formulaOf(tinyScene("t5")).contains("sqrt") && formulaOf(tinyScene("t5")).contains("{B}"));
    EXPECT_TRUE(formulaOf({.toy = {.dropoutPercent = 10, .training = true}}).contains("{D}"));
}

TEST(Maps, AColumnOnePixelWideKeepsItsColourAtAnyPlace) {
    Matrix weights = Matrix::Zero(303, 303);
    weights.col(0).setConstant(0.97F);
    const MatrixPanel panel = MatrixPanel::of(SharedMatrix(weights), ColorMap::forWeights(1, 303));
    const QRgb wanted = panel.colors.colorize(weights.topLeftCorner(1, 1), Setting().theme).pixel(0, 0);
    for (int tenths = 0; tenths < 10; ++tenths) {
        QImage image(60, 60, QImage::Format_RGB32);
        const QRectF rect(10 + tenths / 10.0, 10, 31.4, 31.4);
        paintFigure([&](Canvas& canvas) { drawMatrix(canvas, panel, rect); }, image, image.size(), {},
                    Qt::white);
        EXPECT_TRUE(image.pixel(10, 25) == wanted || image.pixel(11, 25) == wanted) << tenths;
    }
}

TEST(ReadingOrder, ArabicRunsFromTheRightAroundWordsThatDoNot) {
    const Tokens tokens = splitWords("الكلب New York ينبح");
    EXPECT_EQ(leftToRight(tokens, readsRightToLeft(tokens)), (std::vector{3, 1, 2, 0}));
    const std::vector<QRectF> places = flowedTokens(tokens, 20, 600);
    EXPECT_GT(places[0].left(), places[3].left());
    const Tokens quoting = splitWords("dijo الكلب ينبح ayer");
    EXPECT_EQ(leftToRight(quoting, readsRightToLeft(quoting)), (std::vector{0, 2, 1, 3}));
}

TEST(ReadingOrder, CodeKeepsItsLinesAndIndentation) {
    const std::string code = "el perro\n    ladra\nel gato";
    for (const Scene& scene : {Scene{.text = code}, tinyScene("bert", code)}) {
        const Tokens tokens = evaluate(scene).maps().keys;
        const std::vector<QRectF> places = flowedTokens(tokens, 20, 900);
        const auto placeOf = [&](const char* word) {
            return places[std::ranges::find(tokens, word, &Token::label) - tokens.begin()];
        };
        EXPECT_LT(placeOf("perro").top(), placeOf("ladra").top());
        EXPECT_LT(placeOf("ladra").top(), placeOf("gato").top());
        EXPECT_EQ(placeOf("ladra").left(), 4 * 12);
    }
}

TEST(Heads, TheHiddenShareIsThatOfTheRowOnShow) {
    const Scene scene = tinyScene("bert", "el [MASK] ladra");
    View view{.pinned = Cell{{"shown"}, 2, 0}, .page = Page::Heads, .survey = {.hideSpecial = true}};
    const auto result = std::make_shared<const Result>(evaluate(scene, view));
    const SharedMatrix weights = result->trace.at({"weights", 0}).values;
    const QStringList texts = textsOf(slideOf(result, view, SlideKind::Step));
    EXPECT_TRUE(texts.contains("Desde «[MASK]»"));
    EXPECT_TRUE(
        texts.filter("ocultos").value(0).contains(percent(weights(2, 0) + weights(2, 2) + weights(2, 4))));
}

TEST(Steps, TheContrastOpensOnAWeightThatTheMistakeChanges) {
    for (const Mistake mistake :
         {Mistake::LateMask, Mistake::FutureLeak, Mistake::BlockedRow, Mistake::ForgottenPadding}) {
        Scene scene;
        switchOn(scene, mistake);
        const Result result = evaluate(scene);
        const Cell cell = selectedCell(result, {Step::Contrast});
        const float right = result.pass->reference->stacks[0].layers[0][0].weights(cell.row, cell.column);
        EXPECT_FALSE(std::abs(result.trace.value(cell) - right) < 0.1)
            << wordsFor(mistake).name.toStdString();
    }
}

TEST(Heads, OneThatMayLookAtAnEndTokenIsNotSaidToLookAtTheFirst) {
    EXPECT_EQ(patternName(Pattern::First, evaluate(tinyScene("gpt2")).maps().keys), "primer token");
    EXPECT_EQ(patternName(Pattern::First, evaluate(tinyScene("t5")).maps().keys), "primero o especial");
}

TEST(Prose, APercentageStaysOnOneLineAndUsersLineBreaksGo) {
    EXPECT_EQ(Prose("%1", {percent(0.74)}).plain(), "74\u00A0%");
    EXPECT_EQ(Prose("%1", {" a\r\n\u2028b "}).plain(), "a b");
}

TEST(Numbers, FollowTheLanguageAndNeverShowMinusZero) {
    EXPECT_EQ(figure(-1234.5, 2), "−1234,50");
    EXPECT_EQ(figure(-0.001, 2), "0,00");
    EXPECT_EQ(figure(2359296), "2\u202F359\u202F296");
    useLanguage("en");
    EXPECT_EQ(figure(0.5, 1), "0.5");
    EXPECT_EQ(figure(2359296), "2,359,296");
    EXPECT_EQ(percent(0.004), "0.4%");
}

TEST(Prose, ArgumentsAreNeverMarkup) {
    const Prose prose("{q:%1} d_k %2", {"%2", "{k:x_y}"});
    EXPECT_EQ(prose.plain(), "%2 d_k {k:x_y}");
    EXPECT_EQ(std::ranges::count(prose.runs, true, &Prose::Run::subscript), 1);
}

TEST(Slides, TokensAppearAsTypedInEveryStep) {
    const auto result = std::make_shared<const Result>(evaluate({.text = "<s> & 1e5 %1 😀"}));
    for (const Step step : stepsOf(*result)) {
        const QStringList texts = textsOf(slideOf(result, {step}, SlideKind::Step));
        for (const char* token : {"<s>", "&", "1e5", "%1", "😀"}) {
            EXPECT_TRUE(texts.contains(token)) << token << " in step " << static_cast<int>(step);
        }
    }
}

TEST(Slides, HeatmapsCarryTitleAxesLegendAndProvenance) {
    const QString all =
        textsOf(slideOf(std::make_shared<const Result>(evaluate({})), {}, SlideKind::AllHeads)).join('|');
    for (const char* text :
         {"Pesos de atención", "quién pregunta", "a quién mira", "%", "Cabeza 2", "inventados", "0,66"}) {
        EXPECT_TRUE(all.contains(text)) << text;
    }
}

TEST(Slides, APreviousTokenDiagonalSurvivesShrinking) {
    const Scene scene{
        .text = sentenceOf(1024), .weights = WeightSource::Designed, .toy = {.heads = 2, .modelWidth = 32}};
    const QImage image = renderImage(
        slideOf(std::make_shared<const Result>(evaluate(scene)), {}, SlideKind::Head), {.size = {500, 400}});
    for (int y = 100; y < 300; ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        EXPECT_TRUE(std::any_of(row, row + image.width(), [](QRgb pixel) {
            return qBlue(pixel) - qGreen(pixel) > 100;
        })) << y;
    }
}

TEST(Colours, EveryScaleChangesLightnessSteadilyInEveryTheme) {
    const Matrix ramp = Eigen::RowVectorXf::LinSpaced(11, 0, 1);
    for (int index = 0; index < 12; ++index) {
        const Theme theme = themeOf(static_cast<ThemeName>(index % 3), static_cast<ColorScale>(index / 3));
        const QImage image = ColorMap::forWeights(1, 3).colorize(ramp, theme);
        for (int x = 1; x < image.width(); ++x) {
            const int change = qGray(image.pixel(x, 0)) - qGray(image.pixel(x - 1, 0));
            EXPECT_GT(theme.name == ThemeName::Dark ? change : -change, 5) << index << ' ' << x;
        }
    }
}

} // namespace
} // namespace miradas::test
