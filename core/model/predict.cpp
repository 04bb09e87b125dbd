#include "core/model/predict.h"

#include "core/graph/ops/product.h"
#include "core/model/sampling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace miradas {

Matrix logitsOf(const Model& model, const Activations& pass, std::optional<int> position, const Job& job) {
    if (!model.head) {
        fail(ModelProblem::NoPredictionHead);
    }
    const SharedMatrix output = lastOutput(model, pass, job);
    const int row = position.value_or(model.generates() ? output.rows() - 1 : 0);
    if (row < 0 || row >= output.rows()) {
        throw std::out_of_range("There is no token at that position");
    }
    if (model.readTables) {
        model.readTables({});
    }
    return logitsOfRows({job}, *model.head, {output.rowsBetween(row, row + 1)}).values.view();
}

Node rowsForTable(const Recorder& record, const PredictionHead& head, Node rows) {
    if (const auto& transform = head.transform) {
        rows = record({}, transform->activation, {project(record, {}, transform->linear, rows)});
        rows = transform->norm ? normalize(record, {}, *transform->norm, rows) : rows;
    }
    return record({}, head.scale, {rows});
}

Node logitsOfRows(const Recorder& record, const PredictionHead& head, const Node& rows) {
    const Node logits =
        record({}, Product{Layout::Transposed},
               withParameters(record, {}, rowsForTable(record, head, rows), head.table, head.bias));
    return head.cap ? record({}, *head.cap, {logits}) : logits;
}

Matrix probabilitiesOf(Matrix logits, PredictionHead::Reading reading) {
    if (reading == PredictionHead::Reading::Amounts) {
        fail(ModelProblem::UnsupportedOption, "problem_type", "\"regression\"");
    }
    if (reading == PredictionHead::Reading::Independent) {
        return logits.array().logistic();
    }
    Softmax{}.apply(logits);
    return logits;
}

std::vector<int> rankedIds(const MatrixView& logits, int count) {
    // A damaged checkpoint can give NaN, which has no place in an order.
    std::vector<std::pair<float, int>> keys(logits.cols());
    for (int id = 0; id < logits.cols(); ++id) {
        keys[id] = {std::isnan(logits(0, id)) ? -blocked : -logits(0, id), id};
    }
    std::vector<int> ids(std::clamp<int>(count, 0, logits.cols()));
    ids.size() == keys.size() ? std::ranges::sort(keys)
                              : std::ranges::partial_sort(keys, keys.begin() + std::ssize(ids));
    std::ranges::transform(std::span(keys).first(ids.size()), ids.begin(), &std::pair<float, int>::second);
    return ids;
}

std::vector<Guess> topGuesses(const Matrix& logits, int count, PredictionHead::Reading reading) {
    const Matrix probabilities = probabilitiesOf(logits, reading);
    std::vector<Guess> guesses;
    std::ranges::transform(rankedIds(logits, count), std::back_inserter(guesses),
                           [&](int id) { return Guess{id, probabilities(0, id)}; });
    return guesses;
}

Matrix writableLogits(const Model& model, std::span<const int> text, Matrix logits) {
    const bool begins = !model.prompt.empty() && text.back() == model.prompt.back();
    for (const std::vector<int>& ids :
         {model.unwritten, begins ? model.unwrittenFirst : std::vector<int>()}) {
        for (const int id : ids) {
            if (id >= 0 && id < logits.cols()) {
                logits(0, id) = blocked;
            }
        }
    }
    return logits;
}

std::vector<int> generate(const Model& model, const Activations& pass, int limit, const Job& job,
                          const Sampling& sampling) {
    if (!model.generates()) {
        fail(ModelProblem::NoPredictionHead);
    }
    const ForwardOptions options{.job = {job.stop}, .interventions = pass.interventions, .keepCache = true};
    ModelInput input = pass.input;
    std::vector<int>& text = model.topology == Topology::Decoder ? input.ids : input.targetIds;
    limit = std::min<int>(limit, model.contextLimit - std::ssize(text));
    std::vector<int> added;
    Activations current = pass;
    current.output = lastOutput(model, pass, job);
    while (std::ssize(added) < limit) {
        job.report(static_cast<float>(added.size()) / static_cast<float>(limit));
        if (!added.empty()) {
            current = extend(model, current, input, options);
        }
        added.push_back(drawToken(writableLogits(model, text, logitsOf(model, current)), sampling,
                                  static_cast<int>(text.size())));
        if (std::ranges::count(model.endIds, added.back()) > 0) {
            break;
        }
        text.push_back(added.back());
    }
    return added;
}

} // namespace miradas
