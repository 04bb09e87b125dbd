#include "core/attention/attend.h"

#include <cmath>

namespace miradas {
namespace {

/// Called with a stage's name, its operation and its inputs, each time that the scores change.
using OnStage = std::function<void(const char*, Operation, std::vector<StageId>)>;

/// One head's weights, softmax(Q·Kᵀ ÷ √d_k + bias + mask), computed in place in `scores`.
void weigh(const Attention& attention, int head, const MatrixView& q, const MatrixView& k, Matrix& scores,
           const OnStage& onStage) {
    multiply(q, k, Layout::Transposed, scores);
    onStage("scores", Product{Layout::Transposed}, {{"q", head}, {"k", head}});

    const Scale scale{attention.divisor.value_or(std::sqrt(static_cast<float>(attention.headWidth())))};
    apply(scale, scores);
    onStage("scaled", scale, {{"scores", head}});

    std::vector<StageId> terms{{"scaled", head}};
    if (!attention.scoreBias.empty()) {
        add(attention.scoreBias[head].view(), scores);
        terms.push_back({"bias", head});
    }
    if (!attention.mask.empty()) {
        add(attention.mask.view(), scores);
    }
    terms.push_back({"mask"});
    onStage("masked", Add{}, std::move(terms));

    apply(Softmax{}, scores);
    onStage("weights", Softmax{}, {{"masked", head}});
}

/// Records `name` = `input` · w_`suffix` + b_`suffix`.
void recordLinear(Trace& trace, const std::string& name, const std::string& suffix, const Linear& linear,
                  const StageId& input, const SharedMatrix& result) {
    const SharedMatrix weight =
        linear.layout == Layout::Transposed ? SharedMatrix(linear.weight.view().transpose()) : linear.weight;
    std::vector<StageId> inputs{input, {"w_" + suffix}};
    trace.add({inputs.back(), Given{}, {}, Axis::Features, Axis::Features, weight});
    if (!linear.bias.empty()) {
        inputs.push_back({"b_" + suffix});
        trace.add({inputs.back(), Given{}, {}, Axis::Single, Axis::Features, linear.bias});
    }
    trace.add({{name}, Product{}, inputs, trace.at(input).rows, Axis::Features, result});
}

/// Q, K or V for all heads: projected and, if the layer says so, rotated.
SharedMatrix project(const Attention& attention, const std::string& name, const Linear& linear,
                     const StageId& inputId, const SharedMatrix& input, Trace* trace) {
    const bool isQuery = name == "q";
    const bool rotates = attention.rotation && name != "v";
    const SharedMatrix projected(apply(linear, input.view()));
    SharedMatrix result = projected;
    if (rotates) {
        Matrix turned = projected.view();
        apply(*attention.rotation, turned);
        result = SharedMatrix(std::move(turned));
    }
    if (trace == nullptr) {
        return result;
    }
    recordLinear(*trace, name, name, linear, inputId, projected);
    const int width = attention.headWidth();
    const Axis rows = isQuery ? Axis::Queries : Axis::Keys;
    for (int head = 0; head < attention.heads; ++head) {
        const int first = (isQuery ? head : attention.keyValueHeadOf(head)) * width;
        const StageId sliced{rotates ? name + "_unrotated" : name, head};
        trace->add({sliced, Slice{first}, {{name}}, rows, Axis::Features, projected.slice(first, width)});
        if (rotates) {
            trace->add({{name, head},
                        *attention.rotation,
                        {sliced},
                        rows,
                        Axis::Features,
                        result.slice(first, width)});
        }
    }
    return result;
}

void recordHeadOutputs(const Attention& attention, const SharedMatrix& concat, Trace& trace) {
    const int width = attention.headWidth();
    std::vector<StageId> outputs;
    for (int head = 0; head < attention.heads; ++head) {
        Stage stage{
            .id = {"output", head}, .operation = SwitchedOff{}, .values = concat.slice(head * width, width)};
        if (!attention.headsOff.contains(head)) {
            stage.operation = Product{};
            stage.inputs = {{"weights", head}, {"v", head}};
        }
        outputs.push_back(stage.id);
        trace.add(std::move(stage));
    }
    trace.add({{"concat"}, Concat{}, outputs, Axis::Queries, Axis::Features, concat});
}

} // namespace

Matrix attend(const Attention& attention, const SharedMatrix& x, const SharedMatrix& xKeyValue,
              const Observer& observer) {
    Trace* trace = observer.trace;
    const bool cross = !xKeyValue.empty();
    const SharedMatrix& source = cross ? xKeyValue : x;
    const StageId sourceId{cross ? "x_kv" : "x"};
    if (trace != nullptr && trace->find({"x"}) == nullptr) {
        trace->add({{"x"}, Given{}, {}, Axis::Queries, Axis::Features, x});
    }
    if (trace != nullptr && cross) {
        trace->add({sourceId, Given{}, {}, Axis::Keys, Axis::Features, source});
    }

    const SharedMatrix q = project(attention, "q", attention.query, {"x"}, x, trace);
    observer.job.throwIfStopped();
    const SharedMatrix k = project(attention, "k", attention.key, sourceId, source, trace);
    observer.job.throwIfStopped();
    const SharedMatrix v = project(attention, "v", attention.value, sourceId, source, trace);

    const int width = attention.headWidth();
    Matrix heads = Matrix::Zero(x.rows(), attention.heads * width);
    const bool worthThreads = attention.heads > 1 && heads.size() * source.rows() > (1 << 17);
#pragma omp parallel if (worthThreads)
    {
        Matrix weights(x.rows(), source.rows());
#pragma omp for schedule(dynamic)
        for (int head = 0; head < attention.heads; ++head) {
            if (observer.job.stop.stop_requested()) {
                continue;
            }
            const int shared = attention.keyValueHeadOf(head) * width;
            weigh(attention, head, q.slice(head * width, width).view(), k.slice(shared, width).view(),
                  weights, [](auto&&...) {});
            if (observer.onWeights) {
                observer.onWeights(head, weights);
            }
            if (!attention.headsOff.contains(head)) {
                multiply(weights, v.slice(shared, width).view(), Layout::Plain,
                         heads.middleCols(head * width, width));
            }
        }
    }
    observer.job.throwIfStopped();

    const SharedMatrix concat(std::move(heads));
    Matrix output = apply(attention.output, concat.view());
    if (trace != nullptr) {
        const SharedMatrix mask =
            attention.mask.empty() ? SharedMatrix(Matrix::Zero(x.rows(), source.rows())) : attention.mask;
        trace->add({{"mask"}, Given{}, {}, Axis::Queries, Axis::Keys, mask});
        recordHeadOutputs(attention, concat, *trace);
        recordLinear(*trace, "output", "o", attention.output, {"concat"}, SharedMatrix(output));
    }
    return output;
}

void traceHead(const Attention& attention, int head, Trace& trace) {
    const SharedMatrix q = trace.at({"q", head}).values;
    const SharedMatrix k = trace.at({"k", head}).values;
    if (!attention.scoreBias.empty()) {
        trace.add({{"bias", head}, Given{}, {}, Axis::Queries, Axis::Keys, attention.scoreBias[head]});
    }
    Matrix scores(q.rows(), k.rows());
    weigh(attention, head, q.view(), k.view(), scores,
          [&](const char* name, Operation operation, std::vector<StageId> inputs) {
              trace.add({{name, head},
                         std::move(operation),
                         std::move(inputs),
                         Axis::Queries,
                         Axis::Keys,
                         SharedMatrix(scores)});
          });
}

} // namespace miradas
