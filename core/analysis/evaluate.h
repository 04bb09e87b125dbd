#pragma once

#include "core/analysis/labs/labs.h"
#include "core/analysis/survey.h"
#include "core/analysis/why/stage_words.h"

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

    Page page = Page::Steps; ///< The one that it was evaluated for.
    std::shared_ptr<const Findings>
        findings; ///< Of a learned model, if the view or an earlier one wanted them.
    std::shared_ptr<const StageWords> words; ///< See `withWords`.
    /// The model with every head on and no word blocked, where the page compares the scene with that.
    std::shared_ptr<const Pass> intactPass;
    std::shared_ptr<const Findings> intactFindings;

    bool showsModel() const { return page == Page::Model && findings; }
    const StackMaps& maps() const { return pass->maps(focus.stack); }
};

/// What evaluating may use.
struct Context {
    Job job;
    const Result* previous = nullptr; ///< What it already holds is not computed again.
    Sources sources;
    std::optional<int> sweptParts; ///< How far a sweep of the heads goes on; by default, to its end.
};

/// Fails with an `Error` if the scene makes no sense.
Result evaluate(const Scene& scene, const View& view = {}, const Context& context = {});

/// Whether going from one view to the other needs numbers that the first's result may lack.
bool needsEvaluation(const View& from, const View& to);

/// Whether that view of a result has slow parts still to come: the rest of a sweep, or the stages' words.
bool isUnfinished(const Result& result, const View& view);

/// The result with the next of those parts.
Result furthered(const Result& result, const View& view, Context context);

/// Fails if `focus` asks for a layer or head that the result's stack does not have.
void requireFocus(const Result& result, const HeadAddress& focus);

// The parts of `evaluate`.

std::shared_ptr<const Pass> runScene(const Scene& scene, const Context& context);
/// The scene with another sentence in place of its own.
Scene withText(Scene scene, const std::string& text);
Scene withoutInterventions(Scene scene);
Survey surveyOf(const Result& result, const SurveyOptions& options, const Context& context);

} // namespace miradas
