#pragma once

#include "core/analysis/labs/labs.h"
#include "core/analysis/survey.h"

#include <memory>

namespace miradas {

/// A scene's numbers: every head's map, and every stage of the head in focus.
struct Result {
    Scene scene;
    HeadAddress focus; ///< Within range.
    std::shared_ptr<const Pass> pass;
    std::shared_ptr<const TracedLayer> layer; ///< The one in focus, before any head is traced.
    Attention attention;
    Trace trace; ///< Of the layer in focus. When that is small, all its heads are traced.
    std::shared_ptr<const Survey> survey; ///< Only for the page of heads.

    std::shared_ptr<const LabResult> lab; ///< Only for the laboratory.

    /// The scene's `comparison`, in a toy whose Values lie in a plane.
    std::shared_ptr<const Result> compared;

    const StackMaps& maps() const { return pass->maps(focus.stack); }
};

/// What evaluating may use.
struct Context {
    Job job;
    const Result* previous = nullptr; ///< What it already holds is not computed again.
    Sources sources;
};

/// Fails with an `Error` if the scene makes no sense.
Result evaluate(const Scene& scene, const View& view = {}, const Context& context = {});

/// Whether going from one view to the other needs numbers that the first's result may lack.
bool needsEvaluation(const View& from, const View& to);

/// Fails if `focus` asks for a layer or head that the result's stack does not have.
void requireFocus(const Result& result, const HeadAddress& focus);

// The parts of `evaluate`.

std::shared_ptr<const Pass> runScene(const Scene& scene, const Context& context);
/// The scene with another sentence in place of its own.
Scene withText(Scene scene, const std::string& text);
Survey surveyOf(const Result& result, const SurveyOptions& options, const Context& context);

} // namespace miradas
