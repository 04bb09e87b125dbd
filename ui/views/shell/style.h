#pragma once

#include "ui/figures/theme.h"

#include <QPalette>

namespace miradas {

/// The resource `style.qss` with the theme's colours and every length scaled.
QString styleSheetFor(const Theme& theme, double scale);

/// For what the style sheet leaves alone, such as Qt's own dialogs.
QPalette paletteFor(const Theme& theme);

} // namespace miradas
