#include "core/analysis/why/methods.h"

#include "core/attention/stages.h"
#include "core/graph/interventions/replace.h"
#include "core/graph/interventions/zero.h"
#include "core/model/layer_run.h"

#include <ranges>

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

/// What a unit of each feature of the last `stream` adds to the measure, with the final norm's scale held.
Eigen::RowVectorXf directionOf(const Question& question, const std::optional<Norm>& norm,
                               const Eigen::RowVectorXf& stream) {
    Eigen::RowVectorXf direction = question.reader().table.widened().view() / question.reader().scale.divisor;
    if (norm) {
        const bool centred = norm->operation.centred;
        const float variance = (stream.array() - (centred ? stream.mean() : 0)).square().mean();
        direction = direction.cwiseProduct(norm->gain.view()) / std::sqrt(variance + norm->operation.epsilon);
        direction.array() -= centred ? direction.mean() : 0;
    }
    return direction;
}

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
    requireDirectPath(model, stack);
    Attribution shares{Matrix(model.layers(stack), model.heads(stack)),
                       std::vector<float>(model.layers(stack))};
    const std::vector<LayerPlace> places = layersOfTower(model, stack);
    Eigen::RowVectorXf direction;
    for (const LayerPlace place : places | std::views::reverse) {
        const Trace trace = traceOfLayer(asked, place, Reach::Block, job);
        const auto rowOf = [&](const StageId& stage) -> Eigen::RowVectorXf {
            return trace.at(stage).values.view().row(asked.position);
        };
        if (place == places.back()) {
            direction = directionOf(question, model.tower(stack).finalNorm, rowOf(stages::z));
        }
        const Block& block = model.blocks(place.stack)[place.layer];
        if (block.mlp) {
            shares.mlps[place.layer] = rowOf(stages::mlpOutput).dot(direction);
        }
        if (place.stack == stack) {
            // What each column of the concat adds to the measure, through its row of W_O.
            Eigen::RowVectorXf added = rowOf(stages::concat);
            Eigen::RowVectorXf weights(direction.size());
            for (int column = 0; column < added.size(); ++column) {
                block.attention.output.weight.widenRow(column, weights.data());
                added[column] *= weights.dot(direction);
            }
            shares.heads.row(place.layer) =
                added.reshaped(block.attention.valueWidth(), block.attention.heads).colwise().sum();
        }
    }
    shares.rest = question.measure() - shares.heads.sum();
    return shares;
}

Matrix ablation(const Question& question, Stack stack, const Job& job) {
    return sweep(question, stack, job,
                 [&](int) { return std::vector<Operation>(question.asked.model().heads(stack), Zero()); });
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
