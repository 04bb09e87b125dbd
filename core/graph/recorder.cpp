#include "core/graph/recorder.h"

#include "core/graph/ops/paste.h"
#include "core/graph/ops/product.h"
#include "core/graph/ops/slice.h"

namespace miradas {
namespace {

bool isAt(const Intervention& intervention, Site site) {
    return site.kind != nullptr && intervention.stage.head == site.head &&
           intervention.stage.name == site.kind->name;
}

Node computeNode(const Recorder& record, const Operation& operation, const std::vector<Node>& inputs,
                 const SharedMatrix& reused = {}) {
    record.job.throwIfStopped();
    std::vector<StageValues> values(inputs.size());
    std::ranges::transform(inputs, values.begin(), &Node::values);
    if (!reused.empty()) {
        values[0] = values[0].matrix().rowsBetween(reused.rows(), values[0].rows());
    }
    const SharedMatrix computed = operation.compute(values);
    Node result{reused.empty() ? computed : stacked(reused, computed)};
    if (record.tape != nullptr) {
        std::vector<int> places(inputs.size());
        std::ranges::transform(inputs, places.begin(), &Node::place);
        result.place = record.tape->note(operation, std::move(values), std::move(places), result.values);
    }
    return result;
}

/// `node` after the interventions on `site`, which has those columns of it.
Node intervened(const Recorder& record, Site site, Node node, int firstColumn, int columns) {
    for (const Intervention& intervention : record.interventions) {
        if (!isAt(intervention, site)) {
            continue;
        }
        const int rows = node.values.rows() / record.copies;
        const bool onAll = intervention.copy == Intervention::everyCopy;
        for (int copy = onAll ? 0 : intervention.copy; copy < (onAll ? record.copies : intervention.copy + 1);
             ++copy) {
            const Node part = computeNode(record, Slice{firstColumn, columns, copy * rows, rows}, {node});
            node = computeNode(record, Paste{copy * rows, firstColumn},
                               {node, computeNode(record, intervention.change, {part})});
        }
    }
    return node;
}

void keepStage(const Recorder& record, Site site, StageValues values, const Origin& origin) {
    Stage stage(site, std::move(values), origin.operation, {origin.inputs.begin(), origin.inputs.end()});
    for (const Intervention& intervention : record.interventions) {
        stage.intervention = isAt(intervention, site) ? intervention.change : stage.intervention;
    }
    record.trace->add(std::move(stage));
}

} // namespace

Node Recorder::given(Site site, StageValues values) const {
    const int place = tape != nullptr ? tape->noteGiven(values) : Tape::constant;
    Node node{std::move(values), site, place};
    for (const Intervention& intervention : interventions) {
        if (isAt(intervention, site) && intervention.copy != Intervention::everyCopy) {
            throw std::invalid_argument("All copies share " + intervention.stage.text());
        }
        node = isAt(intervention, site) ? computeNode(*this, intervention.change, {node}) : node;
    }
    if (trace != nullptr && site.kind != nullptr) {
        keepStage(*this, site, node.values, {Given()});
    }
    node.site = site;
    return node;
}

Node Recorder::adopt(Site site, Node node) const {
    return settle(site, std::move(node), [] { return Origin{Given()}; });
}

Node Recorder::operator()(Site site, const Operation& operation, const std::vector<Node>& inputs) const {
    const SharedMatrix reused =
        earlier != nullptr && operation.is<Product>() ? reusedRowsOf(site) : SharedMatrix();
    return settle(site, computeNode(*this, operation, inputs, reused), [&] {
        Origin origin{operation};
        std::ranges::transform(inputs, std::back_inserter(origin.inputs), &Node::site);
        return origin;
    });
}

Node Recorder::settle(Site site, Node node, const std::function<Origin()>& origin) const {
    const int columns = node.values.columns();
    node = intervened(*this, site, std::move(node), 0, columns);
    if (trace != nullptr && site.kind != nullptr) {
        keepStage(*this, site, node.values, origin());
    }
    node.site = site;
    return node;
}

Node Recorder::settleHeads(const HeadStage& kind, Node all, HeadSplit split,
                           const std::function<Origin(int)>& origin) const {
    for (int head = 0; !interventions.empty() && head < split.heads; ++head) {
        all = intervened(*this, kind(head), std::move(all), split.firstColumn(head), split.width);
    }
    for (int head = 0; trace != nullptr && head < split.heads; ++head) {
        keepStage(*this, kind(head), all.values.matrix().slice(split.firstColumn(head), split.width),
                  origin(head));
    }
    all.site = {&kind};
    return all;
}

bool Recorder::settleInPlace(Site site, MatrixSpan values, int copy,
                             const std::function<Origin()>& origin) const {
    bool changed = false;
    for (const Intervention& intervention : interventions) {
        if (isAt(intervention, site) &&
            (intervention.copy == copy || intervention.copy == Intervention::everyCopy)) {
            values = intervention.change.compute(std::array{StageValues(SharedMatrix(values))}).view();
            changed = true;
        }
    }
    if (trace != nullptr) {
        keepStage(*this, site, SharedMatrix(values), origin());
    }
    return changed;
}

bool Recorder::intervenesOn(Site site) const {
    return std::ranges::any_of(interventions, [&](const Intervention& each) { return isAt(each, site); });
}

SharedMatrix Recorder::reusedRowsOf(Site site) const {
    // Gradients and watchers need every row to be computed, and an intervention must not act twice.
    const bool may = earlier != nullptr && tape == nullptr && !onWeights && !intervenesOn(site);
    const Stage* stage = may ? earlier->find(site) : nullptr;
    return stage != nullptr ? stage->values.matrix().rowsBetween(0, reusedRows) : SharedMatrix();
}

} // namespace miradas
