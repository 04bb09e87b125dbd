#include "core/training/parameters.h"

#include "core/base/random.h"
#include "core/model/files/safetensors_writer.h"
#include "core/model/files/tensor_source.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace miradas {
namespace {

/// Makes each tensor when it is first asked for.
class NewTensors : public TensorSource {
public:
    std::vector<Parameter> made;

    explicit NewTensors(std::set<std::string> optional) : m_optional(std::move(optional)) {}

    bool has(const std::string& name) const override { return m_optional.contains(name); }
    std::size_t dimensionsOf(const std::string& /*name*/) const override { return 1; }

    SharedMatrix take(const std::string& name, const TensorShape& shape, const Outputs& columns) override {
        return share({name, shape}, columns);
    }

    Weights takeTable(const std::string& name, const TensorShape& shape) override {
        return take(name, shape, {shape.back()});
    }

    Weights takeWeight(const std::string& name, const TensorShape& shape, Layout stored,
                       const Outputs& outputs) override {
        return share({name, shape, true, stored}, outputs);
    }

private:
    SharedMatrix share(Parameter wanted, const Outputs& outputs) {
        if (outputs.run != outputs.count) {
            throw std::invalid_argument("A tensor whose Q, K and V are interleaved cannot be trained");
        }
        const auto columns = static_cast<int>(outputs.stored);
        const auto rows = static_cast<int>(
            std::accumulate(wanted.shape.begin(), wanted.shape.end(), std::int64_t{1}, std::multiplies()) /
            columns);
        auto found = std::ranges::find(made, wanted.name, &Parameter::name);
        if (found == made.end()) {
            wanted.values = std::make_shared<Matrix>(rows, columns);
            found = made.insert(made.end(), std::move(wanted));
        }
        return SharedMatrix(found->values, found->values->data(), rows, columns)
            .slice(outputs.first, outputs.count);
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
