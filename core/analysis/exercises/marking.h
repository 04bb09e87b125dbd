#pragma once

#include "core/analysis/exercises/exercise.h"

namespace miradas {

struct Verdict {
    bool right = false;
    std::optional<Slip> slip; ///< The one that explains a wrong answer, if one does.
    int wrongCells = 0;       ///< Of a painted mask.
};

/// A number with a decimal point or comma, or a percentage; or a shape such as `3x4`, `3 × 4` or `(3, 4)`.
/// Absent if the text is not what the exercise asks for.
std::optional<Answer> readAnswer(const Exercise& exercise, std::string_view text);

/// Marks a written answer, or the place of a chosen option.
Verdict mark(const Exercise& exercise, const Answer& answer);

/// Marks the scene that the student has painted or edited.
Verdict mark(const Exercise& exercise, const Result& result);

} // namespace miradas
