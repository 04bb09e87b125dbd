#pragma once

#include "ui/figures/canvas.h"

namespace miradas {

struct Bar {
    double value = 0; ///< One that is not finite has only its caption.
    QString caption;  ///< Written beside the bar.
    bool emphasised = false;
};

/// Horizontal bars in equal rows, from a common zero. The longest fills `rect`, unless `reach` is larger.
void drawBars(Canvas& canvas, const std::vector<Bar>& bars, const QRectF& rect, const QColor& colour,
              double reach = 0);

/// The labels for the rows of `drawBars`, against the right side of `rect`.
void drawBarLabels(Canvas& canvas, const QStringList& labels, const QRectF& rect, int emphasised = -1);

struct Curve {
    QString name; ///< For the legend; a curve without one is left out of it.
    QColor colour;
    QList<double> x;
    QList<double> y;
    Qt::PenStyle style = Qt::SolidLine;
    bool markers = false;
};

struct ChartAxis {
    QString title;
    double least = 0;
    double greatest = 1;
    bool logarithmic = false;    ///< The title then says so.
    QMap<double, QString> ticks; ///< Chosen by QCustomPlot if empty.
};

struct LineChart {
    QString title;
    ChartAxis x;
    ChartAxis y;
    std::vector<Curve> curves;
    std::optional<double> cursor; ///< A vertical line at this x.
};

/// Returns the rectangle that the axes enclose.
QRectF drawLineChart(Canvas& canvas, const LineChart& chart, const QRectF& rect);

} // namespace miradas
