#include "core/analysis/labs/labs.h"

#include "core/analysis/evaluate.h"
#include "core/base/random.h"
#include "core/model/predict.h"
#include "core/scene/model_run.h"
#include "core/tensor/products.h"

#include <utility>

namespace miradas {
namespace {

SoftmaxStatistics statisticsOf(Matrix scores) {
    SoftmaxStatistics statistics{.spread =
                                     std::sqrt(scores.array().square().mean() - std::pow(scores.mean(), 2))};
    Softmax{}.apply(scores);
    for (int row = 0; row < scores.rows(); ++row) {
        const Eigen::VectorXd p = scores.row(row).cast<double>();
        statistics.entropy -=
            (p.array() * p.array().max(1e-30).log2()).sum() / static_cast<double>(scores.rows());
        statistics.gradient +=
            (Eigen::MatrixXd(p.asDiagonal()) - p * p.transpose()).norm() / static_cast<double>(scores.rows());
    }
    statistics.example.assign(scores.data(), scores.data() + scores.cols());
    return statistics;
}

/// Plain softmax attention with the layer's weights, whatever mistake or dropout the scene has.
Attention plainAttention(Attention attention) {
    attention.softmax = {};
    attention.weightFactors = nullptr;
    return attention;
}

/// Feeds `x` to the layer in steps, keeping the keys and values.
void fillFromCache(CacheRun& run, Attention attention, const SharedMatrix& x, int head, const Job& job) {
    const int count = x.rows();
    Matrix mask = selfMask({{MaskKind::Causal}}, count).view();
    if (attention.mask.rows() == count && attention.mask.columns() == count) {
        mask += attention.mask.view();
    }
    run.mask = attention.mask = SharedMatrix(std::move(mask));
    Trace trace;
    const Matrix full = attend({.job = job, .trace = &trace}, attention, x).view();
    run.queries = trace.at(stages::headQ(head)).values;

    KeyValueCache cache;
    Matrix weights = Matrix::Zero(count, count);
    for (int first = 0, end = run.prompt; end <= count; first = end++) {
        const auto keep = [&](int which, const MatrixView& rows) {
            if (which == head) {
                weights.block(first, 0, end - first, end) = rows;
            }
        };
        const Matrix output = attend({.job = job, .onWeights = keep}, forNewTokens(attention, first, end),
                                     x.rowsBetween(first, end), {}, &cache)
                                  .view();
        run.difference =
            std::max<double>(run.difference, largestMagnitude(output - full.middleRows(first, end - first)));
    }
    const int width = attention.headWidth();
    run.keys = cache.keys.slice(attention.keyValueHeadOf(head) * width, width);
    run.values = cache.values.slice(attention.keyValueHeadOf(head) * width, width);
    run.weights = SharedMatrix(std::move(weights));
}

} // namespace

std::vector<ScalingSample> sampleScaling(int draw) {
    constexpr int sentences = 6;
    std::vector<ScalingSample> samples;
    for (int width = 2; width <= 512; width *= 2) {
        Matrix scores(sentences * scalingLabKeys, scalingLabKeys);
        for (int sentence = 0; sentence < sentences; ++sentence) {
            Matrix vectors(2 * scalingLabKeys, width);
            Random(draw, "scaling", width * sentences + sentence)
                .fillGaussian({vectors.data(), static_cast<std::size_t>(vectors.size())}, 1);
            multiply(vectors.topRows(scalingLabKeys), vectors.bottomRows(scalingLabKeys), Layout::Transposed,
                     scores.middleRows(sentence * scalingLabKeys, scalingLabKeys));
        }
        samples.push_back({width, statisticsOf(scores), statisticsOf(scores / std::sqrt(width))});
    }
    return samples;
}

long long CacheRun::rowsProjected(int step, bool withCache) const {
    const long long length = prompt + step;
    return withCache ? length : (prompt + length) * (step + 1) / 2;
}

CacheRun runWithCache(const Result& result, const Context& context) {
    constexpr int mostNewTokens = 12;
    const Pass& pass = *result.pass;
    const bool generates = pass.model && pass.model->model.generates();
    CacheRun run{.tokens = generates ? pass.maps(Stack::Decoder).queries : result.maps().queries,
                 .generated = generates};
    TracedLayer layer = generates ? TracedLayer() : *result.layer;
    if (generates) {
        const Model& model = pass.model->model;
        PreparedInput input = prepareInput(result.scene, context.job, context.sources);
        if (model.topology == Topology::Decoder) {
            run.prompt = std::ssize(run.tokens);
            const Activations start =
                forward(model, input.input,
                        {.job = context.job, .interventions = input.interventions, .keepCache = true});
            std::ranges::copy(generate(model, start, mostNewTokens, context.job),
                              std::back_inserter(input.input.ids));
            input.input.ids.resize(std::min<std::size_t>(input.input.ids.size(), model.contextLimit));
            run.tokens = pass.model->tokenizer->tokensOf(
                std::vector<long long>(input.input.ids.begin(), input.input.ids.end()));
        }
        const Activations whole = forward(
            model, input.input, {.job = context.job, .interventions = input.interventions, .mapsOnly = true});
        layer = retrace(model, whole, Stack::Decoder,
                        std::min(result.focus.layer, model.layers(Stack::Decoder) - 1), context.job);
        run.generated = result.scene.target.empty() || model.topology == Topology::Decoder;
    } else if (result.focus.stack == Stack::Cross) { // The asking sentence, attending to itself.
        layer.attention.mask = {};
        layer.attention.scoreBias.clear();
    }
    run.prompt = std::max<int>(run.prompt, std::ssize(run.tokens) - mostNewTokens);
    fillFromCache(run, plainAttention(layer.attention), layer.trace.at(stages::x).values,
                  std::min(result.focus.head, layer.attention.heads - 1), context.job);
    return run;
}

int smallestTile(const Result& result) {
    constexpr int mostPerSide = 8;
    return static_cast<int>(std::max(result.maps().queries.size(), result.maps().keys.size()) + mostPerSide -
                            1) /
           mostPerSide;
}

FlashRun runFlash(const Result& result, int tileSide, int step) {
    const auto stage = [&](const HeadStage& kind) { return result.trace.at(kind(result.focus.head)); };
    const SharedMatrix q = stage(stages::headQ).values;
    const SharedMatrix k = stage(stages::headK).values;
    const SharedMatrix v = stage(stages::headV).values;
    Matrix added = result.trace.at(stages::mask).values.view();
    if (!result.attention.scoreBias.empty()) {
        added += stage(stages::bias).values.view();
    }
    FlashRun run{.tileSide = std::clamp(tileSide, smallestTile(result), std::max(q.rows(), k.rows()))};
    run.after = {Matrix::Constant(q.rows(), 1, blocked), Matrix::Zero(q.rows(), 1),
                 Matrix::Zero(q.rows(), v.columns())};
    const auto keep = [&](const Tile& tile, const RunningSoftmax& state) {
        if (run.tiles++ <= step) {
            run.tile = tile;
            run.before = std::exchange(run.after, state);
        }
    };
    run.output = SharedMatrix(
        attendTiled(q.view(), k.view(), v.view(), result.attention, SharedMatrix(added), run.tileSide, keep));
    Matrix plain = stage(stages::masked).values.view();
    Softmax{}.apply(plain);
    run.difference = largestMagnitude(multiply(plain, v.view()) - run.output.view());
    run.scores = plain.size();
    run.plainNumbers = plain.size() + run.output.view().size();
    run.tiledNumbers =
        1LL * std::min(run.tileSide, q.rows()) * (std::min(run.tileSide, k.rows()) + 2 + v.columns());
    return run;
}

LayerSizes sizesOfPreset(const Result& result, int preset) {
    if (preset < std::ssize(costPresets) || !result.pass->traces()) {
        return costPresets.at(preset % costPresets.size());
    }
    return {{},
            result.attention.output.outputs(),
            result.attention.heads,
            static_cast<int>(result.maps().keys.size()),
            result.attention.headWidth()};
}

LabResult runLab(const Result& result, const LabView& view, const Context& context) {
    const Result* previous = context.previous;
    const LabResult* earlier =
        previous != nullptr && previous->lab && previous->pass == result.pass &&
                previous->focus == result.focus && previous->lab->view.lab == view.lab &&
                previous->lab->view.draw == view.draw && previous->lab->view.preset == view.preset
            ? previous->lab.get()
            : nullptr;
    const bool hasSteps = result.pass->traces();
    LabResult lab{view};
    lab.view.length = std::clamp(view.length, 1, maxCostLength);
    if (view.lab == Lab::Scaling) {
        lab.scaling = earlier != nullptr ? earlier->scaling : sampleScaling(view.draw);
        lab.steps = 4;
    } else if (view.lab == Lab::Cache && hasSteps) {
        lab.cache = earlier != nullptr ? earlier->cache : runWithCache(result, context);
        lab.steps = lab.cache->steps();
    } else if (view.lab == Lab::Flash && hasSteps) {
        lab.flash = runFlash(result, view.tile, view.step);
        lab.steps = lab.flash->tiles + 1;
    } else if (view.lab == Lab::Cost) {
        lab.steps = 5;
        lab.measurement = earlier != nullptr ? earlier->measurement : std::nullopt;
        if (!lab.measurement && view.draw > 0 && view.step >= lab.steps - 1) {
            lab.measurement = measureCost(sizesOfPreset(result, view.preset), context.job);
        }
    }
    lab.view.step = std::clamp(view.step, 0, lab.steps - 1);
    return lab;
}

} // namespace miradas
