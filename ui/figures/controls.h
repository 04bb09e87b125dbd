#pragma once

#include "ui/figures/canvas.h"

namespace miradas {

// Controls that are part of a figure. They are drawn against the right side of `line` and take their room
// from it.

struct Choice {
    QString name; ///< Of the hotspots, followed by `:` and the option's number from 1, `previous` or `next`.
    int count = 0;
    int chosen = 0;
    std::function<QString(int)> label;
    std::function<void(View&, int)> choose;
};

/// All the options side by side if they fit in `room`, and otherwise the chosen one between two arrows.
/// Off screen it is only the chosen one's label.
void drawChoice(Canvas& canvas, const Choice& choice, QRectF& line, double room);

/// A pill that switches one of the view's flags. Off screen it is not drawn.
void drawSwitch(Canvas& canvas, const QString& name, const QString& label, bool on, bool View::* flag,
                QRectF& line);

/// Marks a head as switched off.
void crossOut(Canvas& canvas, const QRectF& rect);

/// A button in the middle of `area`.
void drawButton(Canvas& canvas, const QString& name, const QString& label, const QRectF& area,
                const std::function<void(Scene&, View&)>& action);

} // namespace miradas
