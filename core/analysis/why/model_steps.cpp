#include "core/analysis/why/model_steps.h"

#include "core/analysis/why/reading.h"

namespace miradas {

std::vector<ModelStep> modelStepsOf(const Pass& pass) {
    using enum ModelStep;
    const Model& model = pass.model->model;
    std::vector steps{Text, Embeddings, Blocks, Norm,      Logits,  Probabilities,
                      Lens, Why,        Head,   Intervene, Generate};
    std::erase_if(steps, [&](ModelStep step) {
        return (step == Norm && !model.tower(answeringStack(model)).finalNorm) ||
               (step > Logits && !hasAnswer(pass)) || (step == Generate && !model.generates());
    });
    return steps;
}

ModelStep modelStepOnShow(const Pass& pass, ModelStep step) {
    const std::vector<ModelStep> steps = modelStepsOf(pass);
    return *std::min(std::ranges::lower_bound(steps, step), steps.end() - 1);
}

int positionOnShow(const Pass& pass, const ModelView& view) {
    const Model& model = pass.model->model;
    const Tokens& tokens = pass.maps(answeringStack(model)).queries;
    if (model.image || model.answers() == Answers::Class) {
        return 0;
    }
    if (view.position && view.step != ModelStep::Generate) {
        return std::min<int>(*view.position, std::ssize(tokens) - 1);
    }
    const auto lastWord = std::find_if_not(tokens.rbegin(), tokens.rend() - 1, std::mem_fn(&Token::special));
    return pass.answerPosition.value_or(tokens.rend() - lastWord - 1);
}

WhyMethod methodOnShow(const Pass& pass, const ModelView& view, Stack stack) {
    if (view.method && view.method != WhyMethod::Lens) {
        return *view.method;
    }
    return hasAnswer(pass) && obstacleToDirectPath(pass.model->model, stack) ? WhyMethod::Ablation
                                                                             : WhyMethod::Attribution;
}

View atModelStep(const Pass& pass, View view, ModelStep step) {
    if (step == ModelStep::Blocks) {
        return atSublayer(view, {pass.stacks.front().stack, 0}, false);
    }
    if (step >= ModelStep::Why &&
        (view.model.step < ModelStep::Why || view.model.step == ModelStep::Generate)) {
        view.model.seeksHead = true;
        view.focus.stack = pass.stacks.back().stack;
    }
    view.model.step = step;
    view.model.paused = false;
    return view;
}

View atSublayer(View view, LayerPlace place, bool mlp) {
    view.model.step = ModelStep::Blocks;
    view.model.mlp = mlp;
    view.focus = {place.stack, place.layer, view.focus.head};
    return view;
}

View atChosenHead(View view, const HeadAddress& head) {
    view.focus = head;
    view.model.seeksHead = false;
    return view;
}

View steppedInModel(const Pass& pass, const View& view, int steps) {
    const Model& model = pass.model->model;
    const StackMaps& maps = pass.maps(view.focus.stack);
    const LayerPlace here{maps.stack, std::min(view.focus.layer, maps.layerCount() - 1)};
    std::vector<View> stops;
    std::ptrdiff_t now = 0;
    const auto add = [&](const View& stop, bool reached) {
        now = reached ? std::ssize(stops) : now;
        stops.push_back(stop);
    };
    for (const ModelStep step : modelStepsOf(pass)) {
        const bool shown = step == modelStepOnShow(pass, view.model.step);
        if (step != ModelStep::Blocks) {
            add(atModelStep(pass, view, step), shown);
            continue;
        }
        for (const LayerPlace place : layersOfModel(model)) {
            add(atSublayer(view, place, false), shown && place == here);
            constexpr int fewLayers = 12;
            const int layers = model.layers(place.stack);
            const bool atMlp = shown && place == here && view.model.mlp;
            if (model.blocks(place.stack)[place.layer].mlp &&
                (layers <= fewLayers || place.layer % (layers - 1) == 0 || atMlp)) {
                add(atSublayer(view, place, true), atMlp);
            }
        }
    }
    const std::ptrdiff_t next = std::clamp<std::ptrdiff_t>(now + steps, 0, std::ssize(stops) - 1);
    return next == now ? view : stops[next];
}

void appendToken(Scene& scene, View& view, int id) {
    scene.generated.push_back(id);
    view.model.position.reset();
}

} // namespace miradas
