#include "core/attention/mask.h"
#include "core/graph/explanation.h"
#include "core/graph/interventions/replace.h"
#include "core/graph/interventions/zero.h"
#include "tests/core/model/tiny_models.h"
#include "tests/support/failures.h"
#include "tests/support/worked_out.h"

#include <gmock/gmock.h>

#include <numeric>

namespace miradas::test {
namespace {

/// Holds a pass to the weights and logits that transformers gives for that example.
void expectAgreement(const TinyModel& tiny, const std::string& example, const ForwardOptions& options = {}) {
    SCOPED_TRACE(example);
    const Model& model = tiny.model;
    SeenWeights seen;
    const Activations pass = forward(model, tiny.input(example), seen.watch(options));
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
        const Matrix logits = logitsOf(model, pass, model.image ? 0 : last);
        EXPECT_LT(relativeError(logits, tiny.numbers(example + ".logits")), 2e-5);
    } else {
        EXPECT_LT(
            relativeError(lastOutput(model, pass).view().bottomRows(1), tiny.numbers(example + ".output")),
            2e-5);
    }
}

TEST(Tables, ReadOnDemandGiveTheSameNumbers) {
    for (const std::string& name :
         tinyNames([](const Family& family) { return family.modality == Modality::Text; })) {
        TinyModel tiny(name);
        tiny.model = loadModel(fixturePath("models/") + name, {}, Tables::OnDemand);
        expectAgreement(tiny, "short");
        expectAgreement(tiny, "long");
    }
}

TEST(Speech, TheSpectrogramIsThatOfTransformers) {
    const TinyModel tiny("whisper");
    EXPECT_LT((tiny.input().patches.view() - tiny.numbers("spectrogram")).cwiseAbs().maxCoeff(), 1e-4);
}

class EveryFamily : public testing::TestWithParam<std::string> {
protected:
    const TinyModel tiny{GetParam()};
    const Model& model = tiny.model;
};
class TextFamily : public EveryFamily {};
class GeneratingFamily : public EveryFamily {};

INSTANTIATE_TEST_SUITE_P(Tiny, EveryFamily, testing::ValuesIn(tinyNames([](const Family&) { return true; })));
INSTANTIATE_TEST_SUITE_P(Tiny, TextFamily, testing::ValuesIn(tinyNames([](const Family& family) {
                             return family.modality == Modality::Text;
                         })));
INSTANTIATE_TEST_SUITE_P(Tiny, GeneratingFamily, testing::ValuesIn(tinyNames([](const Family& family) {
                             return family.topology != Topology::Encoder && family.modality == Modality::Text;
                         })));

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
    const Activations pass =
        forward(model, tiny.input(), seen.watch({.interventions = switchingOff({{last, 0, 1}})}));
    Random random(1, "cells");
    for (const auto& [address, weights] : seen.heads) {
        TracedLayer layer = retrace(model, pass, address.stack, address.layer, {},
                                    address.head % 2 == 1 ? Reach::Block : Reach::Attention);
        Trace& trace = layer.trace;
        traceHead(layer, address.head, trace);
        EXPECT_LT(relativeError(trace.at({"weights", address.head}).values.view(), weights), 1e-5);
        EXPECT_EQ(trace.find({"embedding"}) != nullptr, address.layer == 0 && address.stack != Stack::Cross);
        EXPECT_EQ(trace.find({"y"}) != nullptr, address.head % 2 == 1);
        for (const Stage& stage : trace.stages()) {
            if (stage.id.head != StageId::wholeLayer && stage.id.head != address.head) {
                continue;
            }
            const Cell cell{stage.id, random.below(stage.values.rows()),
                            random.below(stage.values.columns())};
            const double value = workedOut(explain(trace, cell));
            if (value != trace.value(cell)) {
                EXPECT_NEAR(value, trace.value(cell), 1e-5 * std::max(1.0F, stage.values.extent()))
                    << stage.id.text();
            }
        }
    }
}

TEST_P(EveryFamily, TracedBlockEndsWithTheNextLayersInput) {
    const Activations pass = forward(model, tiny.input());
    const Stack stack = model.stacks().front();
    const Trace trace = retrace(model, pass, stack, 0, {}, Reach::Block).trace;
    EXPECT_EQ(trace.stages().back().id.name, model.blocks(stack)[0].branch->afterSum ? "z_norm" : "z");
    EXPECT_EQ(trace.stages().back().values.matrix(), pass.stacks.at(stack).layers[1].input.whole());
}

