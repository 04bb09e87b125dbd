#pragma once

#include "core/graph/ops/given.h"

namespace miradas {

struct Stage {
    StageId id;
    const StageKind* kind;
    Operation operation;
    std::vector<StageId> inputs;
    StageValues values;
    /// What was done to the operation's result, which `values` then no longer is.
    std::optional<Operation> intervention;

    Stage(Site site, StageValues numbers, Operation how = Given(), std::vector<StageId> from = {})
        : id(site), kind(site.kind), operation(std::move(how)), inputs(std::move(from)),
          values(std::move(numbers)) {}

    Axis rows() const { return kind->rows; }
    Axis columns() const { return kind->columns; }
};

} // namespace miradas
