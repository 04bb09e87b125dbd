#pragma once

#include "core/scene/names.h"
#include "ui/figures/lessons/handout_pages.h"
#include "ui/state/lessons/lesson.h"

namespace miradas {

inline constexpr int maxVariants = 50;

template <>
inline constexpr auto namesOf<Paper> = spelled("a4", "letter");

struct WorksheetOptions {
    Paper paper = Paper::A4;
    int variants = 1;
    std::uint64_t seed = 1; ///< The number of the first variant, which decides its exercises.
};

/// The title, and then a slide a card; an exercise has another with its solution, and so has each
/// variation that needs no other model.
std::vector<Slide> lessonSlides(const Lesson& lesson, std::uint64_t seed = 1, const Job& job = {});

/// Every variant's questions, and then every variant's answers. Fails if the lesson has no exercise.
std::vector<Slide> worksheetPages(const Lesson& lesson, const WorksheetOptions& options, const Job& job = {});

} // namespace miradas
