#pragma once

#include "core/analysis/evaluate.h"
#include "tests/support/numbers.h"

namespace miradas::test {

/// A checkpoint of tests/fixtures/models; by default, with the texts of its expected.safetensors.
inline Scene tinyScene(const std::string& model, const std::string& text = "¿El perro ladra en el banco?") {
    return {.text = text,
            .weights = WeightSource::Model,
            .model = fixturePath("models/" + model),
            .target = model.ends_with("t5") ? "the dog in" : ""};
}

inline Result surveyed(const Scene& scene, const SurveyOptions& options,
                       const HeadAddress& focus = {.layer = 1, .head = 1}) {
    return evaluate(scene, {.focus = focus, .page = Page::Heads, .survey = options});
}

} // namespace miradas::test
