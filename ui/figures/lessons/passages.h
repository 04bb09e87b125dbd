#pragma once

#include "ui/figures/prose.h"

namespace miradas {

/// One block of a card's text. The window, the slides and the worksheets all stack these.
struct Passage {
    /// An `Option` has a mark before it, a `Note` a tinted box around it, and `Button`s share lines.
    enum class Kind { Title, Text, Option, Note, Button };
    enum class Tone { Plain, Right, Wrong };

    Kind kind = Kind::Text;
    Prose prose;
    Tone tone = Tone::Plain;
    QString mark;
    QString name; ///< Of its hotspot, if it has an `onClick`.
    std::function<void()> onClick;
};

using Passages = std::vector<Passage>;

void append(Passages& passages, const Passages& more);

/// With text of that size.
double heightOf(const Passages& passages, double width, double size);

/// From the top of `area`, in smaller type if they would not fit.
void drawPassages(Canvas& canvas, const Passages& passages, const QRectF& area, double size);

} // namespace miradas
