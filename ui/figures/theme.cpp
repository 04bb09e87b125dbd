#include "ui/figures/theme.h"

#include <cmath>

namespace miradas {

QColor Theme::opposite(Role role) const {
    const bool dark = name == ThemeName::Dark;
    // Grey leaves each role its colour. Amber is for where the role is grey itself, and for high contrast, in
    // which only the keys' orange is too close to it.
    const bool amber = role == Role::Neutral || (name == ThemeName::Contrast && role != Role::Key);
    return amber ? QColor(dark ? 0xE5B13A : 0xB97F00) : QColor(dark ? 0xB4B8C2 : 0x5C5F68);
}

QColor Theme::tint(const QColor& colour, double strength) const {
    const auto mix = [&](float from, float to) { return static_cast<float>(std::lerp(from, to, strength)); };
    return QColor::fromRgbF(mix(card.redF(), colour.redF()), mix(card.greenF(), colour.greenF()),
                            mix(card.blueF(), colour.blueF()));
}

QColor Theme::inkOn(const QColor& background) const {
    const bool lightBackground = qGray(background.rgb()) > 128;
    return lightBackground == (name == ThemeName::Dark) ? card : ink;
}

Theme themeOf(ThemeName name, ColorScale scale) {
    const auto rgb = [](QRgb value) { return QColor(value); };
    if (name == ThemeName::Dark) {
        return {.name = name,
                .scale = scale,
                .page = rgb(0x12141B),
                .card = rgb(0x1C1F29),
                .border = rgb(0x363B4B),
                .ink = rgb(0xF1F2F6),
                .muted = rgb(0xA9B0C0),
                .danger = rgb(0xFF8F87),
                .changed = rgb(0xFFD24D),
                .hatchFill = rgb(0x282B35),
                .hatchLine = rgb(0x5A6072),
                .roles = {rgb(0x9DB0D3), rgb(0x56B4E9), rgb(0xFF9A55), rgb(0x3FCFA0), rgb(0xB09CFF),
                          rgb(0xF48FB8)}};
    }
    if (name == ThemeName::Contrast) {
        return {.name = name,
                .scale = scale,
                .page = rgb(0xFFFFFF),
                .card = rgb(0xFFFFFF),
                .border = rgb(0x000000),
                .ink = rgb(0x000000),
                .muted = rgb(0x000000),
                .danger = rgb(0x9E0000),
                .changed = rgb(0x9E0000),
                .hatchFill = rgb(0xE6E6E6),
                .hatchLine = rgb(0x555555),
                .roles = {rgb(0x26324A), rgb(0x004C80), rgb(0x943500), rgb(0x00573E), rgb(0x3A1FA0),
                          rgb(0x801148)}};
    }
    return {
        .name = name,
        .scale = scale,
        .page = rgb(0xF4F5F9),
        .card = rgb(0xFFFFFF),
        .border = rgb(0xDDE0E8),
        .ink = rgb(0x1B1F2A),
        .muted = rgb(0x5A6275),
        .danger = rgb(0xB3261E),
        .changed = rgb(0xC2185B),
        .hatchFill = rgb(0xEFF0F3),
        .hatchLine = rgb(0xBDC2CE),
        .roles = {rgb(0x465A82), rgb(0x0072B2), rgb(0xC8500A), rgb(0x00845F), rgb(0x5B3FC4), rgb(0xAD2F6B)}};
}

} // namespace miradas