TEST_P(GeneratingFamily, GreedyContinuationIsThatOfTransformers) {
    ASSERT_TRUE(model.generates());
    for (const bool cached : {false, true}) {
        const Activations pass =
            forward(model, {tiny.input().ids}, {.mapsOnly = cached, .keepCache = cached});
        EXPECT_EQ(generate(model, pass, 12), tiny.ids("continuation"));
    }
}

TEST_P(GeneratingFamily, ExtendingAPassEqualsTheFullPass) {
    for (const std::set<HeadAddress>& headsOff :
         {std::set<HeadAddress>(), std::set<HeadAddress>{{Stack::Decoder, 0, 1}}}) {
        const ModelInput whole = tiny.input("long");
        ModelInput start = whole;
        std::vector<int>& text = model.topology == Topology::Decoder ? start.ids : start.targetIds;
        text.resize(61);
        text.back() = text.back() == 5 ? 6 : 5;
        const Activations earlier = forward(
            model, start, {.interventions = switchingOff(headsOff), .mapsOnly = true, .keepCache = true});
        SeenWeights full;
        SeenWeights added;
        const Activations expected =
            forward(model, whole, full.watch({.interventions = switchingOff(headsOff)}));
        const Activations pass =
            extend(model, earlier, whole, added.watch({.interventions = switchingOff(headsOff)}));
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

TEST_P(EveryFamily, CopiesResumedFromALayerEqualWholePassesWithTheirInterventions) {
    const Interventions usual = switchingOff({{model.stacks().front(), 0, 0}});
    const Activations pass = forward(model, tiny.input(), {.interventions = usual, .mapsOnly = true});
    Random random(1, "patches");
    for (const Stack stack : model.stacks()) {
        const int layer = model.layers(stack) - 1;
        const SharedMatrix query = retrace(model, pass, stack, layer).trace.at(stages::headQ(1)).values;
        const std::vector<Interventions> copies{
            switchingOff({{stack, layer, 1}}),
            {},
            {{stack,
              layer,
              {stages::headQ(1), Replace{gaussianMatrix(random, query.rows(), query.columns())}}}},
            {{stack, layer, {stages::masked(1), Zero()}}}};
        const std::vector<SharedMatrix> outputs = resume(model, pass, stack, layer, copies);
        for (std::size_t copy = 0; copy < copies.size(); ++copy) {
            Interventions all = usual;
            all.insert(all.end(), copies[copy].begin(), copies[copy].end());
            EXPECT_LT(relativeError(outputs[copy].view(),
                                    forward(model, tiny.input(), {.interventions = all}).output.view()),
                      2e-5)
                << copy;
            EXPECT_TRUE(copy == 1 || relativeError(outputs[copy].view(), outputs[1].view()) > 1e-4) << copy;
        }
    }
}

TEST(Forward, WeightsKeepTheirFilesPrecisionAndATraceRefersToThem) {
    const TinyModel tiny("llama");
    const Storage stored = tiny.model.decoder.blocks[1].attention.query.weight.storage();
    EXPECT_EQ(stored.precision, Precision::BF16);
    const Trace trace = retrace(tiny.model, forward(tiny.model, tiny.input()), Stack::Decoder, 1).trace;
    EXPECT_EQ(trace.at(stages::wQ).values.stored().storage().data, stored.data);
}

TEST(Forward, NothingIsReusedWithOtherHeadsOff) {
    const TinyModel tiny("t5");
    const Activations earlier = forward(tiny.model, tiny.input(), {.keepCache = true});
    for (const std::set<HeadAddress>& other :
         {std::set<HeadAddress>{{Stack::Encoder, 0, 0}}, std::set<HeadAddress>{{Stack::Cross, 0, 0}}}) {
        const Activations pass =
            extend(tiny.model, earlier, tiny.input(), {.interventions = switchingOff(other)});
        EXPECT_EQ(pass.output,
                  forward(tiny.model, tiny.input(), {.interventions = switchingOff(other)}).output);
        EXPECT_NE(pass.output, earlier.output);
    }
}

TEST(Forward, SwitchedOffHeadAgreesWithTransformers) {
    expectAgreement(TinyModel("gpt2"), "off", {.interventions = switchingOff({{Stack::Decoder, 0, 1}})});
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
