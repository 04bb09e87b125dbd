#include "ui/figures/chart.h"
#include "ui/figures/controls.h"
#include "ui/figures/labs/lab_figures.h"
#include "ui/figures/numbers.h"

namespace miradas {
namespace {

constexpr std::array costMembers{&Cost::parameters, &Cost::operations, &Cost::attentionBytes,
                                 &Cost::cacheBytes};

QStringList variantNames(const LayerSizes& sizes) {
    return {QObject::tr("multi-head"),
            QObject::tr("grouped (%1)").arg(keyValueHeadsOf(sizes, CostVariant::Grouped)),
            QObject::tr("multi-query"), QObject::tr("local (%1)").arg(costLocalRadius),
            QObject::tr("sparse (%1)").arg(costSparseStride)};
}

/// From 0, in even steps, so that a square looks like one. Steps of bytes and tokens are powers of two.
ChartAxis evenAxis(const QString& title, double greatest, bool binary,
                   const std::function<QString(double)>& name) {
    ChartAxis axis{title, 0, 1.04 * greatest};
    const double step =
        binary ? std::exp2(std::max(0.0, std::ceil(std::log2(greatest / 5)))) : niceCeiling(greatest / 5);
    for (int tick = 0; tick * step < axis.greatest; ++tick) {
        axis.ticks[tick * step] = name(tick * step);
    }
    return axis;
}

ChartAxis lengthAxis(double greatest) {
    return evenAxis("tokens", greatest, true, [](double length) { return figure(std::llround(length)); });
}

void drawCosts(Canvas& canvas, const LayerSizes& sizes, int step, int length, QRectF area) {
    const Theme& theme = canvas.theme;
    const bool isBytes = step >= 2;
    const std::array colours{theme.accent(), theme.of(Role::Query), theme.of(Role::Key),
                             theme.of(Role::Value), theme.of(Role::Output)};
    const std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    const QStringList names = variantNames(sizes);
    constexpr int points = 48;
    const long long longest = 2LL * length;
    LineChart chart{.x = lengthAxis(static_cast<double>(longest)), .cursor = length};
    std::vector<Bar> bars;

    double greatest = 0;
    for (int variant = 0; variant < costVariantCount; ++variant) {
        const auto at = [&](long long tokens) {
            return costOf(sizes, static_cast<CostVariant>(variant), tokens).*costMembers.at(step);
        };
        Curve& curve =
            chart.curves.emplace_back(Curve{names[variant], colours.at(variant), {}, {}, styles.at(variant)});
        for (int point = 0; point <= points; ++point) {
            const long long tokens = longest * point / points;
            curve.x << static_cast<double>(tokens);
            curve.y << at(tokens);
        }
        greatest = std::max(greatest, curve.y.back());
        bars.push_back({at(length), amount(at(length), isBytes), variant == 0});
        // Curves that coincide would hide each other, so they become one.
        if (const auto same = std::ranges::find(chart.curves, curve.y, &Curve::y); &*same != &curve) {
            same->name += " = " + curve.name;
            chart.curves.pop_back();
        }
    }
    chart.y = evenAxis({}, greatest, isBytes, [&](double value) { return amount(value, isBytes); });
    drawLineChart(canvas, chart, takeFirst(canvas, area, 0.6, 24));
    area = centred({area.width(), std::min(area.height(), 300.0)}, area.center());
    canvas.fittedText(QObject::tr("One layer, at %1 tokens").arg(figure(length)), takeTop(area, 30),
                      {15, theme.muted, Face::Bold}, Qt::AlignLeft);
    drawBarLabels(canvas, names, takeLeft(area, 116), 0);
    drawBars(canvas, bars, area, theme.accent());
}

void drawMeasurement(Canvas& canvas, const std::optional<Measurement>& measurement, QRectF area) {
    drawButton(canvas, "measure",
               measurement ? QObject::tr("Measure again") : QObject::tr("Measure this computer"),
               measurement ? takeBottom(area, 44) : area, [](Scene&, View& view) { ++view.lab.draw; });
    if (!measurement) {
        return;
    }
    LineChart chart{
        .curves = {{QObject::tr("operations, at a steady pace"), canvas.theme.accent()},
                   {QObject::tr("measured here"), canvas.theme.of(Role::Key), {}, {}, Qt::NoPen, true}}};
    for (const Timing& timing : measurement->timings) {
        chart.curves[0].x << timing.length;
        chart.curves[0].y << timing.predicted;
        chart.curves[1].y << timing.milliseconds;
    }
    chart.curves[1].x = chart.curves[0].x;
    chart.x = lengthAxis(chart.curves[0].x.back());
    chart.y = evenAxis({}, std::ranges::max(chart.curves[0].y + chart.curves[1].y), false,
                       [](double value) { return brief(value) + " ms"; });
    drawLineChart(canvas, chart, area);
}

} // namespace

StepPage costLabPage(const Result& result) {
    const LabResult& lab = *result.lab;
    const LayerSizes sizes = sizesOfPreset(result, lab.view.preset);
    const int step = lab.view.step;
    const int length = lab.view.length;
    const int allHeads = sizes.heads * sizes.headWidth();
    const QString operations = allHeads == sizes.width ? "8Nd^2+4N^2d" : R"(\paren{8Nd+4N^2}·h·d_k)";
    if (step >= std::ssize(costMembers)) {
        const std::optional<Measurement>& measured = lab.measurement;
        return {.title = QObject::tr("Does a real computer follow the curve?"),
                .formula = "t∝" + operations,
                .caption =
                    measured
                        ? Prose(QObject::tr("One layer with d_model = %1 and %2 heads took {k:%3 ms} for %4 "
                                            "tokens here. The line is the count of operations at that pace. "
                                            "Points stray from it because caches and start-up count too."),
                                {figure(measured->sizes.width), figure(measured->sizes.heads),
                                 brief(measured->timings.back().milliseconds),
                                 figure(measured->timings.back().length)})
                        : Prose(QObject::tr("So far these were counts. Now time one layer on this computer, "
                                            "at six lengths, and see whether the points fall on the curve.")),
                .picture = [&measured](Canvas& canvas, const QRectF& area) {
                    drawMeasurement(canvas, measured, area);
                }};
    }
    const auto at = [&](CostVariant variant, int tokens) {
        return amount(costOf(sizes, variant, tokens).*costMembers.at(step), step >= 2);
    };
    const QStringList figures{at(CostVariant::MultiHead, length),
                              at(CostVariant::MultiHead, 2 * length),
                              at(CostVariant::Grouped, length),
                              figure(length),
                              figure(sizes.heads),
                              figure(keyValueHeadsOf(sizes, CostVariant::Grouped)),
                              shape({sizes.width, allHeads}),
                              figure(1LL * sizes.width * allHeads)};
    const std::array titles{QObject::tr("How many parameters?"), QObject::tr("How many operations?"),
                            QObject::tr("How much memory do the maps take?"),
                            QObject::tr("How large is the KV cache?")};
    const QStringList formulas{allHeads == sizes.width ? "4d^2" : "4d·h·d_k", operations,
                               R"(h·N^2·2\text{ bytes})", R"(2N·h_{KV}·d_k·2\text{ bytes})"};
    const std::array captions{
        QObject::tr("One %7 projection has %8 parameters, however the heads share it and whatever the "
                    "length; the four make {a:%1}. Only sharing Keys and Values lowers that."),
        QObject::tr("%4 tokens take {a:%1} operations, and twice as many take %2: the pairs grow with the "
                    "square of the length. Local and sparse masks skip most pairs."),
        QObject::tr("%5 heads at 2 bytes a weight take {a:%1} for %4 tokens, and %2 for twice as many. "
                    "Grouping does not help here, because every head still has its map."),
        QObject::tr("Generating keeps a Key and a Value for each token: {a:%1} a layer. With %6 key/value "
                    "heads of %5 it is %3, and a local mask can forget old tokens."),
    };
    return {
        .title = titles.at(step),
        .formula = formulas.at(step),
        .caption = Prose(captions.at(step), figures),
        .picture = [=](Canvas& canvas, const QRectF& area) { drawCosts(canvas, sizes, step, length, area); }};
}

} // namespace miradas
