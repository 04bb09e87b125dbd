#include "core/analysis/steps.h"
#include "core/analysis/why/model_steps.h"
#include "core/attention/stages.h"
#include "core/base/random.h"
#include "core/scene/blocked_words.h"
#include "core/text/words.h"
#include "tests/core/scene/tiny_scene.h"
#include "tests/support/failures.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

View modelView(ModelStep step, const HeadAddress& focus = {.head = 1}) {
    return {.focus = focus, .page = Page::Model, .model = {.step = step, .seeksHead = false}};
}

/// Calls `check` with the scene and the numbers of each family that reads text.
void forEachCloserLook(const std::function<void(Scene, const nlohmann::json&)>& check) {
    const nlohmann::json fixture = readFixture("explain.json");
    int families = 0;
    for (const nlohmann::json& each : fixture["cases"]) {
        if (each.contains("closer")) {
            SCOPED_TRACE(each["model"].dump());
            Scene scene = tinyScene(each["model"], each["text"]);
            scene.target = each.value("target", "");
            check(scene, each["closer"]);
            ++families;
        }
    }
    EXPECT_EQ(families, 10);
}

TEST(Findings, AHeadsWorkBySourceAndItsWeightedMapAgreeWithPyTorch) {
    forEachCloserLook([](const Scene& scene, const nlohmann::json& expected) {
        const Result result = evaluate(scene, modelView(ModelStep::Head));
        const HeadWork& work = *result.findings->work;
        const SharedMatrix map =
            surveyed(scene, {.map = MapKind::Handed}, result.focus).survey->thumbnails[0][1].weights;
        const auto sizes = expected["sizes"].get<std::vector<double>>();
        const auto weights = expected["weights"].get<std::vector<double>>();
        const double total = std::inner_product(sizes.begin(), sizes.end(), weights.begin(), 0.0);
        ASSERT_EQ(work.sizes.size(), sizes.size());
        ASSERT_EQ(work.shares.size(), expected.contains("shares") ? sizes.size() : 0);
        for (std::size_t key = 0; key < sizes.size(); ++key) {
            EXPECT_NEAR(work.sizes[key], sizes[key], 1e-4);
            EXPECT_NEAR(work.handed[key], weights[key] * sizes[key] / total, 1e-4);
            EXPECT_NEAR(map(work.query, key), work.handed[key], 1e-5);
            EXPECT_TRUE(work.shares.empty() ||
                        std::abs(work.shares[key] - expected["shares"][key].get<double>()) < 1e-4);
        }
    });
}

TEST(Findings, BlockingAWordMovesEachPositionAsInPyTorch) {
    forEachCloserLook([](const Scene& intact, const nlohmann::json& expected) {
        Scene scene = intact;
        const HeadAddress head = evaluate(scene, {.focus = {.head = 1}}).focus;
        for (const bool forAll : {true, false}) {
            scene.blockedWords = {{"banco", 0, forAll ? std::nullopt : std::optional(head)}};
            const Result result = evaluate(scene, modelView(ModelStep::Intervene));
            const Shifts& shifts = *result.findings->shifts;
            for (int index = 0; index < shifts.stretch.count; ++index) {
                const int position = shifts.stretch.first + index;
                EXPECT_NEAR(shifts.positions[index].before, expected["before"][position], 1e-5);
                EXPECT_NEAR(shifts.positions[index].after, expected[forAll ? "for_all" : "for_one"][position],
                            1e-5);
            }
            const std::vector<BlockedWord> words = wordsToBlock(result.maps().keys);
            const int key = std::ranges::find(words, "banco", &BlockedWord::word) - words.begin();
            const int last = std::ssize(result.maps().queries) - 1;
            EXPECT_EQ(result.maps().at(head).mask.full(last, key), blocked);
            EXPECT_EQ(result.trace.value({stages::weights(1), last, key}), 0);
            EXPECT_EQ(result.trace.value({stages::weights(0), last, key}) == 0, forAll);
        }
    });
}

