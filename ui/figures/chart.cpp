#include "ui/figures/chart.h"

#include <QApplication>
#include <QThread>
#include <qcustomplot.h>

namespace miradas {
namespace {

/// Lets `setUp` fill a blank plot and paints it in `rect`. QCustomPlot is a widget, so this happens on the
/// GUI thread even when an export paints from another. Returns the rectangle that the axes enclose.
QRectF paintPlot(Canvas& canvas, const QRectF& rect, const std::function<void(QCustomPlot&)>& setUp) {
    QRectF axes;
    const auto paint = [&] {
        static QCustomPlot* plot = nullptr;
        if (plot == nullptr) {
            plot = new QCustomPlot;
            plot->setBackground(Qt::NoBrush);
            qAddPostRoutine([] { delete std::exchange(plot, nullptr); });
        }
        plot->clearPlottables();
        plot->setLocale(QLocale());
        setUp(*plot);
        auto& painter = static_cast<QCPPainter&>(canvas.painter);
        painter.save();
        painter.translate(rect.topLeft());
        plot->toPainter(&painter, std::max(1, qRound(rect.width())), std::max(1, qRound(rect.height())));
        painter.restore();
        axes = QRectF(plot->axisRect()->rect()).translated(rect.topLeft());
    };
    const bool onGuiThread = QThread::currentThread() == qApp->thread();
    QMetaObject::invokeMethod(qApp, paint, onGuiThread ? Qt::DirectConnection : Qt::BlockingQueuedConnection);
    return axes;
}

void setUpAxis(QCPAxis& axis, const ChartAxis& wanted, const Theme& theme) {
    axis.setVisible(true);
    axis.setRangeReversed(false);
    axis.setScaleType(wanted.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setRange(wanted.least, wanted.greatest);
    if (wanted.ticks.empty()) {
        axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
        axis.ticker()->setTickCount(4);
    } else {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        ticker->setTicks(wanted.ticks);
        axis.setTicker(ticker);
    }
    axis.setNumberFormat("g");
    axis.setLabel(wanted.logarithmic ? QObject::tr("%1 (logarithmic scale)").arg(wanted.title).trimmed()
                                     : wanted.title);
    axis.setLabelFont(fontOf(Face::Regular, 13));
    axis.setTickLabelFont(fontOf(Face::Regular, 12));
    axis.setLabelColor(theme.muted);
    axis.setTickLabelColor(theme.muted);
    axis.setBasePen(QPen(theme.muted, 1));
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.grid()->setPen(QPen(theme.border, 0.7));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

/// Draws the names of the curves in as many lines as they need, and takes that room from the top of `area`.
void drawCurveNames(Canvas& canvas, const std::vector<Curve>& curves, QRectF& area) {
    QRectF line;
    for (const Curve& curve : curves) {
        if (curve.name.isEmpty()) {
            continue;
        }
        const double width = textWidth(curve.name, 13) + 14;
        if (line.width() < width + 12) {
            line = takeTop(area, 19);
        }
        const QRectF sample = takeLeft(line, 24);
        canvas.painter.setPen(QPen(curve.colour, 2.4, curve.style == Qt::NoPen ? Qt::DotLine : curve.style));
        canvas.painter.drawLine(
            QLineF(sample.left(), sample.center().y(), sample.right() - 6, sample.center().y()));
        canvas.text(curve.name, takeLeft(line, std::min(width, line.width())), {13, canvas.theme.ink},
                    Qt::AlignLeft);
    }
}

double barTypeSize(const Canvas& canvas, double pitch) {
    return std::clamp(std::min(pitch - 3, 9 + pitch * 0.2), canvas.smallestText(), 17.0);
}

} // namespace

void drawBars(Canvas& canvas, const std::vector<Bar>& bars, const QRectF& rect, const QColor& colour,
              double reach) {
    const int count = std::ssize(bars);
    const double pitch = rect.height() / std::max(1, count);
    const double size = barTypeSize(canvas, pitch);
    double least = 0;
    double greatest = reach;
    double captionRoom = 0;
    for (const Bar& bar : bars) {
        least = std::isfinite(bar.value) ? std::min(least, bar.value) : least;
        greatest = std::isfinite(bar.value) ? std::max(greatest, bar.value) : greatest;
        captionRoom = std::max(captionRoom, textWidth(bar.caption, size, Face::Bold) + 6);
    }
    greatest = greatest == least ? 1 : greatest;
    const QRectF area = rect.adjusted(0, 0, -std::min(captionRoom, rect.width() - 4), 0);
    paintPlot(canvas, area, [&](QCustomPlot& plot) {
        plot.axisRect()->setAutoMargins(QCP::msNone);
        plot.axisRect()->setMargins({});
        for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
            axis->setVisible(false);
            axis->setScaleType(QCPAxis::stLinear);
        }
        plot.xAxis->setRange(least, greatest);
        plot.yAxis->setRange(-0.5, count - 0.5);
        plot.yAxis->setRangeReversed(true);
        for (const bool emphasised : {false, true}) {
            auto* plotted = new QCPBars(plot.yAxis, plot.xAxis);
            plotted->setWidth(std::min(0.72, 26 / pitch));
            plotted->setPen(Qt::NoPen);
            plotted->setBrush(emphasised ? colour : canvas.theme.tint(colour, 0.42));
            for (int row = 0; row < count; ++row) {
                if (bars[row].emphasised == emphasised && std::isfinite(bars[row].value)) {
                    plotted->addData(row, bars[row].value);
                }
            }
        }
    });
    const auto xOf = [&](double value) {
        return area.left() + area.width() * (value - least) / (greatest - least);
    };
    canvas.line({xOf(0), rect.top()}, {xOf(0), rect.bottom()}, canvas.theme.hatchLine);
    for (int row = 0; row < count; ++row) {
        const Bar& bar = bars[row];
        const double end = xOf(std::isfinite(bar.value) ? std::max(0.0, bar.value) : 0) + 5;
        canvas.text(bar.caption, {end, rect.top() + row * pitch, captionRoom, pitch},
                    {size, canvas.theme.ink, bar.emphasised ? Face::Bold : Face::Regular}, Qt::AlignLeft);
    }
}

void drawBarLabels(Canvas& canvas, const QStringList& labels, const QRectF& rect, int emphasised) {
    const double pitch = rect.height() / std::max<qsizetype>(1, labels.size());
    for (int row = 0; row < labels.size(); ++row) {
        canvas.fittedText(
            labels[row], {rect.left(), rect.top() + row * pitch, rect.width() - 8, pitch},
            {barTypeSize(canvas, pitch), canvas.theme.ink, row == emphasised ? Face::Bold : Face::Regular},
            Qt::AlignRight);
    }
}

QRectF drawLineChart(Canvas& canvas, const LineChart& chart, const QRectF& rect) {
    QRectF area = rect;
    if (!chart.title.isEmpty()) {
        canvas.fittedText(chart.title, takeTop(area, 24), {15, canvas.theme.ink, Face::Bold}, Qt::AlignLeft);
    }
    drawCurveNames(canvas, chart.curves, area);
    return paintPlot(canvas, area, [&](QCustomPlot& plot) {
        plot.axisRect()->setAutoMargins(QCP::msAll);
        plot.axisRect()->setMinimumMargins({4, 8, 16, 4});
        setUpAxis(*plot.xAxis, chart.x, canvas.theme);
        setUpAxis(*plot.yAxis, chart.y, canvas.theme);
        if (chart.cursor) {
            auto* line = new QCPCurve(plot.xAxis, plot.yAxis);
            line->setData({*chart.cursor, *chart.cursor}, {chart.y.least, chart.y.greatest});
            line->setPen(QPen(canvas.theme.ink, 1.2, Qt::DashLine));
        }
        for (const Curve& curve : chart.curves) {
            QCPGraph* graph = plot.addGraph();
            graph->setData(curve.x, curve.y, true);
            graph->setPen(QPen(curve.colour, 2.2, curve.style, Qt::RoundCap, Qt::RoundJoin));
            if (curve.markers) {
                graph->setScatterStyle({QCPScatterStyle::ssCircle, QPen(curve.colour), curve.colour, 6});
            }
        }
    });
}

} // namespace miradas
