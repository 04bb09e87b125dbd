#include "core/analysis/why/methods.h"
#include "core/model/sampling.h"
#include "core/scene/names.h"
#include "tests/core/scene/tiny_scene.h"
#include "tests/support/pattern_image.h"

namespace miradas::test {
namespace {

Asked askTiny(const Scene& scene) {
    return ask(scene, {}, {.decode = [](const ImageFile&) { return patternImage(45, 23); }});
}

Matrix ablation(const Question& question, Stack stack, const Job& job = {}) {
    return Sweep(question, stack).advance(question, job).effects();
}

Matrix patching(const Question& question, const Asked& other, Stack stack) {
    return Sweep(question, stack, std::make_shared<const Asked>(other)).advance(question).effects();
}

TEST(Why, EveryMethodAgreesWithHooksInPyTorchForEveryFamily) {
    const nlohmann::json fixture = readFixture("explain.json");
    ASSERT_EQ(fixture["cases"].size(), 34);
    for (const nlohmann::json& expected : fixture["cases"]) {
        SCOPED_TRACE(expected["model"].dump() + expected["stack"].dump() + expected["versus"].dump());
        Scene scene = tinyScene(expected["model"], expected.value("text", ""));
        scene.target = expected.value("target", "");
        const Question question(
            askTiny(scene), {},
            expected["versus"].is_null() ? std::nullopt : std::optional<int>(expected["versus"].get<int>()));
        const std::vector<Stack> stacks = question.asked.model().stacks();
        const Stack stack =
            stacks.size() == 1 ? stacks.front() : *named<Stack>(expected["stack"].get<std::string>());
        EXPECT_EQ(question.answer, expected["answer"]);
        EXPECT_NEAR(question.measure(), expected["measure"], 1e-4);
        EXPECT_LT(relativeError(ablation(question, stack), toMatrix(expected["ablation"])), 1e-4);
        if (expected.contains("compare")) {
            scene.text = expected["compare"];
            EXPECT_LT(
                relativeError(patching(question, askTiny(scene), stack), toMatrix(expected["patching"])),
                1e-4);
        }
        if (expected.contains("attribution")) {
            EXPECT_LT(relativeError(attribution(question, stack).heads, toMatrix(expected["attribution"])),
                      1e-4);
        } else {
            EXPECT_EQ(problemOf<WhyProblem>([&] { attribution(question, stack); }),
                      stacks.size() > 1 && stack == Stack::Encoder ? WhyProblem::NoDirectPath
                                                                   : WhyProblem::NormAfterHeads);
        }
        const std::vector<LensLayer> lens = logitLens(question, 3);
        ASSERT_EQ(lens.size(), expected["lens"].size());
        for (std::size_t index = 0; index < 3 * lens.size(); ++index) {
            const Candidate& candidate = lens[index / 3].candidates.at(index % 3);
            EXPECT_EQ(candidate.id, expected["lens"][index / 3]["ids"][index % 3]);
            EXPECT_NEAR(candidate.probability, expected["lens"][index / 3]["probabilities"][index % 3], 1e-5);
        }
        EXPECT_NEAR(lens.back().measure, expected["measure"], 1e-4);
        EXPECT_NEAR(lens.back().answerProbability, expected["lens"].back()["probabilities"][0], 1e-5);
    }
}

TEST(Why, EveryTokenCanBeTyped) {
    for (const Scene& scene :
         {tinyScene("gpt2"), tinyScene("t5"), tinyScene("bert", "el [MASK]"), tinyScene("vit")}) {
        const Asked asked = askTiny(scene);

        for (int id = 0; id < asked.logits.size(); ++id) {
            EXPECT_EQ(answerTyped(asked, textOfAnswer(asked, id)), id);
        }
    }
}

/// Without biases, the embedding and the MLPs are all of the rest.
TEST(Why, TheRestIsWhatTheMlpsAndTheEmbeddingWrite) {
    const Question question(askTiny(tinyScene("llama")), {}, 1);
    const Asked& asked = question.asked;
    const auto lastRowOf = [&](int layer, const StageId& stage) -> Eigen::RowVectorXf {
        return retrace(asked.model(), asked.pass, Stack::Decoder, layer, {}, Reach::Block)
            .trace.at(stage)
            .values.view()
            .row(asked.position);
    };
    const Norm& norm = *asked.model().decoder.finalNorm;
    const float spread = std::sqrt(lastRowOf(1, {"z"}).array().square().mean() + norm.operation.epsilon);
    const float embedding = lastRowOf(0, {"residual"})
                                .cwiseProduct(norm.gain.view())
                                .dot(question.reader().table.widened().view().row(0)) /
                            spread;
    const Attribution shares = attribution(question, Stack::Decoder);
    EXPECT_NEAR(shares.rest, embedding + shares.mlps[0] + shares.mlps[1], 1e-4);
}

TEST(Why, ASweepOfAnyLengthEqualsWholePassesWithEachHeadOff) {
    Random random(1, "lengths");
    for (const char* family : {"llama", "gpt_neox", "qwen2"}) {
        Scene scene = tinyScene(family, std::string(1 + random.below(100), '#'));
        scene.headsOff = {{Stack::Decoder, 1, 0}};
        const Question question(askTiny(scene), 7, {});
        const Matrix effects = ablation(question, Stack::Decoder);
        EXPECT_NEAR(effects(1, 0), 0, 1e-4);
        scene.headsOff.insert({Stack::Decoder, 0, 1});
        EXPECT_NEAR(effects(0, 1), Question(askTiny(scene), 7, {}).measure() - question.measure(), 1e-4);
        EXPECT_LT(largestMagnitude(patching(question, question.asked, Stack::Decoder)), 1e-4);
    }
}

TEST(Why, ASweepStopsWhenAsked) {
    std::stop_source stop;
    const Question question(askTiny(tinyScene("gpt2")), {}, {});
    EXPECT_THROW(ablation(question, Stack::Decoder, {stop.get_token(), [&](float) { stop.request_stop(); }}),
                 Cancelled);
}

TEST(Sampling, ChancesAreThoseOfTransformersAndDrawsFollowThem) {
    constexpr int draws = 2000;
    const nlohmann::json fixture = readFixture("explain.json")["sampling"];
    const Matrix logits = toMatrix(fixture["logits"]);
    ASSERT_EQ(fixture["cases"].size(), 12);
    for (const nlohmann::json& expected : fixture["cases"]) {
        const Sampling sampling{expected["temperature"], expected["k"], expected["p"]};
        Matrix chances = Matrix::Zero(1, logits.size());
        Matrix drawn = chances;
        for (const Guess& guess : chancesOf(logits, sampling)) {
            chances(0, guess.id) = guess.probability;
        }
        for (int place = 0; place < draws; ++place) {
            drawn(0, drawToken(logits, sampling, place)) += 1.0F / draws;
        }
        EXPECT_LT(relativeError(chances, toMatrix(expected["chances"])), 1e-5);
        EXPECT_LT(relativeError(drawn, toMatrix(expected["chances"])), 0.04);
    }
}

} // namespace
} // namespace miradas::test
