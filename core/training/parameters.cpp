#include "core/training/parameters.h"

#include "core/base/random.h"
#include "core/model/files/safetensors_writer.h"

#include <algorithm>
#include <cmath>

namespace miradas {
namespace {

/// Makes each tensor when it is first asked for.
class NewTensors : public TensorSource {
public:
    std::vector<Parameter> made;

    explicit NewTensors(std::set<std::string> optional) : m_optional(std::move(optional)) {}

    bool has(const std::string& name) const override { return m_optional.contains(name); }
    std::size_t dimensionsOf(const std::string& /*name*/) const override { return 1; }

    SharedMatrix take(const std::string& name, const TensorShape& shape, int rows) override {
        return share({name, shape}, rows, shape.back());
    }

    SharedMatrix takeWeight(const std::string& name, std::int64_t inputs, std::int64_t outputs,
                            Layout stored) override {
        const bool plain = stored == Layout::Plain;
        return share({name, {plain ? inputs : outputs, plain ? outputs : inputs}, true, stored}, inputs,
                     outputs);
    }

private:
    SharedMatrix share(Parameter wanted, int rows, int columns) {
        auto found = std::ranges::find(made, wanted.name, &Parameter::name);
        if (found == made.end()) {
            wanted.values = std::make_shared<Matrix>(rows, columns);
            found = made.insert(made.end(), std::move(wanted));
        }
        return {found->values, found->values->data(), rows, columns};
    }

    std::set<std::string> m_optional;
};

} // namespace

Gradients Parameters::zeroGradients() const {
    Gradients gradients;
    for (const Parameter& tensor : tensors) {
        gradients.track(*tensor.values);
    }
    return gradients;
}

Parameters makeParameters(const ModelConfig& config, const std::set<std::string>& blank,
                          const std::function<void(const Parameter&, MatrixSpan values)>& fill) {
    NewTensors source(blank);
    Model model = assembleModel(config, source);
    for (Parameter& parameter : source.made) {
        parameter.frozen = blank.contains(parameter.name);
        if (parameter.frozen) {
            parameter.values->setZero();
        } else {
            fill(parameter, *parameter.values);
        }
    }
    return {std::move(source.made), std::move(model)};
}

void fillRandomly(std::uint64_t seed, const Parameter& parameter, MatrixSpan values) {
    if (parameter.shape.size() == 1) {
        values.setConstant(parameter.name.ends_with("bias") ? 0 : 1);
        return;
    }
    // Small enough for attention to start nearly even.
    const double deviation = 0.5 / std::sqrt(parameter.isWeight ? values.rows() : values.cols());
    Random(seed, parameter.name).fillGaussian(std::span(values.data(), values.size()), deviation);
}

std::string safetensorsOf(const std::vector<Parameter>& tensors, std::string_view prefix) {
    std::vector<PlannedTensor> plan;
    plan.reserve(tensors.size());
    for (const Parameter& tensor : tensors) {
        plan.push_back({std::string(prefix) + tensor.name, tensor.shape});
    }
    std::string bytes;
    SafetensorsWriter writer(plan, {{"format", "pt"}}, [&](std::string_view more) { bytes += more; });
    for (const Parameter& tensor : tensors) {
        writer.append(tensor.stored == Layout::Plain ? *tensor.values : Matrix(tensor.values->transpose()));
    }
    return bytes;
}

} // namespace miradas