TEST(Findings, TheLensAtEveryPositionAgreesWithPyTorch) {
    forEachCloserLook([](const Scene& scene, const nlohmann::json& expected) {
        View view = modelView(ModelStep::Lens);
        view.model.everyPosition = true;
        view.model.position = std::ssize(expected["before"]) - 2;
        const Result result = evaluate(scene, view);
        const LensGrid& grid = *result.findings->grid;
        const ScoredWord& word = grid.layers[0].at(*view.model.position - grid.stretch.first);
        EXPECT_EQ(word.id, expected["lens_id"]);
        EXPECT_NEAR(word.score, expected["lens_probability"], 1e-5);
    });
}

TEST(Findings, TheWordsThatAHeadFavoursAreThoseWithItsLargestAttribution) {
    for (const char* family : {"gpt2", "llama", "t5"}) {
        const Result result = evaluate(tinyScene(family), modelView(ModelStep::Head));
        const Asked& asked = *result.findings->asked;
        std::vector<float> shares(asked.logits.size());
        for (int id = 0; id < std::ssize(shares); ++id) {
            shares[id] = attribution({asked, id, {}}, result.focus.stack).heads(0, 1);
        }
        const DirectPath::Push& push = result.findings->work->push;
        EXPECT_NEAR(push.favoured.front().score, std::ranges::max(shares), 1e-4);
        EXPECT_NEAR(shares[push.opposed.front().id], std::ranges::min(shares), 1e-4);

        const View steps{.step = Step::Values, .focus = result.focus, .word = asked.position};
        const Result read = withWords(evaluate(result.scene, steps), steps);
        EXPECT_FALSE(lacksWords(read, steps));
        EXPECT_EQ(read.words->head.at(asked.position - read.words->rows.first).favoured.front().id,
                  push.favoured.front().id);
    }
}

TEST(Findings, EachSublayerAddsToTheStreamThatTheWholePassHad) {
    for (const char* family : {"gpt2", "llama", "gpt_neox", "flan-t5"}) {
        View view = modelView(ModelStep::Blocks);
        view.model.position = 1;
        const Result result = evaluate(tinyScene(family), view);
        const Climb& climb = *result.findings->climb;
        for (const Sublayer& each : climb.sublayers) {
            EXPECT_LT(relativeError(each.before.view() + each.added.view(), each.after.view()), 1e-5)
                << family;
        }
        EXPECT_LT(relativeError(climb.state.view(),
                                lastOutput(result.pass->model->model, *result.pass->kept).view().row(1)),
                  1e-5);
    }
}

TEST(Findings, AGeneratedTokenIsExplainedAsIfTheTextHadEndedBeforeIt) {
    Scene scene = tinyScene("llama");
    scene.sampling = {.temperature = 1.5, .topK = 20, .seed = 3};
    const std::vector<int> atOnce =
        generate(ask(scene, {}, {}).model(), ask(scene, {}, {}).pass, 6, {}, scene.sampling);
    View view = modelView(ModelStep::Generate);
    Result result = evaluate(scene, view);
    while (scene.generated.size() < atOnce.size()) {
        appendToken(scene, view, result.findings->next->drawn.id);
        result = evaluate(scene, view, {.previous = &result});
    }
    ASSERT_EQ(scene.generated, atOnce);

    view = modelView(ModelStep::Why);
    view.model.method = WhyMethod::Ablation;
    view.model.position = result.findings->position - 3;
    result = evaluate(scene, view, {.previous = &result});
    scene.generated.resize(atOnce.size() - 3);
    const Question shorter(ask(scene, {}, {}), atOnce[scene.generated.size()], {});
    EXPECT_EQ(result.findings->posed->question.answer, shorter.answer);
    EXPECT_LT(relativeError(result.findings->effects->heads,
                            Sweep(shorter, Stack::Decoder).advance(shorter).effects()),
              1e-4);
}

