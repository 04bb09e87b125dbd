#pragma once

#include "ui/figures/canvas.h"

namespace miradas {

// Typeset mathematics, from a small part of TeX's notation: `_`, `^`, primes, braces, `\frac{}{}`, `\sqrt{}`,
// `\paren{}` (brackets that stretch), `\text{}`, and `\q{}`, `\k{}`, `\v{}`, `\a{}`, `\o{}`, `\n{}` for the
// roles' colours. Users' text never goes into a formula.

double formulaWidth(const QString& source, double size);

/// Centred vertically, and made smaller if it is wider than `rect`. Returns its width.
double drawFormula(Canvas& canvas, const QString& source, const QRectF& rect, double size,
                   Qt::Alignment align = Qt::AlignHCenter);

} // namespace miradas
