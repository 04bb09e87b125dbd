#pragma once

#include "ui/figures/lessons/passages.h"
#include "ui/state/lessons/player.h"

namespace miradas {

/// A card as it stands, for the window, a slide or a sheet of paper.
struct CardText {
    const Card& card;
    const Result* result = nullptr; ///< Fills the placeholders.
    const Exercise* exercise = nullptr;
    Attempt attempt;

    Passage title() const;
    /// Its paragraphs, and the exercise's question.
    Passages body() const;
    /// With a `choose`, they can be clicked while the exercise is open.
    Passages options(const std::function<void(int)>& choose = {}) const;
    /// The verdict, the hint or the solution.
    Passages feedback() const;
    Prose solution() const;
};

} // namespace miradas
