#pragma once

#include "core/graph/trace.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

namespace miradas::test {

/// `expected` has stages by the names of `miradas trace`; "nan" marks the cells that must be NaN.
inline void expectStages(const Trace& trace, const nlohmann::json& expected) {
    ASSERT_FALSE(expected.empty());
    for (const auto& entry : expected.items()) {
        const auto stage =
            std::ranges::find(trace.stages(), entry.key(), [](const Stage& each) { return each.id.text(); });
        ASSERT_NE(stage, trace.stages().end()) << entry.key();
        constexpr float notANumber = -0.4321F;
        nlohmann::json rows = entry.value();
        for (nlohmann::json& row : rows) {
            std::replace(row.begin(), row.end(), nlohmann::json("nan"), nlohmann::json(notANumber));
        }
        const Matrix actual = stage->values.view().array().isNaN().select(notANumber, stage->values.view());
        EXPECT_LT(relativeError(actual, toMatrix(rows)), 2e-5) << entry.key();
    }
}

} // namespace miradas::test
