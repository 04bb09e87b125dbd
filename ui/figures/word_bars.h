#pragma once

#include "core/analysis/why/shifts.h"
#include "ui/figures/canvas.h"

namespace miradas {

// Words, each with a number and its bar, in type that grows with the room.

/// A token as it is, and a class by the first of its names.
QString shortLabel(const std::string& label);

/// The size of type for rows of that height.
double typeForRows(const Canvas& canvas, double pitch, double largest = 20);

/// A bar over that share of `rect`, and then its caption. It leaves `captionRoom` for that.
void drawShareBar(Canvas& canvas, QRectF rect, double share, const QColor& colour, const QString& caption,
                  double captionRoom, bool emphasised = false);

struct WordBar {
    QString word;
    double value = 0;
    QString caption;
    bool emphasised = false;
};

/// In equal rows. The largest magnitude fills the room, unless `reach` is larger.
void drawWordBars(Canvas& canvas, const std::vector<WordBar>& bars, QRectF area, const QColor& colour,
                  double reach = 0);

/// With their scores as percentages or as signed amounts. `emphasised` is an id.
std::vector<WordBar> probabilityBars(const Words& words, int emphasised);
std::vector<WordBar> amountBars(const Words& words, int emphasised);

/// Each word once, with its probability before and after.
void drawShifts(Canvas& canvas, const std::vector<Shift>& shifts, QRectF area);

/// What the two colours of `drawShifts` mean, against the right side of `line`.
void drawShiftKey(Canvas& canvas, QRectF& line);

/// A small square and its meaning, at the left of `line`, whose room it takes.
void drawSwatch(Canvas& canvas, const QColor& colour, const QString& meaning, QRectF& line);

QColor colourBefore(const Theme& theme);

} // namespace miradas
