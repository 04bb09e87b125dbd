#include "core/analysis/edits.h"
#include "core/analysis/follow.h"
#include "core/analysis/steps.h"
#include "core/attention/stages.h"
#include "core/text/words.h"
#include "tests/support/failures.h"
#include "tests/support/numbers.h"
#include "tests/support/sentences.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

Scene meaningScene(const std::string& text) {
    Scene scene{.text = text};
    setSource(scene, WeightSource::Meaning);
    return scene;
}

int placeOf(const Result& result, const std::string& word) {
    const Tokens& tokens = result.maps().queries;
    return static_cast<int>(std::ranges::find(tokens, word, &Token::label) - tokens.begin());
}

float featureAfter(const Result& result, const std::string& word, Feature feature) {
    return result.trace.value({stages::y, placeOf(result, word), static_cast<int>(feature)});
}

TEST(Meaning, TheBenchIsMovedAsAClassWouldWorkOutByHand) {
    const Result result = evaluate(meaningScene("me senté en el banco del parque"));
    // Its Query is (5, 1), and the Keys of «senté», «banco» and «parque» are (1, 0), (0, 1) and (1, 1).
    const Eigen::ArrayXd powers = (Eigen::ArrayXd{{0, 5, 0, 0, 1, 0, 6}} / std::numbers::sqrt2).exp();
    const Eigen::ArrayXd weights = powers / powers.sum();
    EXPECT_EQ(followedWord(result, {}), 4);
    EXPECT_NEAR(featureAfter(result, "banco", Feature::Seat),
                0.5 + 2 * weights[1] + 0.5 * weights[4] + 1.5 * weights[6], 1e-5);
    EXPECT_NEAR(featureAfter(result, "banco", Feature::Money), 0.5 + 0.5 * weights[4], 1e-5);
}

TEST(Meaning, ContextDecidesTheSenseInBothLanguages) {
    for (const auto& [text, word, sense] : {std::tuple{"saqué dinero del banco", "banco", Feature::Money},
                                            {"el Banco me dio un PRÉSTAMO", "Banco", Feature::Money},
                                            {"me sente en un banco del jardin", "banco", Feature::Seat},
                                            {"I sat on the bank by the river", "bank", Feature::Seat},
                                            {"she has an account at the bank", "bank", Feature::Money}}) {
        const Result result = evaluate(meaningScene(text));
        const Feature other = sense == Feature::Seat ? Feature::Money : Feature::Seat;
        EXPECT_GT(featureAfter(result, word, sense), featureAfter(result, word, other) + 1) << text;
    }
}

TEST(Meaning, AdjectivesFindTheirNounAndVerbsTheirSubject) {
    for (const auto& [text, head, word, wanted] :
         {std::tuple{"el gato negro persigue al ratón", 1, "negro", "gato"},
          {"el gato negro persigue al ratón", 2, "persigue", "gato"},
          {"la casa del abuelo es blanca", 1, "blanca", "casa"},
          {"los perros del vecino ladran", 2, "ladran", "perros"},
          {"la niña que vive en la casa come", 2, "come", "niña"},
          {"the cat chases the small mouse", 1, "small", "mouse"},
          {"the dogs in the garden bark", 2, "bark", "dogs"}}) {
        const Result result = evaluate(meaningScene(text));
        EXPECT_GT(result.trace.value({stages::weights(head), placeOf(result, word), placeOf(result, wanted)}),
                  0.6)
            << text;
    }
}

TEST(Meaning, AnUnknownWordIsMarkedAndNeutralUntilItIsGivenFeatures) {
    Scene scene = meaningScene("un banco con bitcoins");
    const Result before = evaluate(scene);
    EXPECT_EQ(before.pass->wordsWithoutRow, std::vector<std::string>{"bitcoins"});
    EXPECT_TRUE(before.maps().queries[3].unknown && !before.maps().queries[2].unknown);
    EXPECT_TRUE(before.trace.at(stages::x).values.view().row(3).isZero(0));

    setCell(scene, before, {stages::x, 3, static_cast<int>(Feature::Clue)}, 1);
    setCell(scene, evaluate(scene), {stages::x, 3, static_cast<int>(Feature::Money)}, 2);
    scene.text = "Bitcoins en el banco";
    const Result after = evaluate(scene);
    EXPECT_TRUE(after.pass->wordsWithoutRow.empty());
    EXPECT_GT(featureAfter(after, "banco", Feature::Money), 2);
}

TEST(Meaning, EditsOfOtherWeightsWaitAndComeBack) {
    Scene scene;
    setCell(scene, evaluate(scene), {stages::wQ, 0, 0}, 7);
    const Scene edited = scene;
    setSource(scene, WeightSource::Meaning);
    EXPECT_EQ(evaluate(scene).trace.value({stages::wQ, 0, 0}), 0);
    setSource(scene, WeightSource::Simple);
    EXPECT_EQ(scene, edited);
}

TEST(Meaning, RefusesWhatWouldBreakItsNames) {
    Scene scene = meaningScene("el banco");
    scene.toy.positions = Positions::Sinusoidal;
    EXPECT_EQ(problemOf<SceneProblem>([&] { validate(scene); }), SceneProblem::MeaningIsPlain);
    scene.toy = {.keyWidth = 3};
    EXPECT_EQ(problemOf<SceneProblem>([&] { validate(scene); }), SceneProblem::FixedWidths);
}

TEST(Following, TheMovesOfAnyWordEndAtItsOutput) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const int words = 1 + static_cast<int>(seed);
        const Result result =
            evaluate({.text = sentenceOf(words), .weights = WeightSource::Random, .toy = {.seed = seed}});
        const int word = words / 2;
        const Eigen::Vector2d output =
            result.trace.at(stages::headOutput(0)).values.view().row(word).cast<double>();
        EXPECT_LT((valueWalkOf(result, word).end() - output).norm(), 1e-5) << seed;
    }
}

TEST(Following, ALongTextKeepsTheWordAndItsHeaviestKeys) {
    const Result result =
        evaluate({.text = sentenceOf(200), .weights = WeightSource::Random, .toy = {.modelWidth = 16}});
    const std::vector<int> shown = keysThatMatter(result, 77, {0});
    const auto weights = result.trace.at(stages::weights(0)).values.view().row(77);
    ASSERT_EQ(shown.size(), 12);
    EXPECT_EQ(std::ranges::count(shown, 77), 1);
    for (int key = 0; key < 200; ++key) {
        const auto isHeavier = [&](int kept) { return kept == 77 || weights[kept] >= weights[key]; };
        EXPECT_TRUE(std::ranges::count(shown, key) == 1 || std::ranges::all_of(shown, isHeavier)) << key;
    }
}

TEST(Following, TheDecidingDimensionIsTheOneThatSetsTheFavouriteApart) {
    // Dimension 1 gives every key the same large product, and so decides nothing.
    const SharedMatrix x(Matrix{{9, 0, 0, 1}, {9, 0, 3, 0}, {9, 1, 2, 0}});
    const Result result =
        evaluate({.weights = WeightSource::Identity, .toy = {.heads = 1, .edits = {{"x", {x}}}}});
    EXPECT_EQ(decidingDimensions(result, 2, 1), std::vector{2});
}

} // namespace
} // namespace miradas::test
