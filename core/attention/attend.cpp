#include "core/attention/attend.h"

#include "core/attention/tape.h"

#include <algorithm>

namespace miradas {
namespace {

/// Called with a stage's name, its operation and its inputs, each time that the scores change.
using OnStage = std::function<void(const char*, Operation, std::vector<StageId>)>;

/// One head's weights, softmax(Q·Kᵀ ÷ √d_k + bias + mask), computed in place in `scores`, for the queries
/// from `firstQuery` on. `onStage` may be empty.
void weigh(const Attention& attention, int head, int firstQuery, const MatrixView& q, const MatrixView& k,
           const MatrixSpan& scores, const OnStage& onStage) {
    const auto reached = [&](const char* name, const auto& operation, auto... inputs) {
        if (onStage) {
            onStage(name, operation, {StageId{inputs, head}...});
        }
    };
    multiply(q, k, Layout::Transposed, scores);
    reached("scores", Product{Layout::Transposed}, "q", "k");

    const Scale scale = attention.scale();
    apply(scale, scores);
    reached("scaled", scale, "scores");

    if (!attention.scoreBias.empty()) {
        add(attention.scoreBias[head].view().block(firstQuery, 0, q.rows(), k.rows()), scores);
    }
    if (!attention.mask.empty()) {
        add(attention.mask.view().block(firstQuery, 0, q.rows(), k.rows()), scores);
    }
    if (onStage && attention.scoreBias.empty()) {
        onStage("masked", Add{}, {{"scaled", head}, {"mask"}});
    } else if (onStage) {
        onStage("masked", Add{}, {{"scaled", head}, {"bias", head}, {"mask"}});
    }

    apply(attention.softmax, scores);
    reached(attention.weightFactors ? "softmax" : "weights", attention.softmax, "masked");
    if (attention.weightFactors) {
        multiplyCells(attention.weightFactors(head).view(), scores);
        reached("weights", Multiply{}, "softmax", "factors");
    }
}

/// The leading rows of a stage that need not be computed again; there may be none.
SharedMatrix reusedRowsOf(const std::string& name, const Observer& observer) {
    const Stage* stage = observer.earlier != nullptr ? observer.earlier->find({name}) : nullptr;
    return stage != nullptr ? stage->values.rowsBetween(0, observer.reusedRows) : SharedMatrix();
}

/// Q, K or V for all heads: projected and, if the layer says so, rotated.
SharedMatrix project(const Attention& attention, const std::string& name, const Linear& linear,
                     const StageId& inputId, const SharedMatrix& input, const Observer& observer) {
    Trace* trace = observer.trace;
    const bool isQuery = name == "q";
    const bool rotates = attention.rotation && name != "v";
    Matrix values = applyLinear(name, linear, input, observer);
    SharedMatrix projected;
    if (rotates) {
        projected = trace != nullptr ? SharedMatrix(values) : SharedMatrix();
        apply(*attention.rotation, values, observer.tape);
    }
    SharedMatrix result(std::move(values));
    if (trace == nullptr) {
        return result;
    }
    projected = rotates ? projected : result;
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

/// Queries that are weighed together while their scores are in the processor's cache, without the last keys
/// if the mask blocks those for all of them.
std::vector<Band> bandsOf(const Attention& attention, int firstQuery, int queries, int keys) {
    if (attention.weightFactors || attention.softmax.alongColumns || attention.softmax.naive) {
        return {{0, queries, 0, keys}};
    }
    const SharedMatrix& mask = attention.mask;
    constexpr int height = 64;
    std::vector<Band> bands;
    for (int first = firstQuery; first < queries; first += height) {
        Band band{first, std::min(height, queries - first), 0, mask.empty() ? keys : 0};
        for (int query = first + band.queries - 1; query >= first; --query) {
            int end = keys;
            while (end > band.keys && mask(query, end - 1) == blocked) {
                --end;
            }
            band.keys = end;
        }
        bands.push_back(band);
    }
    return bands;
}

/// Every head's weights times its values, side by side.
Matrix mixValues(const Attention& attention, const SharedMatrix& q, const KeyValueCache& seen,
                 const Observer& observer) {
    const int width = attention.headWidth();
    const bool batch = !attention.sentences.empty();
    const SharedMatrix reused = reusedRowsOf("concat", observer);
    const std::vector<Band> bands =
        batch ? attention.sentences : bandsOf(attention, reused.rows(), q.rows(), seen.keys.rows());
    const int keys = batch ? std::ranges::max(bands, {}, &Band::keys).keys : seen.keys.rows();
    std::vector<Matrix> kept(observer.tape != nullptr ? attention.heads : 0);
    Matrix heads(q.rows(), q.columns());
    heads.topLeftCorner(reused.rows(), reused.columns()) = reused.view();
    const bool worthThreads = attention.heads > 1 && heads.size() * keys > (1 << 16);
#pragma omp parallel if (worthThreads)
    {
        Matrix weights(q.rows(), keys);
        for (const Band& band : bands) {
            weights.block(band.first, band.keys, band.queries, keys - band.keys).setZero();
        }
#pragma omp for schedule(dynamic)
        for (int head = 0; head < attention.heads; ++head) {
            if (observer.job.stop.stop_requested()) {
                continue;
            }
            const int shared = attention.keyValueHeadOf(head) * width;
            const bool mixes = !observer.weightsOnly && !attention.headsOff.contains(head);
            for (const Band& band : bands) {
                auto scores = weights.block(band.first, 0, band.queries, band.keys);
                auto output = heads.block(band.first, head * width, band.queries, width);
                if (band.keys > 0) {
                    weigh(attention, head, batch ? 0 : band.first,
                          q.view().block(band.first, head * width, band.queries, width),
                          seen.keys.view().block(band.firstKey, shared, band.keys, width), scores, {});
                }
                if (band.keys > 0 && mixes) {
                    multiply(scores, seen.values.view().block(band.firstKey, shared, band.keys, width),
                             Layout::Plain, output);
                } else {
                    output.setZero();
                }
            }
            if (observer.onWeights) {
                observer.onWeights(head, weights);
            }
            if (!kept.empty()) {
                kept[head] = weights;
            }
        }
    }
    observer.job.throwIfStopped();
    if (observer.tape != nullptr) {
        recordMix(*observer.tape, attention, bands, q, seen, std::move(kept), heads);
    }
    return heads;
}

} // namespace

Matrix applyLinear(const std::string& name, const Linear& linear, const SharedMatrix& input,
                   const Observer& observer) {
    const SharedMatrix reused = reusedRowsOf(name, observer);
    if (reused.empty()) {
        return apply(linear, input, observer.tape);
    }
    Matrix result(input.rows(), reused.columns());
    result << reused.view(), apply(linear, input.rowsBetween(reused.rows(), input.rows()), nullptr);
    return result;
}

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

    const SharedMatrix q = project(attention, "q", attention.query, {"x"}, x, observer);
    KeyValueCache seen = observer.cache != nullptr ? *observer.cache : KeyValueCache();
    if (!cross || seen.keys.empty()) {
        observer.job.throwIfStopped();
        seen.keys = stacked(seen.keys, project(attention, "k", attention.key, sourceId, source, observer));
        observer.job.throwIfStopped();
        if (!observer.weightsOnly || observer.cache != nullptr) {
            seen.values =
                stacked(seen.values, project(attention, "v", attention.value, sourceId, source, observer));
        }
    }
    if (observer.cache != nullptr) {
        *observer.cache = seen;
    }

    const SharedMatrix concat(mixValues(attention, q, seen, observer));
    if (observer.weightsOnly) {
        return {};
    }
    Matrix output = applyLinear("output", attention.output, concat, observer);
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
    if (attention.weightFactors) {
        trace.add({{"factors", head}, Given{}, {}, Axis::Queries, Axis::Keys, attention.weightFactors(head)});
    }
    Matrix scores(q.rows(), k.rows());
    weigh(attention, head, 0, q.view(), k.view(), scores,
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
