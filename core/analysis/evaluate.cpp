#include "core/analysis/evaluate.h"

#include "core/base/error.h"
#include "core/scene/model_run.h"
#include "core/scene/saved/saved_attention.h"
#include "core/scene/toy/toy.h"
#include "core/text/words.h"

namespace miradas {

namespace {

bool hasSamePass(Scene scene, const Scene& other) {
    scene.comparison = other.comparison;
    scene.poles = other.poles;
    scene.answer = other.answer;
    scene.rival = other.rival;
    scene.sampling = other.sampling;
    scene.toy.axes = other.toy.axes;
    return scene == other;
}

/// A maps file has only the weights and the mask.
TracedLayer layerOfMaps(const Pass& pass, const HeadAddress& focus) {
    TracedLayer layer{
        {.heads = pass.maps(focus.stack).headCount(), .mask = pass.maps(focus.stack).at(focus).mask.full}};
    const SharedMatrix weights = pass.readMap(focus.stack, focus.layer, focus.head);
    layer.trace.add({stages::weights(focus.head), weights});
    return layer;
}

/// The previous result's pass for that scene, if it has one; otherwise a new one.
std::shared_ptr<const Pass> passOf(const Scene& scene, const Context& context) {
    const Result* last = context.previous;
    if (last != nullptr && hasSamePass(scene, last->scene)) {
        validate(scene);
        return last->pass;
    }
    return last != nullptr && last->intactPass && hasSamePass(scene, withoutInterventions(last->scene))
               ? last->intactPass
               : runScene(scene, context);
}

bool comparesWithIntact(const View& view) {
    return view.page == Page::Heads ? view.order != HeadOrder::Layer || view.survey.panel == Panel::Prediction
                                    : view.page == Page::Model && view.model.step >= ModelStep::Lens &&
                                          view.model.step != ModelStep::Generate;
}

void traceFocus(Result& result, const Context& context) {
    const Pass& pass = *result.pass;
    const HeadAddress& focus = result.focus;
    const Result* last = context.previous;
    const bool sameLayer =
        last != nullptr && last->focus.stack == focus.stack && last->focus.layer == focus.layer;
    if (sameLayer && last->pass == result.pass && pass.retrace) {
        result.layer = last->layer;
        result.words = last->focus == focus ? last->words : nullptr;
    } else {
        // Only a pass that extends the previous one may take rows from its trace.
        const Trace* earlier = sameLayer && last->intactPass != result.pass ? &last->layer->trace : nullptr;
        result.layer = std::make_shared<const TracedLayer>(
            pass.retrace ? pass.retrace(focus.stack, focus.layer, context.job, earlier)
                         : layerOfMaps(pass, focus));
    }
    const StackMaps& maps = result.maps();
    result.attention = result.layer->attention;
    if (pass.isLearned()) {
        result.attention.mask = maps.at(focus).mask.full; // With any blocked word.
    }
    result.trace = result.layer->trace;
    constexpr std::size_t fewCells = 1 << 16;
    const bool small = maps.headCount() * maps.queries.size() * maps.keys.size() <= fewCells;
    for (int head = 0; pass.retrace && head < maps.headCount(); ++head) {
        if (small || head == focus.head) {
            context.job.throwIfStopped();
            traceHead(*result.layer, head, result.trace);
        }
    }
}

} // namespace

Scene withoutInterventions(Scene scene) {
    scene.headsOff.clear();
    scene.blockedWords.clear();
    return scene;
}

Scene withText(Scene scene, const std::string& text) {
    scene.generated.clear();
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
            : openMaps(scene, context.job, context.sources));
}

Result evaluate(const Scene& scene, const View& view, const Context& context) {
    Result result{.scene = scene, .pass = passOf(scene, context), .page = view.page};
    const Pass& pass = *result.pass;
    const StackMaps& maps = pass.maps(view.focus.stack);
    HeadAddress& focus = result.focus;
    focus = {maps.stack, std::clamp(view.focus.layer, 0, maps.layerCount() - 1),
             std::clamp(view.focus.head, 0, maps.headCount() - 1)};

    if (view.seeksAligned && pass.sound) {
        focus.stack = Stack::Cross;
        const RankedHead best = rankHeads(result, HeadOrder::Alignment, 0, 0).front();
        focus = {Stack::Cross, best.layer, best.head};
    }
    if (const Result* last = context.previous; last != nullptr && last->pass == result.pass) {
        result.findings = last->findings; // So that going down to the steps and back costs nothing.
        result.intactPass = last->intactPass;
        result.intactFindings = last->intactFindings;
    }
    if (pass.isLearned() && scene.intervenes() && comparesWithIntact(view)) {
        result.intactPass = passOf(withoutInterventions(scene), context);
    }
    if (pass.isLearned() && wantsFindings(view)) {
        addFindings(result, view, context);
    }
    traceFocus(result, context);

    if (pass.isEditable() && result.attention.valueWidth() == 2 && !splitWords(scene.comparison).empty()) {
        result.compared = std::make_shared<const Result>(evaluate(
            withText(scene, scene.comparison), {.focus = focus}, {context.job, nullptr, context.sources}));
    }
    if (view.page == Page::Heads) {
        result.survey = std::make_shared<const Survey>(surveyOf(result, view.survey, context));
    } else if (view.page == Page::Lab) {
        result.lab = std::make_shared<const LabResult>(runLab(result, view.lab, context));
    } else if (result.showsModel()) {
        addHeadWork(result, context.job);
    }
    return result;
}

bool needsEvaluation(const View& from, const View& to) {
    return from.focus != to.focus ||
           (to.page == Page::Heads &&
            (from.page != to.page || from.survey != to.survey || from.order != to.order)) ||
           (to.page == Page::Model && (from.page != to.page || from.model != to.model)) ||
           (to.page == Page::Lab && (from.page != to.page || from.lab != to.lab));
}

bool isUnfinished(const Result& result, const View& view) {
    return lacksWords(result, view) || (wantsFindings(view) && !view.model.paused && result.findings &&
                                        result.findings->effects && result.findings->effects->pending());
}

Result furthered(const Result& result, const View& view, Context context) {
    context.previous = &result;
    context.sweptParts = 1;
    return lacksWords(result, view) ? withWords(result, view, context.job)
                                    : evaluate(result.scene, view, context);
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
