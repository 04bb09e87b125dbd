#pragma once

#include "core/scene/pass.h"
#include "core/scene/scene.h"
#include "core/scene/view.h"

#include <memory>

namespace miradas {

/// A scene's numbers: every head's map, and every stage of the head in focus.
struct Result {
    Scene scene;
    Focus focus; ///< Within range.
    std::shared_ptr<const Pass> pass;
    Attention attention;
    Trace trace; ///< Of the layer in focus. When that is small, all its heads are traced.

    const StackMaps& maps() const { return pass->maps(focus.stack); }
    const Tokens& tokensAlong(Axis axis) const { return axis == Axis::Keys ? maps().keys : maps().queries; }
};

/// Fails with an `Error` if the scene makes no sense. Whatever `previous` already holds is not computed
/// again.
Result evaluate(const Scene& scene, Focus focus = {}, const Job& job = {}, const Result* previous = nullptr);

/// Fails if `focus` asks for a layer or head that the result's stack does not have.
void requireFocus(const Result& result, const Focus& focus);

} // namespace miradas
