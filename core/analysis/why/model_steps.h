#pragma once

#include "core/model/layer_run.h"
#include "core/scene/pass.h"
#include "core/scene/view.h"

namespace miradas {

// Going through the page of the whole model. The pass must be a learned one.

/// Those that the pass has. Without an answer the last is `Logits`, which says why there is none.
std::vector<ModelStep> modelStepsOf(const Pass& pass);

/// That step or, if the pass does not have it, the nearest that it has.
ModelStep modelStepOnShow(const Pass& pass, ModelStep step);

/// The token that is followed and asked about.
int positionOnShow(const Pass& pass, const ModelView& view);

WhyMethod methodOnShow(const Pass& pass, const ModelView& view, Stack stack);

View atModelStep(const Pass& pass, View view, ModelStep step);
View atSublayer(View view, LayerPlace place, bool mlp);

/// With that head in focus, where the user wants it.
View atChosenHead(View view, const HeadAddress& head);

/// Moves by some steps and sublayers, stopping at the ends. In a tower of over 12 layers, it stops only at
/// the MLPs of the first and the last.
View steppedInModel(const Pass& pass, const View& view, int steps);

/// Adds a token to those that the model has written.
void appendToken(Scene& scene, View& view, int id);

} // namespace miradas
