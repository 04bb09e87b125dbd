#include "core/scene/names.h"
#include "tests/core/scene/tiny_scene.h"
#include "tests/support/sentences.h"

#include <gmock/gmock.h>

namespace miradas::test {
namespace {

/// Calls `check` for BERT and for GPT-2, with what transformers and NumPy give.
void forEachSurvey(const std::function<void(Scene, const nlohmann::json&)>& check) {
    const nlohmann::json fixture = readFixture("survey.json");
    ASSERT_EQ(fixture["cases"].size(), 2);
    for (const nlohmann::json& expected : fixture["cases"]) {
        Scene scene = tinyScene(expected["model"], fixture["text"]);
        scene.comparison = fixture["other"];
        SCOPED_TRACE(scene.model);
        check(scene, expected);
    }
}

constexpr SurveyOptions wholeWords{.mergeWords = true, .hideSpecial = true};

TEST(Survey, MeanAndRolloutAgreeWithNumPy) {
    forEachSurvey([](const Scene& scene, const nlohmann::json& expected) {
        for (const MapKind kind : {MapKind::Mean, MapKind::Rollout}) {
            EXPECT_LT(relativeError(surveyed(scene, {.map = kind}).survey->shown.weights.view(),
                                    toMatrix(expected[std::string(nameOf(kind))])),
                      1e-5);
        }
    });
}

TEST(Survey, AWordsPathAgreesWithTransformers) {
    forEachSurvey([](Scene scene, const nlohmann::json& expected) {
        scene.poles = {scene.comparison, readFixture("survey.json")["pole"]};
        const Result result = surveyed(scene, {.panel = Panel::Path});
        const Tokens& tokens = result.maps().queries;
        const std::vector<PathPoint>& path =
            result.survey->paths.at(std::ranges::find(tokens, "banco", &Token::label) - tokens.begin());
        Eigen::MatrixXd found(path.size(), 3);
        for (int layer = 0; layer < found.rows(); ++layer) {
            found.row(layer) << path[layer].towardsFirst, path[layer].towardsSecond, path[layer].leftOut;
        }
        EXPECT_LT(relativeError(Matrix(found.cast<float>()), toMatrix(expected["path"])), 1e-4);
    });
}

TEST(Survey, MergesPiecesIntoWordsAndSaysWhatWentToHiddenTokens) {
    forEachSurvey([](const Scene& scene, const nlohmann::json& expected) {
        const Result result = surveyed(scene, wholeWords);
        const ShownMap& shown = result.survey->shown;
        EXPECT_LT(relativeError(shown.weights.view(), toMatrix(expected["merged"])), 1e-5);
        EXPECT_EQ(result.survey->thumbnails.at(1).at(1).weights, shown.weights);
        ASSERT_EQ(shown.hidden.size(), expected["hidden"].size());
        for (std::size_t row = 0; row < shown.hidden.size(); ++row) {
            EXPECT_NEAR(shown.hidden[row], expected["hidden"][row].get<double>(), 1e-5);
        }
        EXPECT_EQ(shown.keys.tokens.at(1).label, "perrito");
    });
}

TEST(Survey, RanksHeadsByTheScoresThatNumPyMeasures) {
    forEachSurvey([](const Scene& scene, const nlohmann::json& expected) {
        const Result result = surveyed(scene, wholeWords);
        for (const HeadOrder order :
             {HeadOrder::Previous, HeadOrder::Self, HeadOrder::Entropy, HeadOrder::Pair}) {
            const Matrix scores = toMatrix(expected["scores"][std::string(nameOf(order))]);
            const std::vector<RankedHead> ranked = rankHeads(result, order, 5, 1);
            ASSERT_EQ(ranked.size(), 4);
            EXPECT_TRUE(std::ranges::is_sorted(ranked, std::greater(), &RankedHead::score));
            for (const RankedHead& head : ranked) {
                EXPECT_NEAR(head.score, scores(head.layer, head.head), 1e-5) << nameOf(order);
            }
        }
    });
}

TEST(Survey, ASharedWordsSimilarityIsThatOfTheHiddenStatesInTransformers) {
    forEachSurvey([](const Scene& scene, const nlohmann::json& expected) {
        const std::vector<SharedWord> words = surveyed(scene, {.panel = Panel::Compare}).survey->sharedWords;
        ASSERT_EQ(words.size(), 4);
        EXPECT_EQ(words.front().word, "banco");
        for (const SharedWord& word : {words.front(), words.back()}) {
            const auto wanted = expected["similarity"].at(word.word).get<std::vector<double>>();
            EXPECT_THAT(word.similarity, testing::Pointwise(testing::DoubleNear(1e-5), wanted));
        }
    });
}

TEST(Survey, PredictsAsTransformersDoesWithAHeadOffAndWithout) {
    forEachSurvey([](Scene scene, const nlohmann::json& expected) {
        scene.text = expected["asked"];
        scene.headsOff = {{expected["model"] == "bert" ? Stack::Encoder : Stack::Decoder, 0, 1}};
        const Survey survey = *surveyed(scene, {.panel = Panel::Prediction}).survey;
        for (const auto& [key, found] :
             {std::pair{"prediction", survey.original}, {"prediction_off", survey.prediction}}) {
            const std::vector<Candidate> candidates = found.value_or(Prediction()).candidates;
            for (int rank = 0; rank < 5; ++rank) {
                EXPECT_EQ(candidates.at(rank).id, expected[key]["ids"][rank].get<int>());
                EXPECT_NEAR(candidates[rank].probability, expected[key]["probabilities"][rank].get<double>(),
                            1e-5);
            }
        }
    });
}

TEST(Survey, TheMeanIsExactWhereOnlyPooledMapsAreKept) {
    const Scene scene{
        .text = sentenceOf(513), .weights = WeightSource::Random, .toy = {.heads = 64, .modelWidth = 64}};
    const Result result = surveyed(scene, {.map = MapKind::Mean});
    ASSERT_GT(result.maps().pool, 1);
    EXPECT_LT(relativeError(result.survey->shown.weights.view().rowwise().sum().eval(), Matrix::Ones(513, 1)),
              1e-4);
}

TEST(Survey, ASentenceOfSpecialTokensAloneIsNotHidden) {
    EXPECT_EQ(surveyed(tinyScene("bert", "[MASK]"), wholeWords).survey->shown.weights.rows(), 3);
}

} // namespace
} // namespace miradas::test
