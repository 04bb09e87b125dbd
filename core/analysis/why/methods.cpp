#include "core/analysis/why/methods.h"

#include "core/analysis/contributions.h"
#include "core/attention/stages.h"
#include "core/graph/interventions/replace.h"
#include "core/graph/interventions/zero.h"
#include "core/model/layer_run.h"

namespace miradas {
namespace {

Trace traceOfLayer(const Asked& asked, LayerPlace place, Reach reach, const Job& job) {
    return retrace(asked.model(), asked.pass, place.stack, place.layer, {job.stop}, reach).trace;
}

bool addsAsItIs(const Branch& branch) {
    return !branch.afterSum && !branch.afterBranch && branch.scale.empty();
}

void requireDirectPath(const Model& model, Stack stack) {
    if (stack == Stack::Encoder && model.topology == Topology::EncoderDecoder) {
        fail(WhyProblem::NoDirectPath);
    }
    for (const LayerPlace place : layersOfTower(model, stack)) {
        const Block& block = model.blocks(place.stack)[place.layer];
        if (!addsAsItIs(*block.branch) || (block.mlp && !addsAsItIs(block.mlp->branch)) ||
            model.head->transform) {
            fail(WhyProblem::NormAfterHeads);
        }
    }
}

/// The final norm without its bias, and with its scale held at what it is in this pass. That is linear.
struct HeldNorm {
    Eigen::RowVectorXf gains;
    bool centred = false;

    HeldNorm(const Asked& asked, Stack stack, const Job& job)
        : gains(Eigen::RowVectorXf::Ones(asked.model().width())) {
        requireDirectPath(asked.model(), stack);
        if (const std::optional<Norm>& norm = asked.model().tower(stack).finalNorm) {
            const Trace last =
                traceOfLayer(asked, layersOfTower(asked.model(), stack).back(), Reach::Block, job);
            centred = norm->operation.centred;
            const float variance =
                lessMean(last.at(stages::z).values.view().row(asked.position)).array().square().mean();
            gains = norm->gain.view() / std::sqrt(variance + norm->operation.epsilon);
        }
    }

