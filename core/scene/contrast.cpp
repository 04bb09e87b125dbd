#include "core/scene/contrast.h"

namespace miradas {

SharedMatrix referenceOutput(const Result& result) {
    return result.pass->reference->retrace(result.focus.stack, 0, {}, nullptr).trace.at({"output"}).values;
}

double changeFromReference(const Result& result) {
    Matrix reference = referenceOutput(result).view();
    if (!result.pass->order.empty() && result.pass->reference->order.empty()) {
        reference = reference(result.pass->order, Eigen::all).eval();
    }
    return (reference - result.trace.at({"output"}).values.view()).cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
}

} // namespace miradas
