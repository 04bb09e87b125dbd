#pragma once

#include "core/analysis/why/climb.h"

namespace miradas {

/// A probability without the scene's interventions, and with them.
struct Shift {
    std::string label;
    float before = 0;
    float after = 0;
};

/// The `count` answers that are most probable in either row of logits, in the order that they had before.
/// Those `wanted` are among them.
std::vector<Shift> shiftsOfAnswers(const Asked& before, const Matrix& after, int count,
                                   std::vector<int> wanted = {});

struct Shifts {
    Shift answer;
    std::vector<Shift> answers;
    Stretch stretch;
    /// Of the token that the text has for each; at the end, of the answer. A span has none.
    std::vector<Shift> positions;
};

/// Both runs read the tokens of the `intact` pass, even if the `changed` one translates in another way. The
/// question is put to the intact one.
Shifts shiftsOf(const Question& question, const Pass& intact, const Pass& changed, const Job& job);

/// The spans that lead in either prediction, half from each, in the earlier one's order.
std::vector<Shift> shiftsOfSpans(const Prediction& before, const Prediction& after, int count);

} // namespace miradas
