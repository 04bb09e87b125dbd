#pragma once

#include "core/graph/operation.h"
#include "core/graph/trace.h"

#include <algorithm>

namespace miradas {

/// Blocks some keys for every query. It acts on a layer's mask, or on one head's masked scores.
struct BlockKeys {
    std::vector<int> keys;

    /// Keys that a shorter text does not have yet are passed over.
    Matrix filled(Matrix pairs, float value) const {
        for (const int key : keys) {
            if (key < pairs.cols()) {
                pairs.col(key).setConstant(value);
            }
        }
        return pairs;
    }

    SharedMatrix compute(Inputs inputs) const { return SharedMatrix(filled(inputs[0].view(), blocked)); }
    void backward(Flow& flow, Matrix gradient) const { flow.pass(0, filled(std::move(gradient), 0)); }

    Explanation explain(const Subject& at) const {
        return std::ranges::count(keys, at.column) > 0 ? Explanation{.kind = Explanation::Kind::BlockedByUser}
                                                       : at.stage.operation.explain(at);
    }

    PythonCode python(const PythonNames& names) const {
        std::string list;
        for (const int key : keys) {
            list += (list.empty() ? "" : ", ") + std::to_string(key);
        }
        return {names[0] + " + " + names.library + ".asarray([-math.inf if key in [" + list +
                "] else 0.0 for key in range(" + names[0] + ".shape[1])])"};
    }

    bool operator==(const BlockKeys&) const = default;
};

} // namespace miradas
