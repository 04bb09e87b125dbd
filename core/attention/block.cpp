#include "core/attention/block.h"

#include "core/attention/tape.h"

#include <utility>

namespace miradas {
namespace {

/// A matrix, and the name of its stage in a trace.
struct Named {
    std::string name;
    SharedMatrix values;
};

Named normStage(const Norm& norm, const Named& input, const std::string& name, const Observer& observer) {
    return {name, normalized(norm, input.values, name, input.name, observer.trace, observer.tape)};
}

Matrix linearStage(const Linear& linear, const Named& input, const std::string& name,
                   const std::string& suffix, const Observer& observer) {
    Matrix result = applyLinear(name, linear, input.values, observer);
    if (observer.trace != nullptr) {
        recordLinear(*observer.trace, name, suffix, linear, {input.name}, SharedMatrix(result));
    }
    return result;
}

Named sumStage(const Named& stream, Matrix branch, const std::string& branchName, const std::string& name,
               const Observer& observer) {
    add(stream.values, branch, observer.tape);
    const SharedMatrix sum(std::move(branch));
    if (observer.trace != nullptr) {
        observer.trace->add(
            {.id = {name}, .operation = Add{}, .inputs = {{stream.name}, {branchName}}, .values = sum});
    }
    return {name, sum};
}

Matrix runMlp(const Mlp& mlp, const Named& input, const Observer& observer) {
    Matrix hidden = linearStage(mlp.up, input, "mlp_hidden", "up", observer);
    observer.job.throwIfStopped();
    std::vector<StageId> inputs{{"mlp_hidden"}};
    SharedMatrix factor;
    if (mlp.gate) {
        factor =
            SharedMatrix(std::exchange(hidden, linearStage(*mlp.gate, input, "mlp_gate", "gate", observer)));
        inputs.insert(inputs.begin(), {"mlp_gate"});
        observer.job.throwIfStopped();
    }
    apply(mlp.activation, hidden, factor, observer.tape);
    const Named activated{"mlp_activated", SharedMatrix(std::move(hidden))};
    if (observer.trace != nullptr) {
        observer.trace->add({.id = {activated.name},
                             .operation = mlp.activation,
                             .inputs = inputs,
                             .values = activated.values});
    }
    return linearStage(mlp.down, activated, "mlp_output", "down", observer);
}

} // namespace

SharedMatrix runBlock(const Block& block, const SharedMatrix& residual, const SharedMatrix& xKeyValue,
                      const Observer& observer) {
    const bool before = block.normPlace == NormPlace::Before;
    Matrix output = attend(block.attention, attentionInput(block, residual, observer.trace, observer.tape),
                           xKeyValue, observer);
    if (observer.weightsOnly) {
        return {};
    }
    Named stream =
        sumStage({before ? "residual" : "x", residual}, std::move(output), "output", "y", observer);
    if (!before) {
        stream = normStage(block.attentionNorm, stream, "y_norm", observer);
    }
    if (!block.mlp) {
        return stream.values;
    }
    const Mlp& mlp = *block.mlp;
    output = runMlp(mlp, before ? normStage(mlp.norm, stream, "y_norm", observer) : stream, observer);
    stream = sumStage(stream, std::move(output), "mlp_output", "z", observer);
    return before ? stream.values : normStage(mlp.norm, stream, "z_norm", observer).values;
}

SharedMatrix attentionInput(const Block& block, const SharedMatrix& residual, Trace* trace, Tape* tape) {
    if (trace != nullptr && trace->find({"residual"}) == nullptr) {
        trace->add({.id = {"residual"}, .operation = Given{}, .values = residual});
    }
    if (block.normPlace == NormPlace::Before) {
        return normalized(block.attentionNorm, residual, "x", "residual", trace, tape);
    }
    if (trace != nullptr && trace->find({"x"}) == nullptr) {
        trace->add({.id = {"x"}, .operation = Slice{}, .inputs = {{"residual"}}, .values = residual});
    }
    return residual;
}

SharedMatrix normalized(const Norm& norm, const SharedMatrix& input, const std::string& name,
                        const std::string& inputName, Trace* trace, Tape* tape) {
    SharedMatrix result(apply(norm, input, tape));
    if (trace != nullptr) {
        std::vector<StageId> inputs{{inputName}, {name + "_gain"}};
        trace->add({inputs.back(), Given{}, {}, Axis::Single, Axis::Features, norm.gain});
        if (!norm.bias.empty()) {
            inputs.push_back({name + "_bias"});
            trace->add({inputs.back(), Given{}, {}, Axis::Single, Axis::Features, norm.bias});
        }
        trace->add({.id = {name}, .operation = norm.operation, .inputs = inputs, .values = result});
    }
    return result;
}

} // namespace miradas
