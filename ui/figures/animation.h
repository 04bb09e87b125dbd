#pragma once

#include "ui/figures/render.h"

namespace miradas {

inline constexpr int transitionMilliseconds = 1400;

/// A GIF that loops through each slide's transition, and rests on the slide. It is never transparent.
QByteArray renderAnimation(const std::vector<Slide>& slides, const RenderOptions& options,
                           const Job& job = {});

} // namespace miradas
