#include "core/analysis/contributions.h"
#include "core/attention/attend.h"
#include "core/attention/mask.h"
#include "core/graph/explanation.h"
#include "core/graph/interventions/zero.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

#include <numeric>

namespace miradas::test {
namespace {

Trace traceAll(const Attention& attention, const SharedMatrix& x, const SharedMatrix& xKeyValue = {},
               const std::vector<Intervention>& interventions = {}) {
    TracedLayer layer{.attention = attention, .interventions = interventions};
    attend({.trace = &layer.trace, .interventions = interventions}, attention, x, xKeyValue);
    for (int head = 0; head < attention.heads; ++head) {
        traceHead(layer, head, layer.trace);
    }
    return layer.trace;
}

/// A layer of random shape that uses a random choice of everything `attend` offers.
Trace randomTrace(int seed) {
    Random random(seed, "layer");
    const int keyValueHeads = 1 + random.below(2);
    const int heads = keyValueHeads * (1 + random.below(3));
    const int headWidth = 2 * (1 + random.below(3));
    const int width = 2 + random.below(7);
    const int queries = 1 + random.below(6);
    const bool cross = random.below(3) == 0;
    const int keys = cross ? 1 + random.below(6) : queries;
    const auto linear = [&](int inputs, int outputs) {
        const SharedMatrix bias = random.below(2) == 0 ? gaussianMatrix(random, 1, outputs) : SharedMatrix();
        return Linear{random.below(2) == 0
                          ? Weights(gaussianMatrix(random, inputs, outputs))
                          : Weights(gaussianMatrix(random, outputs, inputs)).transposed().packed(),
                      bias};
    };
    Attention attention{.query = linear(width, heads * headWidth),
                        .key = linear(width, keyValueHeads * headWidth),
                        .value = linear(width, keyValueHeads * headWidth),
                        .output = linear(heads * headWidth, width),
                        .heads = heads};
    const MaskRules rules{{maskKinds.at(random.below(8)).kind, 1 + random.below(3)}};
    attention.mask = SharedMatrix(maskMatrix(rules, queries, keys));
    for (int head = 0; seed % 3 == 0 && head < heads; ++head) {
        attention.scoreBias.push_back(gaussianMatrix(random, queries, keys));
    }
    if (seed % 2 == 0) {
        attention.rotation = Rotate{std::vector<float>(headWidth / 2, 0.7F)};
    }
    if (seed % 7 < 3) {
        attention.queryNorm = attention.keyNorm =
            Norm{{1e-5F, seed % 7 == 0}, gaussianMatrix(random, 1, headWidth)};
    }
    return traceAll(attention, gaussianMatrix(random, queries, width),
                    cross ? gaussianMatrix(random, keys, width) : SharedMatrix(),
                    std::vector(seed % 5 == 0 ? 1 : 0, Intervention{stages::headOutput(0), Zero()}));
}

double valueOf(const Explanation& explanation) {
    const std::vector<double> terms = termValues(explanation);
    switch (explanation.kind) {
    case Explanation::Kind::Given: return explanation.result.value;
    case Explanation::Kind::Softmax: return terms[explanation.own] / explanation.divisor;
    case Explanation::Kind::Normalized:
        return (terms[0] - explanation.shift) / explanation.divisor * terms[1];
    case Explanation::Kind::EmptyRow: return 0;
    default: return std::accumulate(terms.begin(), terms.end(), 0.0) / explanation.divisor;
    }
}

TEST(Attend, EveryStageAgreesWithPyTorchForEveryMask) {
    const nlohmann::json cases = readFixture("attention.json");
    ASSERT_GE(cases.size(), maskKinds.size());
    for (const nlohmann::json& example : cases) {
        const auto given = [&](const char* name) { return SharedMatrix(toMatrix(example["stages"][name])); };
        const SharedMatrix x = given("x");
        const std::string mask = example["mask"];
        const Trace trace = traceAll({.query = {given("w_q")},
                                      .key = {given("w_k")},
                                      .value = {given("w_v")},
                                      .output = {given("w_o")},
                                      .heads = example["heads"],
                                      .mask = SharedMatrix(maskMatrix(parseMask(mask), x.rows(), x.rows()))},
                                     x);
        for (const auto& [name, rows] : example["stages"].items()) {
            const auto stage =
                std::ranges::find(trace.stages(), name, [](const Stage& each) { return each.id.text(); });
            ASSERT_NE(stage, trace.stages().end()) << name;
            EXPECT_LT(relativeError(stage->values.view(), toMatrix(rows)), 1e-5) << mask << ' ' << name;
        }
    }
}

TEST(Attend, TwoTokenExampleHasItsKnownValues) {
    const SharedMatrix identity(Matrix::Identity(2, 2));
    const SharedMatrix values(Matrix{{10, 0}, {0, 20}});
    const Trace trace = traceAll({{identity}, {identity}, {values}, {identity}}, identity);
    EXPECT_LT(
        relativeError(trace.at({"weights", 0}).values.view(), Matrix{{0.6698F, 0.3302F}, {0.3302F, 0.6698F}}),
        5e-5);
    EXPECT_LT(relativeError(trace.at({"output"}).values.view(), Matrix{{6.698F, 6.605F}, {3.302F, 13.395F}}),
              5e-5);
}

TEST(Attend, EveryExplanationGivesItsStoredValue) {
    for (int seed = 0; seed < 60; ++seed) {
        const Trace trace = randomTrace(seed);
        for (const Stage& stage : trace.stages()) {
            for (int cell = 0; cell < stage.values.rows() * stage.values.columns(); ++cell) {
                const Explanation explanation =
                    explain(trace, {stage.id, cell / stage.values.columns(), cell % stage.values.columns()});
                const double stored = explanation.result.value;
                const double derived = valueOf(explanation);
                ASSERT_TRUE(derived == stored ||
                            std::abs(derived - stored) < 1e-4 * std::max(1.0F, stage.values.extent()))
                    << "seed " << seed << ", " << stage.id.text() << ": " << derived << " and " << stored;
            }
        }
    }
}

TEST(Attend, HeadSharesAddUpToTheOutputCell) {
    for (int seed = 0; seed < 20; ++seed) {
        const Trace trace = randomTrace(seed);
        const std::vector<double> shares = headShares(trace, 0, 1);
        const double bias = trace.find({"b_o"}) == nullptr ? 0 : trace.value({{"b_o"}, 0, 1});
        EXPECT_NEAR(std::accumulate(shares.begin(), shares.end(), bias), trace.value({{"output"}, 0, 1}),
                    1e-3);
    }
}

TEST(Attend, LargeLayersAgreeWithAPlainProductInDouble) {
    Random random(1, "large");
    const SharedMatrix x = gaussianMatrix(random, 300, 96);
    const auto weight = [&] { return Linear{gaussianMatrix(random, 96, 96, 0.1)}; };
    const Attention attention{weight(),
                              weight(),
                              weight(),
                              weight(),
                              3,
                              {},
                              SharedMatrix(maskMatrix(parseMask("causal"), 300, 300))};
    const Trace trace = traceAll(attention, x);
    for (int head = 0; head < 3; ++head) {
        const auto precise = [&](const char* name) {
            return trace.at({name, head}).values.view().cast<double>().eval();
        };
        const Matrix expected = (precise("weights") * precise("v")).cast<float>();
        EXPECT_LT(relativeError(trace.at({"output", head}).values.view(), expected), 1e-5);
    }
}

TEST(Attend, StopsWhenAsked) {
    const SharedMatrix identity(Matrix::Identity(2, 2));
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(
        attend({.job = {stop.get_token()}}, {{identity}, {identity}, {identity}, {identity}}, identity),
        Cancelled);
}

} // namespace
} // namespace miradas::test
