#include "core/analysis/contrast.h"

namespace miradas {

SharedMatrix referenceOutput(const Result& result) {
    return result.pass->reference->retrace(result.focus.stack, 0, {}, nullptr)
        .trace.at(stages::output)
        .values;
}

double changeFromReference(const Result& result) {
    Matrix reference = referenceOutput(result).view();
    if (!result.pass->order.empty() && result.pass->reference->order.empty()) {
        reference = reference(result.pass->order, Eigen::all).eval();
    }
    return (reference - result.trace.at(stages::output).values.view())
        .cwiseAbs()
        .maxCoeff<Eigen::PropagateNaN>();
}

std::optional<Cell> mostChangedWeight(const Result& result) {
    const StackMaps& maps = result.pass->reference->stacks.front();
    const int head = result.focus.head;
    if (result.scene.toy.mistake == Mistake::None || head >= maps.headCount() || maps.pool > 1 ||
        maps.queries.size() * maps.keys.size() > (1 << 16)) {
        return std::nullopt;
    }
    Cell cell{stages::weights(head)};
    const Matrix change =
        (result.trace.at(cell.stage).values.view() - maps.layers[0][head].weights.view()).cwiseAbs();
    const Matrix ranked = change.array().isNaN().select(-blocked, change);
    return ranked.maxCoeff(&cell.row, &cell.column) > 1e-4F ? std::optional(cell) : std::nullopt;
}

} // namespace miradas
