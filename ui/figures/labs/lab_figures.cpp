#include "ui/figures/labs/lab_figures.h"

#include "ui/figures/chart.h"
#include "ui/figures/numbers.h"

namespace miradas {
namespace {

LineChart scalingChart(const Theme& theme, const std::vector<ScalingSample>& samples, int which) {
    const std::array members{&SoftmaxStatistics::spread, &SoftmaxStatistics::entropy,
                             &SoftmaxStatistics::gradient};
    const std::array titles{QObject::tr("Spread of the scores"), QObject::tr("Entropy of a row, in bits"),
                            QObject::tr("Size of softmax's gradient")};
    LineChart chart{titles.at(which),
                    // The spread must look like the square root that it is.
                    which == 0 ? ChartAxis{"dₖ", 0, 530} : ChartAxis{"dₖ", 1.7, 600, true},
                    {{}, 0, 0},
                    {{QObject::tr("not scaled"), theme.of(Role::Key), {}, {}, Qt::DashLine, true},
                     {QObject::tr("divided by √dₖ"), theme.accent(), {}, {}, Qt::SolidLine, true}}};
    for (const ScalingSample& sample : samples) {
        for (const bool scaled : {false, true}) {
            Curve& curve = chart.curves[scaled ? 1 : 0];
            curve.x << sample.headWidth;
            curve.y << (scaled ? sample.scaled : sample.raw).*members.at(which);
            chart.y.greatest = std::max(chart.y.greatest, 1.1 * curve.y.back());
        }
        if (which == 0 ? sample.headWidth >= 128 || sample.headWidth == 2
                       : std::countr_zero(static_cast<unsigned>(sample.headWidth)) % 2 == 1) {
            chart.x.ticks[sample.headWidth] = figure(sample.headWidth);
        }
    }
    return chart;
}

/// One query's weights at every width, without scaling and with it.
void drawExampleRows(Canvas& canvas, const std::vector<ScalingSample>& samples, QRectF area) {
    canvas.text(QObject::tr("One row of weights at each dₖ"), takeTop(area, 24),
                {15, canvas.theme.ink, Face::Bold}, Qt::AlignLeft);
    const double half = area.width() / 2;
    for (const bool scaled : {false, true}) {
        Matrix rows(samples.size(), scalingLabKeys);
        QStringList widths;
        for (const ScalingSample& sample : samples) {
            std::ranges::copy((scaled ? sample.scaled : sample.raw).example, rows.row(widths.size()).data());
            widths << figure(sample.headWidth);
        }
        MatrixPanel panel = MatrixPanel::of(SharedMatrix(rows), ColorMap::forWeights(1, scalingLabKeys));
        panel.rowLabels = widths;
        QRectF side = takeLeft(area, half).adjusted(38, 0, 0, 0);
        canvas.fittedText(scaled ? QObject::tr("divided by √dₖ") : QObject::tr("not scaled"),
                          takeTop(side, 28).adjusted(-16, 0, 16, 0),
                          {15, scaled ? canvas.theme.accent() : canvas.theme.of(Role::Key), Face::Medium});
        drawLegend(canvas, panel.colors,
                   centred({std::min(160.0, side.width()), 14}, takeBottom(side, 36).center()), 11);
        drawMatrix(canvas, panel, side);
    }
}

} // namespace

QStringList labNames() {
    return {QObject::tr("Why √dₖ"), QObject::tr("KV cache"), "FlashAttention", QObject::tr("Cost"),
            QObject::tr("Training")};
}

StepPage scalingLabPage(const LabResult& lab) {
    const int step = lab.view.step;
    const ScalingSample& widest = lab.scaling.back();
    const std::array titles{QObject::tr("How large do the scores get?"),
                            QObject::tr("What does that do to softmax?"),
                            QObject::tr("What does it do to learning?"), QObject::tr("Why divide by √dₖ?")};
    const std::array captions{
        Prose(QObject::tr("A score adds up d_k random products, so its spread grows like √d_k: %1 at d_k = "
                          "512 in this sample. Divided by √d_k, it stays at {a:%2}."),
              {brief(widest.raw.spread), brief(widest.scaled.spread)}),
        Prose(QObject::tr("With scores that far apart, one key takes nearly everything: the entropy falls to "
                          "%1 bits of a possible 4. Scaled, it keeps {a:%2}."),
              {brief(widest.raw.entropy), brief(widest.scaled.entropy)}),
        Prose(QObject::tr("A saturated softmax hardly responds to its scores, so little gradient gets "
                          "through to W_Q and W_K: %1, against {a:%2} when scaled."),
              {brief(widest.raw.gradient), brief(widest.scaled.gradient)}),
        Prose(QObject::tr("Dividing by √d_k makes all three the same at any width. The points are sampled "
                          "afresh: draw again and they move a little, but the picture stays.")),
    };
    return {.title = titles.at(step),
            .formula = R"(\text{Var}\paren{\q{q}·\k{k}}=d_k)",
            .caption = captions.at(step),
            .picture = [&lab, step](Canvas& canvas, QRectF area) {
                if (step < 3) {
                    drawLineChart(canvas, scalingChart(canvas.theme, lab.scaling, step),
                                  takeFirst(canvas, area, 0.52, 24));
                    drawExampleRows(canvas, lab.scaling, area);
                    return;
                }
                const double third = area.width() / 3;
                for (int which = 0; which < 3; ++which) {
                    drawLineChart(canvas, scalingChart(canvas.theme, lab.scaling, which),
                                  takeLeft(area, third).adjusted(0, 0, -14, 0));
                }
            }};
}

StepPage labPageOf(const Result& result) {
    const LabResult& lab = *result.lab;
    if (lab.cache) {
        return cacheLabPage(result);
    }
    if (lab.flash) {
        return flashLabPage(result);
    }
    if (lab.view.lab == Lab::Cost) {
        return costLabPage(result);
    }
    if (lab.view.lab == Lab::Scaling) {
        return scalingLabPage(lab);
    }
    return {.title = labNames()[static_cast<int>(lab.view.lab)],
            .caption = Prose(
                lab.view.lab == Lab::Training
                    ? QObject::tr("Training runs live in the window, or with miradas train.")
                    : QObject::tr(
                          "A maps file holds only the attention weights, not the steps that led to them.")),
            .picture = [](Canvas&, const QRectF&) {}};
}

void drawLab(Canvas& canvas, const Result& result, QRectF area) {
    const StepPage page = labPageOf(result);
    QRectF header = takeTop(area, 40);
    canvas.text(QString("%1 / %2").arg(result.lab->view.step + 1).arg(result.lab->steps),
                takeRight(header, 70), {15, canvas.theme.muted, Face::Medium}, Qt::AlignRight);
    drawTitleAndFormula(canvas, page, header);
    page.picture(canvas, area.adjusted(0, 8, 0, -4));
}

} // namespace miradas
