#include "core/scene/evaluate.h"

#include "core/attention/error.h"
#include "core/scene/toy.h"

namespace miradas {

Result evaluate(const Scene& scene, Focus focus, const Job& job, const Result* previous) {
    validate(scene);
    const bool sameScene = previous != nullptr && previous->scene == scene;
    Result result{.scene = scene,
                  .pass = sameScene ? previous->pass : std::make_shared<const Pass>(runToy(scene, job))};
    const StackMaps& maps = result.pass->maps(focus.stack);
    result.focus = {maps.stack, std::clamp(focus.layer, 0, maps.layerCount() - 1),
                    std::clamp(focus.head, 0, maps.headCount() - 1)};

    TracedLayer layer = result.pass->retrace(maps.stack, result.focus.layer, job);
    constexpr std::size_t fewCells = 1 << 18;
    const bool small = maps.headCount() * maps.queries.size() * maps.keys.size() <= fewCells;
    for (int head = 0; head < maps.headCount(); ++head) {
        if (small || head == result.focus.head) {
            job.throwIfStopped();
            traceHead(layer.attention, head, layer.trace);
        }
    }
    result.attention = std::move(layer.attention);
    result.trace = std::move(layer.trace);
    return result;
}

void requireFocus(const Result& result, const Focus& focus) {
    if (focus.layer != result.focus.layer) {
        fail(SceneProblem::NoSuchLayer, focus.layer + 1, result.maps().layerCount());
    }
    if (focus.head != result.focus.head) {
        fail(SceneProblem::NoSuchHead, focus.head + 1, result.maps().headCount());
    }
}

} // namespace miradas
