#include "ui/figures/steps/step_figures.h"

#include "core/analysis/edits.h"
#include "core/analysis/steps.h"
#include "core/formats/script.h"
#include "ui/figures/controls.h"
#include "ui/figures/follow/follow_parts.h"
#include "ui/figures/formula.h"
#include "ui/figures/slides.h"
#include "ui/figures/steps/arithmetic.h"
#include "ui/figures/steps/flight.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/terms.h"

namespace miradas {

namespace {

void drawCode(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    drawDetailTitle(canvas, QObject::tr("This step in NumPy; export the script to run all of it"), area);
    const std::vector<std::string> lines = codeOfStep(exhibit.result, exhibit.view.step, Dialect::NumPy);
    const double pitch = std::min(40.0, area.height() / std::max<double>(1, std::ssize(lines)));
    area = centred({area.width(), pitch * std::ssize(lines)}, area.center());
    for (const std::string& line : lines) {
        canvas.fittedText(QString::fromStdString(line), takeTop(area, pitch),
                          {std::min(21.0, pitch * 0.78), canvas.theme.ink, Face::Code}, Qt::AlignLeft);
    }
}

void drawStepControls(Canvas& canvas, const Exhibit& exhibit, const StepPage& page, QRectF& header) {
    const View& view = exhibit.view;
    if (canvas.setting.presenting && !view.overview) { // There is no rail.
        const std::vector<Step> steps = stepsOf(exhibit.result);
        const QString count = QObject::tr("%1 of %2")
                                  .arg(std::ranges::find(steps, view.step) - steps.begin() + 1)
                                  .arg(steps.size());
        canvas.text(count, takeRight(header, textWidth(count, 14) + 14), {14, canvas.theme.muted},
                    Qt::AlignRight);
    }
    if (page.perHead) {
        const Choice heads{"head", exhibit.result.attention.heads, exhibit.head,
                           [](int head) { return headName(head); },
                           [](View& chosen, int head) { chosen = atHead(chosen, head); }};
        drawChoice(canvas, heads, header, header.width() / 4);
    }
    if (view.overview) {
        return;
    }
    if (view.follows) {
        if (view.step == Step::Values && exhibit.result.attention.valueWidth() == 2) {
            drawSwitch(canvas, "plane", QObject::tr("Arrows"), showsValuePlane(exhibit), &View::plane,
                       header);
        }
    } else if (view.step == Step::Heatmaps) {
        drawLegend(canvas, heatmapColors(exhibit.result),
                   takeRight(header, std::min(220.0, header.width() / 4)));
        takeRight(header, 18);
    } else if (view.step == Step::Scores && exhibit.result.attention.headWidth() == 2) {
        drawSwitch(canvas, "plane", QObject::tr("Arrows"), view.plane, &View::plane, header);
    } else if (view.step == Step::Mask && editNameOf(exhibit.result, stages::mask)) {
        drawSwitch(canvas, "painting", QObject::tr("Paint"), view.painting, &View::painting, header);
    }
}

} // namespace

StepPage pageOfMatrices(const Exhibit& exhibit) {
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
    case Step::Rotation: return rotationPage(exhibit);
    case Step::Norm: return normPage(exhibit);
    case Step::Capping: return cappingPage(exhibit);
    case Step::Dropout: return dropoutPage(exhibit);
    case Step::Residual: return residualPage(exhibit);
    case Step::Mlp: return mlpPage(exhibit);
    case Step::Contrast: return contrastPage(exhibit);
    case Step::Output: break;
    }
    return outputPage(exhibit);
}

StepPage pageOf(const Exhibit& exhibit) {
    StepPage page = exhibit.view.overview && exhibit.result.pass->traces() ? overviewPage(exhibit)
                    : exhibit.view.follows                                 ? followedPage(exhibit)
                                                                           : pageOfMatrices(exhibit);
    if (exhibit.guessing) {
        page.caption =
            Prose(nextConcealed(exhibit.result, exhibit.view)->row < 0
                      ? QObject::tr("What do you think comes out? Say it first; then “Next step” reveals it.")
                      : QObject::tr("What do you think comes out? Say it first; then “Next step” reveals it, "
                                    "a cell at a time."));
    }
    return page;
}

std::function<void(Canvas&, const QRectF&)> equationPicture(std::vector<Piece> pieces) {
    return [pieces = std::move(pieces)](Canvas& canvas, const QRectF& area) {
        drawEquation(canvas, pieces, area);
    };
}

void drawTitleAndFormula(Canvas& canvas, const StepPage& page, QRectF header) {
    if (canvas.setting.bare) {
        return;
    }
    if (canvas.isNarrow()) {
        drawProse(canvas, Prose("{b:%1}", {page.title}), header, {15, canvas.theme.ink});
        return;
    }
    constexpr double titleSize = 22;
    constexpr double formulaSize = 22;
    const double titleWidth = textWidth(page.title, titleSize, Face::Bold);
    const double wanted = titleWidth + formulaWidth(page.formula, formulaSize);
    const double shrink = std::min(1.0, (header.width() - 24) / wanted);
    canvas.text(page.title, takeLeft(header, titleWidth * shrink + 24),
                {titleSize * shrink, canvas.theme.ink, Face::Bold}, Qt::AlignLeft);
    drawFormula(canvas, page.formula, header.adjusted(0, 0, -4, 0), formulaSize, Qt::AlignRight);
}

void drawStep(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const StepPage page = pageOf(exhibit);
    QRectF header = takeTop(area, 40);
    drawStepControls(canvas, exhibit, page, header);
    drawTitleAndFormula(canvas, page, header);
    // On screen the line waits for its words, so that the picture does not jump when they come.
    if (comesWithWords(exhibit.result, exhibit.view) &&
        (exhibit.result.words || canvas.setting.interactive)) {
        const QRectF line = takeBottom(area, 38).adjusted(0, 6, 0, -2);
        if (exhibit.result.words && !exhibit.guessing) {
            drawStageWords(canvas, exhibit, line);
        }
    }
    canvas.painter.setOpacity(exhibit.view.follows ? 1 : 0.1 + 0.9 * canvas.phase(0.12, 0.3));
    page.picture(canvas, area.adjusted(0, 6, 0, 0));
    canvas.painter.setOpacity(1);
    if (!exhibit.view.follows || exhibit.view.step != Step::Values) {
        drawFlight(canvas, exhibit);
    }
}

void drawStepDetail(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const bool hasSteps = exhibit.result.pass->traces();
    if (hasSteps && !canvas.setting.presenting) {
        drawSwitch(canvas, "code", QObject::tr("Code"), exhibit.view.code, &View::code, area);
    }
    if (exhibit.view.code && hasSteps) {
        drawCode(canvas, exhibit, area);
    } else if (exhibit.view.step == Step::Heatmaps && !exhibit.guessing && !exhibit.view.follows &&
               !(canvas.setting.presenting && hasSteps)) {
        drawFollowedRow(canvas, exhibit, area);
    } else {
        drawArithmetic(canvas, exhibit, area);
    }
}

} // namespace miradas