TEST(Findings, ASweepInPartsFillsTheGridFromTheTopAndEndsAsAWholeOne) {
    View view = modelView(ModelStep::Why);
    view.model.method = WhyMethod::Ablation;
    Result result = evaluate(tinyScene("gpt2"), view, {.sweptParts = 0});
    EXPECT_FALSE(result.findings->effects->has(1, 0));
    result = furthered(result, view, {});
    EXPECT_TRUE(result.findings->effects->has(1, 0) && !result.findings->effects->has(0, 0));
    EXPECT_TRUE(isUnfinished(result, view));
    result = furthered(result, view, {});
    EXPECT_FALSE(isUnfinished(result, view));
    EXPECT_EQ(result.findings->effects->heads, evaluate(result.scene, view).findings->effects->heads);
}

TEST(Findings, SwitchingHeadsOffReshufflesNoOrder) {
    Scene scene = tinyScene("llama");
    for (const HeadOrder order :
         {HeadOrder::Previous, HeadOrder::Pair, HeadOrder::Attribution, HeadOrder::Ablation}) {
        const auto scores = [order](const Scene& of) {
            std::vector<std::tuple<int, int, float>> all;
            for (const auto& [layer, head, score] :
                 rankHeads(evaluate(of, {.page = Page::Heads, .order = order}), order, 3, 1)) {
                all.emplace_back(layer, head, score);
            }
            return all;
        };
        scene.headsOff = {{Stack::Decoder, 0, 0}, {Stack::Decoder, 0, 1}};
        EXPECT_EQ(scores(scene), scores(withoutInterventions(scene)));
    }
}

TEST(Findings, AStretchAlwaysHasItsPosition) {
    Random random(1, "stretch");
    for (int round = 0; round < 2000; ++round) {
        const int tokens = 1 + random.below(60);
        const int position = random.below(tokens);
        const Stretch stretch = Stretch::around(position, tokens, 2 + random.below(20));
        ASSERT_TRUE(stretch.has(position) && stretch.first + stretch.count <= tokens)
            << position << " of " << tokens;
    }
}

TEST(Findings, AHeadThatRestsOnTheFirstTokenIsLabelledByWhatItDoesBesides) {
    constexpr int tokens = 8;
    Matrix weights = Matrix::Zero(tokens, tokens);
    weights.col(0).setConstant(0.8F);
    weights.diagonal(-1).array() += 0.2F;
    weights(0, 0) = 1;
    const Tokens words = splitWords("a b c d e f g h");
    StackMaps maps(Stack::Decoder, words, words, {selfMask({{MaskKind::Causal}}, tokens)}, 1);
    maps.record(0, 0, weights);
    const HeadScores& scores = maps.layers[0][0].scores;
    EXPECT_TRUE(scores.rests());
    EXPECT_NEAR(scores.besides[Pattern::Previous], 1, 1e-5);
    EXPECT_NEAR(scores.besides[Pattern::Diffuse], 0, 1e-4);
}

TEST(Findings, AChatFormatThatIsNotKnownIsRefusedOrLeftAside) {
    const std::filesystem::path folder = testing::TempDir() + "miradas-chatty";
    std::filesystem::remove_all(folder);
    std::filesystem::copy(fixturePath("models/llama"), folder);
    std::ofstream(folder / "chat_template.jinja") << "{{ messages }}";
    Scene scene = tinyScene("llama");
    const Tokens plain = evaluate(scene).maps().keys;
    scene.chat = Chat::On;
    EXPECT_EQ(problemOf<SceneProblem>([&] { evaluate(scene); }), SceneProblem::NoChatFormat);
    scene.model = folder.string();
    EXPECT_EQ(problemOf<SceneProblem>([&] { evaluate(scene); }), SceneProblem::UnknownChatFormat);
    scene.chat = Chat::Auto;
    EXPECT_EQ(evaluate(scene).maps().keys, plain);
    std::filesystem::remove_all(folder);
}

} // namespace
} // namespace miradas::test
