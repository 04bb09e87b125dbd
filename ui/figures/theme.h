#pragma once

#include "core/graph/stage_kind.h"

#include <QColor>

#include <array>

namespace miradas {

enum class ThemeName { Light, Dark, Contrast };

/// Sequential scales for weights. Each changes lightness steadily, so it reads in greyscale too.
enum class ColorScale { Violet, Blue, Warm, Grey };

struct Theme {
    ThemeName name = ThemeName::Light;
    ColorScale scale = ColorScale::Violet;
    QColor page;
    QColor card;
    QColor border;
    QColor ink;
    QColor muted;
    QColor danger;
    QColor changed; ///< Marks what an edit changed.
    QColor hatchFill;
    QColor hatchLine;
    std::array<QColor, 6> roles;

    QColor of(Role role) const { return roles.at(static_cast<std::size_t>(role)); }
    QColor accent() const { return of(Role::Attention); }
    /// The negative end of a role's diverging scale.
    QColor opposite(Role role) const;
    /// `colour` laid thinly over a card; `strength` is from 0 to 1.
    QColor tint(const QColor& colour, double strength) const;
    /// The ink that reads best on `background`.
    QColor inkOn(const QColor& background) const;
};

Theme themeOf(ThemeName name, ColorScale scale = ColorScale::Violet);

} // namespace miradas
