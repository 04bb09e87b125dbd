#include "core/graph/layers.h"

#include "core/graph/ops/product.h"

namespace miradas {

std::vector<Node> withParameters(const Recorder& record, const LayerSites& sites, const Node& input,
                                 const StageValues& weight, const SharedMatrix& bias) {
    std::vector<Node> inputs{input, record.given(sites.weight, weight)};
    if (!bias.empty()) {
        inputs.push_back(record.given(sites.bias, bias));
    }
    return inputs;
}

Node project(const Recorder& record, const LayerSites& sites, const Linear& linear, const Node& input) {
    return record(sites.result, Product(), withParameters(record, sites, input, linear.weight, linear.bias));
}

Node normalize(const Recorder& record, const LayerSites& sites, const Norm& norm, const Node& input) {
    return record(sites.result, norm.operation, withParameters(record, sites, input, norm.gain, norm.bias));
}

} // namespace miradas
