#include "core/analysis/evaluate.h"

#include "core/base/error.h"
#include "core/scene/maps_reader.h"
#include "core/scene/model_run.h"
#include "core/scene/toy/toy.h"
#include "core/text/words.h"

namespace miradas {

namespace {

bool hasSamePass(Scene scene, const Scene& other) {
    scene.comparison = other.comparison;
    scene.poles = other.poles;
    scene.answer = other.answer;
    scene.rival = other.rival;
    scene.toy.axes = other.toy.axes;
    return scene == other;
}

/// A maps file has only the weights and the mask.
TracedLayer layerOfMaps(const Pass& pass, const HeadAddress& focus) {
    TracedLayer layer{
        {.heads = pass.maps(focus.stack).headCount(), .mask = pass.maps(focus.stack).fullMask()}};
    const SharedMatrix weights = pass.readMap(focus.stack, focus.layer, focus.head);
    layer.trace.add({stages::weights(focus.head), weights});
    return layer;
}

} // namespace

Scene withText(Scene scene, const std::string& text) {
    scene.text = text;
    scene.comparison.clear();
    if (const auto x = scene.toy.edits.find("x");
        x != scene.toy.edits.end() && !x->second.rowLabels.empty()) {
        x->second.cells.clear(); // Only rows with labels mean anything in another sentence.
    } else {
        scene.toy.edits.erase("x");
    }
    scene.toy.batchItem = 0;
    return scene;
}

std::shared_ptr<const Pass> runScene(const Scene& scene, const Context& context) {
    validate(scene);
    return std::make_shared<const Pass>(
        scene.isToy() ? runToy(scene, context.job, context.sources)
        : scene.weights == WeightSource::Model
            ? runModel(scene, context.job, context.sources,
                       context.previous != nullptr ? context.previous->pass.get() : nullptr)
            : readMaps(scene.model, context.job));
}

Result evaluate(const Scene& scene, const View& view, const Context& context) {
    const Result* previous = context.previous != nullptr && hasSamePass(scene, context.previous->scene)
                                 ? context.previous
                                 : nullptr;
    Result result{.scene = scene, .pass = previous != nullptr ? previous->pass : runScene(scene, context)};
    const Pass& pass = *result.pass;
    const StackMaps& maps = pass.maps(view.focus.stack);
    HeadAddress& focus = result.focus;
    focus = {maps.stack, std::clamp(view.focus.layer, 0, maps.layerCount() - 1),
             std::clamp(view.focus.head, 0, maps.headCount() - 1)};

    const Result* last = context.previous;
    const bool sameLayer =
        last != nullptr && last->focus.stack == focus.stack && last->focus.layer == focus.layer;
    if (previous != nullptr && pass.retrace && sameLayer) {
        result.layer = previous->layer;
    } else {
        result.layer = std::make_shared<const TracedLayer>(
            pass.retrace ? pass.retrace(focus.stack, focus.layer, context.job,
                                        sameLayer ? &last->layer->trace : nullptr)
                         : layerOfMaps(pass, focus));
    }
    result.attention = result.layer->attention;
    result.trace = result.layer->trace;
    constexpr std::size_t fewCells = 1 << 16;
    const bool small = maps.headCount() * maps.queries.size() * maps.keys.size() <= fewCells;
    for (int head = 0; pass.retrace && head < maps.headCount(); ++head) {
        if (small || head == focus.head) {
            context.job.throwIfStopped();
            traceHead(*result.layer, head, result.trace);
        }
    }
    if (pass.isEditable() && result.attention.valueWidth() == 2 && !splitWords(scene.comparison).empty()) {
        result.compared = std::make_shared<const Result>(evaluate(
            withText(scene, scene.comparison), {.focus = focus}, {context.job, nullptr, context.sources}));
    }
    if (view.page == Page::Heads) {
        result.survey = std::make_shared<const Survey>(surveyOf(result, view.survey, context));
    } else if (view.page == Page::Lab) {
        result.lab = std::make_shared<const LabResult>(runLab(result, view.lab, context));
    }
    return result;
}

bool needsEvaluation(const View& from, const View& to) {
    return from.focus != to.focus ||
           (to.page == Page::Heads && (from.page != to.page || from.survey != to.survey)) ||
           (to.page == Page::Lab && (from.page != to.page || from.lab != to.lab));
}

void requireFocus(const Result& result, const HeadAddress& focus) {
    if (focus.layer != result.focus.layer) {
        fail(SceneProblem::NoSuchLayer, focus.layer + 1, result.maps().layerCount());
    }
    if (focus.head != result.focus.head) {
        fail(SceneProblem::NoSuchHead, focus.head + 1, result.maps().headCount());
    }
}

} // namespace miradas
