#include "core/graph/trace.h"

namespace miradas {

void Trace::add(Stage stage) {
    stage.values.measure();
    const auto [entry, isNew] = m_index.try_emplace(stage.id, m_stages.size());
    if (isNew) {
        m_stages.push_back(std::move(stage));
    } else {
        m_stages[entry->second] = std::move(stage);
    }
}

const Stage* Trace::find(const StageId& id) const {
    const auto entry = m_index.find(id);
    return entry == m_index.end() ? nullptr : &m_stages[entry->second];
}

bool Trace::contains(const Cell& cell) const {
    const Stage* stage = find(cell.stage);
    return stage != nullptr && cell.row >= 0 && cell.row < stage->values.rows() && cell.column >= 0 &&
           cell.column < stage->values.columns();
}

} // namespace miradas
