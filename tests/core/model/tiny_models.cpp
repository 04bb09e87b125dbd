#include "tests/core/model/tiny_models.h"

#include "tests/support/tone.h"

namespace miradas::test {

std::vector<int> TinyModel::ids(const std::string& name) const {
    if (!expected.tensors().contains(name)) {
        return {};
    }
    const std::vector<std::int64_t> values = expected.readIntegers(name);
    return {values.begin(), values.end()};
}

Matrix TinyModel::numbers(const std::string& name) const {
    const TensorInfo& tensor = expected.at(name);
    Matrix values(tensor.count / tensor.shape.back(), tensor.shape.back());
    expected.readFloats(name, 0, {values.data(), tensor.count});
    return values;
}

ModelInput TinyModel::input(const std::string& example) const {
    if (model.image) {
        return {.patches = prepareImage(patternImage(45, 23), *model.image).patches};
    }
    if (model.sound) {
        return {{}, ids(example + ".decoder_input_ids"), spectrogramOf(risingTone(), *model.sound)};
    }
    return {ids(example + ".input_ids"), ids(example + ".decoder_input_ids")};
}

std::vector<std::string> tinyNames(const std::function<bool(const Family&)>& wanted) {
    std::vector<std::string> names{"flan-t5"};
    for (const Family& family : families()) {
        if (wanted(family)) {
            names.emplace_back(family.type);
        }
    }
    return names;
}

ForwardOptions SeenWeights::watch(ForwardOptions options) {
    options.onWeights = [this](const HeadAddress& head, const MatrixView& weights) {
        const std::scoped_lock lock(mutex);
        heads[head] = weights;
    };
    return options;
}

} // namespace miradas::test
