#include "core/analysis/why/methods.h"

#include "core/analysis/why/reading.h"
#include "core/attention/stages.h"
#include "core/graph/interventions/replace.h"
#include "core/graph/interventions/zero.h"

#include <utility>

namespace miradas {

/// A row of logits for each layer.
static SharedMatrix logitsAfterLayers(const Asked& asked, const Job& job) {
    const Model& model = asked.model();
    const Tower& tower = model.tower(answeringStack(model));
    const std::vector<KeptLayer>& layers = asked.pass.stacks.at(answeringStack(model)).layers;
    // A span's logits come from every token's row.
    const bool spans = model.answers() == Answers::Span;
    Matrix rows(layers.size(), spans ? asked.logits.cols() : model.width());
    for (int layer = 1; layer < rows.rows(); ++layer) {
        const KeptRows& input = layers[layer].input;
        rows.row(layer - 1) = spans
                                  ? asked.logitsOfOutput(withFinalNorm({job}, tower, {input.whole()}).values)
                                  : Matrix(input.row(asked.position).view());
    }
    rows.bottomRows(1) = spans ? asked.logits : Matrix(asked.stream.view());
    const SharedMatrix all(std::move(rows));
    return spans ? all : logitsOfRows({job}, *model.head, withFinalNorm({job}, tower, {all})).values.matrix();
}

std::vector<LensLayer> logitLens(const Question& question, int candidates, const Job& job) {
    const Asked& asked = question.asked;
    const Model& model = asked.model();
    const SharedMatrix logits = logitsAfterLayers(asked, job);
    std::vector<LensLayer> lens;
    for (int layer = 0; layer < logits.rows(); ++layer) {
        const Matrix row = logits.view().row(layer);
        const Matrix probabilities = probabilitiesOf(row, model.head->reading);
        lens.push_back({asked.candidates(row, candidates), probabilities(0, question.answer),
                        question.rival ? probabilities(0, *question.rival) : 0, question.measureIn(row)});
    }
    return lens;
}

Attribution attribution(const Question& question, Stack stack, const Job& job) {
    const Asked& asked = question.asked;
    const Model& model = asked.model();
    if (const std::optional<WhyProblem> obstacle = obstacleToDirectPath(model, stack)) {
        fail(*obstacle);
    }
    const DirectPath direct(*asked.loaded, asked.stream);
    Attribution shares{Matrix(model.layers(stack), model.heads(stack)),
                       std::vector<float>(model.layers(stack))};
    for (const LayerWrites& writes : pathOfToken(model, asked.pass, stack, asked.position, job)) {
        if (!writes.mlp.empty()) {
            shares.mlps[writes.place.layer] = direct.sharesOf(writes.mlp.view(), question)[0];
        }
        if (writes.place.stack == stack) {
            shares.heads.row(writes.place.layer) = direct.sharesOf(writes.heads, question);
        }
    }
    shares.rest = question.measure() - shares.heads.sum();
    return shares;
}

Sweep::Sweep(const Question& question, Stack stack, std::shared_ptr<const Asked> other)
    : m_stack(stack), m_other(std::move(other)),
      m_effects(Matrix::Zero(question.asked.model().layers(stack), question.asked.model().heads(stack))) {}

Sweep& Sweep::advance(const Question& question, const Job& job, std::optional<int> parts) {
    constexpr int mostRowsAtOnce = 1024;
    const Model& model = question.asked.model();
    const Activations& pass = question.asked.pass;
    const int heads = m_effects.cols();
    const int rows = std::max(queryCount(model, pass.input, answeringStack(model)), pass.encoded.rows());
    for (int part = 0; !finished() && part != parts; ++part) {
        job.report(static_cast<float>(m_done) / static_cast<float>(m_effects.size()));
        const int layer = static_cast<int>(m_effects.rows()) - 1 - m_done / heads;
        const int first = m_done % heads;
        const Trace other =
            m_other ? retrace(model, m_other->pass, m_stack, layer, {job.stop}).trace : Trace();
        std::vector<Interventions> copies;
        for (int head = first; head < std::min(heads, first + std::max(1, mostRowsAtOnce / rows)); ++head) {
            const StageId output = stages::headOutput(head);
            copies.push_back(
                {{m_stack, layer, {output, m_other ? Operation(Replace{other.at(output).values}) : Zero()}}});
        }
        for (const SharedMatrix& output : resume(model, pass, m_stack, layer, copies, {job.stop})) {
            m_effects(layer, m_done++ % heads) = question.measureOf(output) - question.measure();
        }
    }
    return *this;
}

std::shared_ptr<const Asked> askToPatchFrom(Scene scene, const Question& question, const Job& job,
                                            const Sources& sources) {
    const Asked& own = question.asked;
    if (scene.comparison.empty() || own.model().modality != Modality::Text) {
        fail(WhyProblem::NothingToPatchFrom);
    }
    scene.text = std::exchange(scene.comparison, {});
    PreparedInput other = readInput(scene, job, sources);
    if (own.tokens.size() != other.tokens.size()) {
        fail(WhyProblem::UnequalLengths, own.tokens.size(), barredLabels(own.tokens), other.tokens.size(),
             barredLabels(other.tokens));
    }
    other.input.targetIds = own.pass.input.targetIds;
    const ForwardOptions options{
        .job = {job.stop}, .interventions = other.interventions, .mapsOnly = true, .keepCache = true};
    return std::make_shared<const Asked>(own.loaded, other.tokens, forward(own.model(), other.input, options),
                                         own.position, job);
}

} // namespace miradas
