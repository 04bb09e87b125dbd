#include "core/attention/block.h"
#include "core/graph/interventions/replace.h"
#include "core/graph/interventions/zero.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

/// An intervention that this file alone knows of.
struct Double {
    SharedMatrix compute(Inputs inputs) const { return SharedMatrix(2 * inputs[0].view()); }
    void backward(Flow& flow, const Matrix& gradient) const { flow.pass(0, 2 * gradient); }
    Explanation explain(const Subject& /*at*/) const { return {}; }
    PythonCode python(const PythonNames& names) const { return {"2 * " + names[0]}; }
};

/// A block with every optional part, whose parameters can be changed in place.
struct FullBlock {
    static constexpr int tokens = 5;

    Random random{1, "block"};
    std::vector<std::shared_ptr<Matrix>> parameters;
    SharedMatrix input = parameter(tokens, 6);
    Block block{{.query = linear(6, 16),
                 .key = linear(6, 8),
                 .value = linear(6, 6),
                 .output = linear(12, 6),
                 .heads = 4,
                 .mask = selfMask(parseMask("causal+local:2"), tokens),
                 .rotation = Rotate{.frequencies = {0.7F}, .headWidth = 4},
                 .queryNorm = norm(4),
                 .keyNorm = norm(4),
                 .weightFactors = [kept = gaussianMatrix(random, tokens, tokens)](int) { return kept; }},
                Branch{norm(6), norm(6), parameter(1, 6)},
                Mlp{linear(6, 7),
                    linear(6, 7),
                    {Activation::Silu},
                    linear(7, 6),
                    {norm(6), norm(6), parameter(1, 6), norm(6)},
                    true}};

    SharedMatrix parameter(int rows, int columns) {
        const auto& values = parameters.emplace_back(
            std::make_shared<Matrix>(gaussianMatrix(random, rows, columns, 0.7).view()));
        return {values, values->data(), rows, columns};
    }
    Linear linear(int inputs, int outputs) { return {parameter(inputs, outputs), parameter(1, outputs)}; }
    Norm norm(int width) { return {{}, parameter(1, width), parameter(1, width)}; }

    Node run(const Recorder& record, KeyValueCache* cache = nullptr) const {
        return runBlock(record, block, record.adopt(block.input(), record.given({}, input)), {}, cache);
    }

    Trace traced(const std::vector<Intervention>& interventions = {}) const {
        TracedLayer layer{.attention = block.attention, .interventions = interventions};
        run({.trace = &layer.trace, .interventions = interventions});
        for (int head = 0; head < block.attention.heads; ++head) {
            traceHead(layer, head, layer.trace);
        }
        return layer.trace;
    }
};

TEST(Stages, NoTwoLookAlikeAndNoneIsUndeclared) {
    std::map<std::string, std::string_view> names;
    for (const StageKind* kind : declaredStages()) {
        const auto& [letter, subscript, mark] = kind->symbol;
        const std::string look = std::string(letter) + "_" + (kind->ofHead() ? "h" : subscript) + mark;
        EXPECT_EQ(names.try_emplace(look, kind->name).first->second, kind->name) << look;
    }
    EXPECT_THROW(kindOf({"q_norm", 0}), std::logic_error);
}

TEST(Recorder, EveryStageIsItsOperationAppliedToItsInputs) {
    const Trace trace = FullBlock().traced();
    for (const Site site : std::initializer_list<Site>{stages::unnormedK(3), stages::scaledOutput,
                                                       stages::mlpInput, stages::mlpNorm, stages::zNorm}) {
        EXPECT_NE(trace.find(site), nullptr);
    }
    EXPECT_EQ(trace.at(stages::mlpInput).inputs.front(), stages::residual);
    for (const Stage& stage : trace.stages()) {
        std::vector<StageValues> inputs;
        std::ranges::transform(stage.inputs, std::back_inserter(inputs),
                               [&](const StageId& id) { return trace.at(id).values; });
        if (!inputs.empty()) {
            EXPECT_LT(relativeError(stage.operation.compute(inputs).view(), stage.values.view()), 1e-5)
                << stage.id.text();
        }
    }
}

TEST(Recorder, AnInterventionOnAnyStageIsFeltByAllThatFollows) {
    const FullBlock full;
    const Trace plain = full.traced();
    Random random(2, "replacements");
    for (const Stage& stage : plain.stages()) {
        if (stage.id.head > 0) {
            continue;
        }
        const SharedMatrix other = gaussianMatrix(random, stage.values.rows(), stage.values.columns());
        const Trace trace = full.traced({{stage.id, Replace{other}}});
        EXPECT_EQ(trace.at(stage.id).values.matrix(), other) << stage.id.text();
        EXPECT_GT(relativeError(trace.at(stages::zNorm).values.view(), plain.at(stages::zNorm).values.view()),
                  1e-4)
            << stage.id.text();
        // The weights that are traced afterwards are the ones that were mixed.
        const Stage& output = trace.at(stages::headOutput(0));
        if (!output.intervention) {
            const Matrix mixed =
                trace.at(stages::weights(0)).values.view() * trace.at(stages::headV(0)).values.view();
            EXPECT_LT(relativeError(output.values.view(), mixed), 1e-5) << stage.id.text();
        }
    }
}

TEST(Recorder, GradientsAreSlopesWithATraceACacheAndInterventionsAtOnce) {
    FullBlock full;
    const std::vector<Intervention> interventions{
        {stages::headOutput(1), Zero()}, {stages::scaled(2), Zero()}, {stages::mlpGate, Double()}};
    Gradients gradients;
    std::ranges::for_each(full.parameters, [&](const auto& values) { gradients.track(*values); });
    Tape tape(gradients);
    Trace trace;
    KeyValueCache cache;
    const Matrix direction = gaussianMatrix(full.random, FullBlock::tokens, 6).view();
    tape.runBackwards(
        full.run({.trace = &trace, .tape = &tape, .interventions = interventions}, &cache).place, direction);
    for (const auto& values : full.parameters) {
        const int cell = full.random.below(values->size());
        const auto lossAt = [&, usual = (*values)(cell)](float offset) {
            (*values)(cell) = usual + offset;
            return full.run({.interventions = interventions})
                .values.view()
                .cwiseProduct(direction)
                .cast<double>()
                .sum();
        };
        const double slope = (lossAt(2e-3F) - lossAt(-2e-3F)) / 4e-3;
        lossAt(0);
        EXPECT_NEAR(gradients.of(*values)(cell), slope, 3e-3 * std::max(1.0, std::abs(slope)));
    }
}

} // namespace
} // namespace miradas::test
