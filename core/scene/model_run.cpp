#include "core/scene/model_run.h"

#include "core/scene/answer.h"
#include "core/scene/speech.h"

namespace miradas {
namespace {

/// Whether an earlier pass can give the rows of its maps, as far as the text begins as it did.
bool mayExtend(const Pass* earlier, const PreparedInput& run) {
    return earlier != nullptr && earlier->model == run.loaded &&
           run.loaded->model.topology == Topology::Decoder &&
           earlier->stacks.front().pool == run.stacks.front().pool;
}

/// The token of the passage at which a span most likely starts.
int likeliestStart(const Asked& asked) {
    return passageOf(asked.tokens)[asked.candidates(asked.logits, 1).front().id];
}

} // namespace

Pass runModel(const Scene& scene, const Job& job, const Sources& sources, const Pass* earlier) {
    PreparedInput run = prepareInput(scene, job, sources);
    const Model& model = run.loaded->model;
    const bool extends = mayExtend(earlier, run);
    const std::vector<int> written =
        run.sound ? wordsWrittenBy(run.stacks.back().queries) : std::vector<int>();
    const auto record = [&](const HeadAddress& at, const MatrixView& weights) {
        StackMaps& maps = *std::ranges::find(run.stacks, at.stack, &StackMaps::stack);
        maps.record(at.layer, at.head, weights,
                    extends ? &earlier->stacks.front().layers[at.layer][at.head] : nullptr);
        if (run.sound && at.stack == Stack::Cross) {
            maps.layers[at.layer][at.head].alignment =
                alignmentOf(weights.leftCols(run.sound->frames()), written);
        }
    };
    const ForwardOptions options{.job = job,
                                 .interventions = run.interventions,
                                 .onWeights = record,
                                 .mapsOnly = true,
                                 .keepCache = true,
                                 // A pooled cell is reused whole or not at all.
                                 .reuseMultiple = run.stacks.front().pool,
                                 .givesAllWeights = !extends};
    const auto kept = std::make_shared<const Activations>(
        extend(model, extends ? *earlier->kept : run.started, run.input, options));
    return {.stacks = std::move(run.stacks),
            .retrace =
                [loaded = run.loaded, kept,
                 reach = scene.block == BlockKind::None ? Reach::Attention : Reach::Block](
                    Stack stack, int layer, const Job& later, const Trace* before) {
                    return retrace(loaded->model, *kept, stack, layer, later, reach, before);
                },
            .states =
                [loaded = run.loaded, kept](const Job& later) {
                    std::vector<SharedMatrix> states;
                    for (const KeptLayer& layer : kept->stacks.begin()->second.layers) {
                        states.push_back(layer.input.whole());
                    }
                    states.push_back(kept->encoded.empty() ? lastOutput(loaded->model, *kept, later)
                                                           : kept->encoded);
                    return states;
                },
            .model = run.loaded,
            .kept = kept,
            .picture = std::move(run.picture),
            .mistranslates = scene.target.empty() && !untranslatable(*run.loaded, run.tokens).empty(),
            .answerPosition = run.answerPosition && model.answers() == Answers::Span
                                  ? likeliestStart({run.loaded, run.tokens, *kept, 0, job})
                                  : run.answerPosition,
            .sound = std::move(run.sound)};
}

} // namespace miradas
