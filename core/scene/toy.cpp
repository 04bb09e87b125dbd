#include "core/scene/toy.h"

#include "core/attention/error.h"
#include "core/scene/toy_weights.h"
#include "core/text/words.h"

namespace miradas {
namespace {

Tokens toyTokens(const Scene& scene) {
    Tokens tokens = splitWords(scene.text);
    if (tokens.empty()) {
        fail(SceneProblem::EmptyText);
    }
    const long long count = std::ssize(tokens) + paddingOf(scene.mask);
    if (count > maxTokens) {
        fail(SceneProblem::TooManyTokens, count, maxTokens);
    }
    Token padding = wordToken("[PAD]", -1);
    padding.special = true;
    tokens.resize(count, padding);
    return tokens;
}

} // namespace

Pass runToy(const Scene& scene, const Job& job) {
    const Tokens tokens = toyTokens(scene);
    const int count = std::ssize(tokens);
    const auto invented = [&](const char* name) {
        job.throwIfStopped();
        return Linear{SharedMatrix(inventWeight(scene, name))};
    };

    Pass pass;
    TracedLayer layer{{.value = invented("w_v"), .output = invented("w_o"), .heads = scene.heads}};
    Attention& attention = layer.attention;
    Matrix x = inventEmbeddings(scene, tokens);
    if (scene.weights == WeightSource::Designed) {
        Design designed = design(x, scene.heads);
        pass.designed = designed.features;
        x = std::move(designed.x);
        attention.query = {SharedMatrix(std::move(designed.query))};
        attention.key = {SharedMatrix(std::move(designed.key))};
    } else {
        attention.query = invented("w_q");
        attention.key = invented("w_k");
    }
    if (!scene.mask.empty()) {
        attention.mask = SharedMatrix(maskMatrix(scene.mask, count, count));
    }

    StackMaps& maps =
        pass.stacks.emplace_back(Stack::Encoder, tokens, tokens, 1, scene.heads, attention.mask);
    attend(attention, SharedMatrix(std::move(x)), {},
           {job, [&](int head, const MatrixView& weights) { maps.record(0, head, weights); }, &layer.trace});
    pass.retrace = [layer](Stack, int, const Job&) { return layer; };
    return pass;
}

} // namespace miradas
