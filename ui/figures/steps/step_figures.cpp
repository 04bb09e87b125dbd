#include "ui/figures/steps/step_figures.h"

#include "ui/figures/controls.h"
#include "ui/figures/formula.h"
#include "ui/figures/steps/arithmetic.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/terms.h"

namespace miradas {

StepPage pageOf(const Exhibit& exhibit) {
    switch (exhibit.view.step) {
    case Step::Input: return inputPage(exhibit);
    case Step::Projection: return projectionPage(exhibit);
    case Step::Split: return splitPage(exhibit);
    case Step::Scores: return scoresPage(exhibit);
    case Step::Scaling: return scalingPage(exhibit);
    case Step::Mask: return maskPage(exhibit);
    case Step::Softmax: return softmaxPage(exhibit);
    case Step::Values: return valuesPage(exhibit);
    case Step::Heatmaps: return heatmapsPage(exhibit);
    case Step::Concat: return concatPage(exhibit);
    case Step::Output: break;
    }
    return outputPage(exhibit);
}

void drawStep(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const StepPage page = pageOf(exhibit);
    QRectF header = takeTop(area, 40);
    if (page.perHead) {
        const Choice heads{"head", exhibit.result.attention.heads, exhibit.head, headName,
                           [](View& view, int head) { view = atHead(view, head); }};
        drawChoice(canvas, heads, header, header.width() / 4);
    } else if (exhibit.view.step == Step::Heatmaps) {
        drawLegend(canvas, heatmapColors(exhibit.result),
                   takeRight(header, std::min(210.0, header.width() / 5)));
        takeRight(header, 18);
    }
    constexpr double titleSize = 22;
    constexpr double formulaSize = 22;
    const double titleWidth = textWidth(page.title, titleSize, Face::Bold);
    const double wanted = titleWidth + formulaWidth(page.formula, formulaSize);
    const double shrink = std::min(1.0, (header.width() - 24) / wanted);
    canvas.text(page.title, takeLeft(header, titleWidth * shrink + 24),
                {titleSize * shrink, canvas.theme.ink, Face::Bold}, Qt::AlignLeft);
    drawFormula(canvas, page.formula, header.adjusted(0, 0, -4, 0), formulaSize, Qt::AlignRight);

    canvas.painter.setOpacity(std::min(1.0, 0.15 + canvas.setting.progress));
    page.picture(canvas, area.adjusted(0, 6, 0, 0));
    canvas.painter.setOpacity(1);
}

void drawStepDetail(Canvas& canvas, const Exhibit& exhibit, const QRectF& area) {
    if (exhibit.view.step == Step::Heatmaps) {
        drawFollowedRow(canvas, exhibit, area);
    } else {
        drawArithmetic(canvas, exhibit, area);
    }
}

} // namespace miradas
