#include "core/attention/mask.h"
#include "core/graph/explanation.h"
#include "tests/core/model/tiny_models.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>

#include <numeric>

namespace miradas::test {
namespace {

/// Holds a pass to the weights and logits that transformers gives for that example.
void expectAgreement(const TinyModel& tiny, const std::string& example, const ForwardOptions& options = {}) {
    SCOPED_TRACE(example);
    const Model& model = tiny.model;
    SeenWeights seen;
    const ModelPass pass = forward(model, tiny.input(example), seen.watch(options));
    for (const Stack stack : model.stacks()) {
        const std::string name =
            example + std::array{".encoder", ".decoder", ".cross"}.at(static_cast<int>(stack));
        const TensorShape& shape = tiny.expected.at(name).shape;
        ASSERT_THAT(shape,
                    testing::ElementsAre(model.layers(stack), model.heads(stack), testing::_, testing::_));
        const Matrix expected = tiny.numbers(name);
        for (int map = 0; map < shape[0] * shape[1]; ++map) {
            const Matrix& weights =
                seen.heads.at({stack, map / model.heads(stack), map % model.heads(stack)});
            EXPECT_LT(
                relativeError(weights.bottomRows(shape[2]), expected.middleRows(map * shape[2], shape[2])),
                2e-5)
                << name << ' ' << map;
        }
    }
    if (model.head) {
        const int last = queryCount(model, pass.input, model.stacks().back()) - 1;
        const Matrix logits =
            logitsOf(model, pass, model.kind == ModelKind::Encoder ? std::optional(last) : std::nullopt);
        EXPECT_LT(relativeError(logits, tiny.numbers(example + ".logits")), 2e-5);
    } else {
        EXPECT_LT(
            relativeError(lastOutput(model, pass).view().bottomRows(1), tiny.numbers(example + ".output")),
            2e-5);
    }
}

double explainedValue(const Explanation& explanation) {
    const std::vector<double> terms = termValues(explanation);
    switch (explanation.kind) {
    case Explanation::Kind::Given: return explanation.result.value;
    case Explanation::Kind::Softmax: return terms[explanation.result.cell.column] / explanation.divisor;
    case Explanation::Kind::Normalized:
        return (terms[0] - explanation.shift) / explanation.divisor * terms[1] +
               (terms.size() > 2 ? terms[2] : 0);
    default: return std::accumulate(terms.begin(), terms.end(), 0.0) / explanation.divisor;
    }
}

class EveryFamily : public testing::TestWithParam<const char*> {
protected:
    const TinyModel tiny{GetParam()};
    const Model& model = tiny.model;
};
class TextFamily : public EveryFamily {};
class GeneratingFamily : public EveryFamily {};

constexpr std::array tinyNames{"gpt2", "llama",      "qwen2",   "t5",          "flan-t5", "marian",
                               "bert", "distilbert", "roberta", "xlm-roberta", "vit"};
INSTANTIATE_TEST_SUITE_P(Tiny, EveryFamily, testing::ValuesIn(tinyNames));
INSTANTIATE_TEST_SUITE_P(Tiny, TextFamily, testing::ValuesIn(tinyNames.begin(), tinyNames.end() - 1));
INSTANTIATE_TEST_SUITE_P(Tiny, GeneratingFamily, testing::ValuesIn(tinyNames.begin(), tinyNames.begin() + 6));

TEST_P(EveryFamily, WeightsAndLogitsAgreeWithTransformers) {
    expectAgreement(tiny, "short");
    expectAgreement(tiny, "short", {.mapsOnly = true});
}

TEST_P(TextFamily, LongestInputAgreesWithTransformers) {
    ASSERT_EQ(std::ssize(tiny.input("long").ids), model.contextLimit);
    expectAgreement(tiny, "long");
}

TEST_P(TextFamily, InputThatDoesNotFitIsRefused) {
    const auto problemWith = [&](const ModelInput& input) {
        return problemOf<ModelProblem>([&] { forward(model, input); });
    };
    EXPECT_EQ(problemWith({}), ModelProblem::NoTokens);
    EXPECT_EQ(problemWith({std::vector(129, 5)}), ModelProblem::TooManyTokens);
    EXPECT_EQ(problemWith({{5, -1}}), ModelProblem::TokenBeyondVocabulary);
    EXPECT_EQ(problemWith({{model.tower(model.stacks()[0]).embedding.tokens.rows()}}),
              ModelProblem::TokenBeyondVocabulary);
    EXPECT_EQ(problemWith({.patches = SharedMatrix(Matrix::Zero(1, 1))}), ModelProblem::NeedsText);
    EXPECT_EQ(problemWith({{5}}), std::nullopt);
}

TEST_P(EveryFamily, RetracedLayersGiveThePassAndExplainEveryStage) {
    SeenWeights seen;
    const Stack last = model.stacks().back();
    const ModelPass pass = forward(model, tiny.input(), seen.watch({.headsOff = {{last, 0, 1}}}));
    Random random(1, "cells");
    for (const auto& [address, weights] : seen.heads) {
        auto [attention, trace] =
            retrace(model, pass, address.stack, address.layer, {}, address.head % 2 == 1);
        traceHead(attention, address.head, trace);
        EXPECT_LT(relativeError(trace.at({"weights", address.head}).values.view(), weights), 1e-5);
        EXPECT_EQ(trace.find({"embedding"}) != nullptr, address.layer == 0 && address.stack != Stack::Cross);
        EXPECT_EQ(trace.find({"y"}) != nullptr, address.head % 2 == 1);
        for (const Stage& stage : trace.stages()) {
            if (stage.id.head != StageId::wholeLayer && stage.id.head != address.head) {
                continue;
            }
            const Cell cell{stage.id, random.below(stage.values.rows()),
                            random.below(stage.values.columns())};
            const double value = explainedValue(explain(trace, cell));
            if (value != trace.value(cell)) {
                EXPECT_NEAR(value, trace.value(cell), 1e-5 * std::max(1.0F, stage.extent)) << stage.id.text();
            }
        }
    }
}

TEST_P(EveryFamily, TracedBlockEndsWithTheNextLayersInput) {
    const ModelPass pass = forward(model, tiny.input());
    const Stack stack = model.stacks().front();
    const Trace trace = retrace(model, pass, stack, 0, {}, true).trace;
    EXPECT_EQ(trace.stages().back().id.name,
              model.blocks(stack)[0].normPlace == NormPlace::After ? "z_norm" : "z");
    EXPECT_EQ(trace.stages().back().values, pass.stacks.at(stack).layers[1].input.whole());
}

TEST_P(GeneratingFamily, GreedyContinuationIsThatOfTransformers) {
    ASSERT_TRUE(model.generates());
    for (const bool cached : {false, true}) {
        const ModelPass pass = forward(model, {tiny.input().ids}, {.mapsOnly = cached, .keepCache = cached});
        EXPECT_EQ(generate(model, pass, 12), tiny.ids("continuation"));
    }
}

TEST_P(GeneratingFamily, ExtendingAPassEqualsTheFullPass) {
    for (const HeadsOff& headsOff : {HeadsOff(), HeadsOff{{Stack::Decoder, 0, 1}}}) {
        const ModelInput whole = tiny.input("long");
        ModelInput start = whole;
        std::vector<int>& text = model.kind == ModelKind::Causal ? start.ids : start.targetIds;
        text.resize(61);
        text.back() = text.back() == 5 ? 6 : 5;
        const ModelPass earlier =
            forward(model, start, {.headsOff = headsOff, .mapsOnly = true, .keepCache = true});
        SeenWeights full;
        SeenWeights added;
        const ModelPass expected = forward(model, whole, full.watch({.headsOff = headsOff}));
        const ModelPass pass = extend(model, earlier, whole, added.watch({.headsOff = headsOff}));
        EXPECT_EQ(pass.stacks.at(Stack::Decoder).reused, 60);
        EXPECT_LT(relativeError(pass.output.view(), expected.output.view()), 2e-5);
        ASSERT_FALSE(added.heads.empty());
        for (const auto& [address, weights] : added.heads) {
            EXPECT_LT(relativeError(weights, full.heads.at(address).bottomRows(68)), 2e-5);
            EXPECT_LT(
                relativeError(pass.stacks.at(address.stack).layers[address.layer].input.whole().view(),
                              expected.stacks.at(address.stack).layers[address.layer].input.whole().view()),
                2e-5);
        }
    }
}

TEST(Forward, NothingIsReusedWithOtherHeadsOff) {
    const TinyModel tiny("t5");
    const ModelPass earlier = forward(tiny.model, tiny.input(), {.keepCache = true});
    for (const HeadsOff& other : {HeadsOff{{Stack::Encoder, 0, 0}}, HeadsOff{{Stack::Cross, 0, 0}}}) {
        const ModelPass pass = extend(tiny.model, earlier, tiny.input(), {.headsOff = other});
        EXPECT_EQ(pass.output, forward(tiny.model, tiny.input(), {.headsOff = other}).output);
        EXPECT_NE(pass.output, earlier.output);
    }
}

TEST(Forward, SwitchedOffHeadAgreesWithTransformers) {
    expectAgreement(TinyModel("gpt2"), "off", {.headsOff = {{Stack::Decoder, 0, 1}}});
}

TEST(Forward, ReportsEachLayerAndStopsWhenAsked) {
    const TinyModel tiny("t5");
    std::stop_source stop;
    std::vector<float> progress;
    std::vector<Stack> done;
    const ForwardOptions options{
        .job = {stop.get_token(), [&](float fraction) { progress.push_back(fraction); }},
        .onLayer = [&](Stack stack, int) {
            done.push_back(stack);
            if (stack == Stack::Cross) {
                stop.request_stop();
            }
        }};
    EXPECT_THROW(forward(tiny.model, tiny.input(), options), Cancelled);
    EXPECT_EQ(done, (std::vector{Stack::Encoder, Stack::Encoder, Stack::Decoder, Stack::Cross}));
    EXPECT_EQ(progress, (std::vector{0.0F, 1.0F / 6, 2.0F / 6, 3.0F / 6}));
}

TEST(Predict, GuessesComeMostProbableFirst) {
    const std::vector<Guess> guesses = topGuesses(Matrix{{0, 2, 1, blocked}}, 2);
    ASSERT_EQ(guesses.size(), 2U);
    EXPECT_EQ(guesses[0].id, 1);
    EXPECT_NEAR(guesses[0].probability, 0.6652, 5e-5);
    EXPECT_EQ(guesses[1].id, 2);
    EXPECT_EQ(topGuesses(Matrix{{1, 1}}, 5).size(), 2U);
}

TEST(Predict, ModelWithoutAHeadSaysSo) {
    const TinyModel tiny("xlm-roberta");
    EXPECT_EQ(problemOf<ModelProblem>([&] { logitsOf(tiny.model, forward(tiny.model, tiny.input())); }),
              ModelProblem::NoPredictionHead);
}

TEST(Predict, GenerationStopsAtAnEndTokenOrAFullContext) {
    TinyModel tiny("gpt2");
    const std::vector<int> continuation = tiny.ids("continuation");
    tiny.model.endIds = {continuation[0]};
    EXPECT_EQ(generate(tiny.model, forward(tiny.model, tiny.input()), 12), std::vector{continuation[0]});
    tiny.model.endIds = {};
    EXPECT_EQ(generate(tiny.model, forward(tiny.model, {std::vector(125, 5)}), 12).size(), 3U);
}

TEST(Image, ResizingGivesPillowsBytes) {
    const TinyModel tiny("vit");
    int cases = 0;
    for (const auto& [name, tensor] : tiny.expected.tensors()) {
        std::string word;
        std::string filter;
        int width = 0;
        int height = 0;
        if (std::istringstream(name) >> word >> filter >> width >> height) {
            const Matrix expected = tiny.numbers(name);
            const Resampling resampling = filter == "bicubic" ? Resampling::Bicubic : Resampling::Bilinear;
            EXPECT_EQ(resized(patternImage(width, height), 8, 6, resampling).bytes,
                      std::vector<std::uint8_t>(expected.data(), expected.data() + expected.size()))
                << name;
            ++cases;
        }
    }
    EXPECT_GE(cases, 10);
}

TEST(Image, ImageModelNeedsAnImage) {
    const TinyModel tiny("vit");
    EXPECT_EQ(tiny.model.labels[2], "bench");
    EXPECT_EQ(problemOf<ModelProblem>([&] { forward(tiny.model, {{1, 2}}); }), ModelProblem::NeedsImage);
    EXPECT_EQ(problemOf<ModelProblem>([&] { prepareImage({}, *tiny.model.image); }),
              ModelProblem::NeedsImage);
}

} // namespace
} // namespace miradas::test
