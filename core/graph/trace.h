#pragma once

#include "core/graph/stage.h"

#include <map>
#include <vector>

namespace miradas {

/// The named stages of one attention layer, in the order they were computed. Copies share the numbers.
class Trace {
public:
    /// Appends a stage, or replaces the one that has the same id.
    void add(Stage stage);

    const std::vector<Stage>& stages() const { return m_stages; }
    /// Null when there is no such stage.
    const Stage* find(const StageId& id) const;
    /// The stage must exist.
    const Stage& at(const StageId& id) const { return m_stages[m_index.at(id)]; }
    bool contains(const Cell& cell) const;
    float value(const Cell& cell) const { return at(cell.stage).values(cell.row, cell.column); }

private:
    std::vector<Stage> m_stages;
    std::map<StageId, std::size_t> m_index;
};

} // namespace miradas
