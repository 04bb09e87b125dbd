#pragma once

#include "core/model/families/family.h"
#include "core/model/files/safetensors.h"
#include "core/model/load.h"
#include "core/model/predict.h"
#include "tests/support/numbers.h"
#include "tests/support/pattern_image.h"

#include <mutex>

namespace miradas::test {

/// A checkpoint of tests/fixtures/models, with what transformers computes for a few cases.
struct TinyModel {
    Model model;
    SafetensorsFile expected;

    explicit TinyModel(const std::string& name)
        : model(loadModel(fixturePath("models/" + name))),
          expected(fixturePath("models/" + name + "/expected.safetensors")) {}

    /// Empty if there is no such tensor.
    std::vector<int> ids(const std::string& name) const;
    /// All dimensions but the last become rows.
    Matrix numbers(const std::string& name) const;
    ModelInput input(const std::string& example = "short") const;
};

/// The fixture of each family that is wanted, which is named after it, and the gated variant of T5.
std::vector<std::string> tinyNames(const std::function<bool(const Family&)>& wanted);

/// Collects the weights of a pass.
struct SeenWeights {
    std::map<HeadAddress, Matrix> heads;
    std::mutex mutex;

    ForwardOptions watch(ForwardOptions options = {});
};

} // namespace miradas::test
