#include "core/graph/tape.h"

#include "core/graph/ops/add.h"

namespace miradas {

void Gradients::track(const Matrix& parameter) {
    m_byAddress[parameter.data()] = Matrix::Zero(parameter.rows(), parameter.cols());
}

std::optional<MatrixSpan> Gradients::find(const SharedMatrix& block) {
    const auto later = m_byAddress.upper_bound(block.row(0));
    if (later == m_byAddress.begin()) {
        return std::nullopt;
    }
    auto& [start, whole] = *std::prev(later);
    if (!std::less()(block.row(0), start + whole.size())) {
        return std::nullopt;
    }
    const Eigen::Index offset = block.row(0) - start;
    return whole.block(offset / whole.cols(), offset % whole.cols(), block.rows(), block.columns());
}

class Tape::EntryFlow : public Flow {
public:
    EntryFlow(std::deque<Entry>& entries, const Entry& entry) : m_entries(entries), m_places(entry.places) {
        inputs = entry.inputs;
        result = entry.result;
    }

    bool wants(int input) const override { return m_places[input] != constant; }

    void pass(int input, Matrix gradient) override {
        if (!wants(input)) {
            return;
        }
        if (Entry& entry = m_entries[m_places[input]]; !entry.parameter && entry.gradient.size() == 0) {
            entry.gradient = std::move(gradient);
        } else {
            addTo(sumOf(input), gradient);
        }
    }

    MatrixSpan sumOf(int input) override {
        Entry& entry = m_entries[m_places[input]];
        if (!entry.parameter && entry.gradient.size() == 0) {
            entry.gradient.setZero(inputs[input].rows(), inputs[input].columns());
        }
        return entry.parameter ? *entry.parameter : MatrixSpan(entry.gradient);
    }

private:
    std::deque<Entry>& m_entries;
    const std::vector<int>& m_places;
};

int Tape::noteGiven(const StageValues& values) {
    std::optional<MatrixSpan> parameter = values.stored().isPlain() ? m_gradients.find(values) : std::nullopt;
    if (!parameter) {
        return constant;
    }
    m_entries.push_back({.parameter = parameter});
    return static_cast<int>(m_entries.size()) - 1;
}

int Tape::note(const Operation& operation, std::vector<StageValues> inputs, std::vector<int> places,
               const SharedMatrix& result) {
    if (std::ranges::count(places, constant) == std::ssize(places)) {
        return constant;
    }
    m_entries.push_back({{}, operation, std::move(inputs), std::move(places), result});
    return static_cast<int>(m_entries.size()) - 1;
}

void Tape::runBackwards(int place, Matrix gradient) {
    m_entries.at(place).gradient = std::move(gradient);
    for (; !m_entries.empty(); m_entries.pop_back()) {
        if (Entry& entry = m_entries.back(); entry.operation && entry.gradient.size() > 0) {
            EntryFlow flow(m_entries, entry);
            entry.operation->backward(flow, std::move(entry.gradient));
        }
    }
}

} // namespace miradas