    Eigen::RowVectorXf lessMean(const Eigen::RowVectorXf& row) const {
        return row.array() - (centred ? row.mean() : 0);
    }
};

/// The change of the measure under each head's `change`. Only the layers from that head's on are run again,
/// and for several heads at once.
Matrix sweep(const Question& question, Stack stack, const Job& job,
             const std::function<std::vector<Operation>(int layer)>& changesIn) {
    constexpr int mostRowsAtOnce = 1024;
    const Model& model = question.asked.model();
    const Activations& pass = question.asked.pass;
    const int rows = std::max(pass.output.rows(), pass.encoded.rows());
    const int atOnce = std::max(1, mostRowsAtOnce / rows);
    const float before = question.measure();
    Matrix effects(model.layers(stack), model.heads(stack));
    for (int layer = 0; layer < effects.rows(); ++layer) {
        const std::vector<Operation> changes = changesIn(layer);
        for (int first = 0; first < effects.cols(); first += atOnce) {
            job.report(static_cast<float>(layer * effects.cols() + first) /
                       static_cast<float>(effects.size()));
            std::vector<Interventions> copies;
            for (int head = first; head < std::min<int>(first + atOnce, effects.cols()); ++head) {
                copies.push_back({{stack, layer, {stages::headOutput(head), changes[head]}}});
            }
            int head = first;
            for (const SharedMatrix& output : resume(model, pass, stack, layer, copies, {job.stop})) {
                effects(layer, head++) = question.measureOf(output) - before;
            }
        }
    }
    return effects;
}

} // namespace

std::vector<LensLayer> logitLens(const Question& question, int candidates, const Job& job) {
    const Asked& asked = question.asked;
    const Model& model = asked.model();
    const Stack stack = model.generates() ? Stack::Decoder : Stack::Encoder;
    const std::vector<KeptLayer>& layers = asked.pass.stacks.at(stack).layers;
    const auto rowOf = [&](const SharedMatrix& all) {
        return all.rowsBetween(asked.position, asked.position + 1);
    };
    Matrix states(layers.size(), model.width());
    for (int layer = 1; layer < states.rows(); ++layer) {
        states.row(layer - 1) =
            withFinalNorm({job}, model.tower(stack), {rowOf(layers[layer].input.whole())}).values.view();
    }
    states.bottomRows(1) = rowOf(asked.pass.output).view();
    const Node read{SharedMatrix(std::move(states))};
    const SharedMatrix logits = logitsOfRows({job}, *model.head, read).values;
    const SharedMatrix measures = logitsOfRows({job}, question.reader(), read).values;
    std::vector<LensLayer> lens;
    for (int layer = 0; layer < logits.rows(); ++layer) {
        const Matrix row = logits.view().row(layer);
        lens.push_back({asked.candidates(row, candidates),
                        probabilitiesOf(row, model.head->reading)(0, question.answer), measures(layer, 0)});
    }
    return lens;
}

Attribution attribution(const Question& question, Stack stack, const Job& job) {
    const Asked& asked = question.asked;
    const Model& model = asked.model();
    const HeldNorm norm(asked, stack, job);
    // What a unit of each feature of the residual stream adds to the measure.
    const Eigen::RowVectorXf direction =
        norm.lessMean(question.reader().table.widened().view().cwiseProduct(norm.gains)) /
        question.reader().scale.divisor;
    Attribution shares{Matrix(model.layers(stack), model.heads(stack)),
                       std::vector<float>(model.layers(stack))};
    for (const LayerPlace place : layersOfTower(model, stack)) {
        const Trace trace = traceOfLayer(asked, place, Reach::Block, job);
        if (const Stage* mlp = trace.find(stages::mlpOutput)) {
            shares.mlps[place.layer] = mlp->values.view().row(asked.position).dot(direction);
        }
        if (place.stack == stack) {
            shares.heads.row(place.layer) = direction * writtenByHeads(trace, asked.position).transpose();
        }
    }
    shares.rest = question.measure() - shares.heads.sum();
    return shares;
}

Matrix writtenLogits(const Question& question, Stack stack, const Trace& layer, int head, const Job& job) {
    const Asked& asked = question.asked;
    const HeldNorm norm(asked, stack, job);
    const Matrix written =
        norm.lessMean(writtenByHeads(layer, asked.position).row(head)).cwiseProduct(norm.gains);
    PredictionHead unbiased = *asked.model().head;
    unbiased.bias = {};
    const SharedMatrix logits = logitsOfRows({job}, unbiased, {SharedMatrix(written)}).values;
    return logits.view().array() - logits.view().mean();
}

Matrix ablation(const Question& question, Stack stack, const Job& job) {
    return sweep(question, stack, job,
                 [&](int) { return std::vector<Operation>(question.asked.model().heads(stack), Zero()); });
}

Asked askToPatchFrom(Scene scene, const Question& question, const Job& job, const Sources& sources) {
    if (scene.comparison.empty() || question.asked.model().image) {
        fail(WhyProblem::NothingToPatchFrom);
    }
    scene.text = std::exchange(scene.comparison, {});
    return ask(scene, job, sources);
}

Matrix patching(const Question& question, const Asked& other, Stack stack, const Job& job) {
    const Tokens& own = question.asked.tokens;
    if (own.size() != other.tokens.size()) {
        fail(WhyProblem::UnequalLengths, own.size(), barredLabels(own), other.tokens.size(),
             barredLabels(other.tokens));
    }
    return sweep(question, stack, job, [&](int layer) {
        const Trace trace = traceOfLayer(other, {stack, layer}, Reach::Attention, job);
        std::vector<Operation> changes;
        changes.reserve(other.model().heads(stack));
        for (int head = 0; head < other.model().heads(stack); ++head) {
            changes.emplace_back(Replace{trace.at(stages::headOutput(head)).values});
        }
        return changes;
    });
}

} // namespace miradas
