// A scene beside its reference: broken beside right, or shuffled beside in order.

#include "core/analysis/contrast.h"
#include "ui/figures/mistake_terms.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

void drawSide(Canvas& canvas, const QString& title, const QColor& colour, const std::vector<Piece>& pieces,
              QRectF area) {
    canvas.box(area, 10, {}, colour, 1.4);
    canvas.fittedText(title, takeTop(area, 30).adjusted(12, 4, -12, 0), {16, colour, Face::Bold},
                      Qt::AlignLeft);
    drawEquation(canvas, pieces, area.adjusted(8, -2, -10, 0));
}

void drawContrast(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const Result& result = exhibit.result;
    const StackMaps& maps = result.pass->reference->stacks.front();
    const int head = std::min(exhibit.head, maps.headCount() - 1);
    const HeadMap& map = maps.layers[0][head];
    Piece weights = exhibit.piece(exhibit.ofHead(stages::weights), QObject::tr("weights"));
    Piece output = exhibit.piece(stages::output, QObject::tr("output"));
    weights.panel->colors = ColorMap::forWeights(
        std::max<double>(map.largest, exhibit.trace.at(exhibit.ofHead(stages::weights)).values.extent()),
        std::ssize(maps.keys));
    Piece rightWeights{symbolOf(stages::weights(head)), mapPanel(maps, map, weights.panel->colors),
                       weights.note};
    Piece rightOutput{output.symbol, MatrixPanel::of(referenceOutput(result), output.panel->colors),
                      output.note};
    rightWeights.panel->columnLabelsBelow = false;
    rightOutput.panel->rowLabels = rightWeights.panel->rowLabels;
    rightOutput.panel->colors = output.panel->colors = ColorMap::forSigned(
        Role::Output,
        std::max<double>(output.panel->colors.top, largestMagnitude(rightOutput.panel->values.view())));

    const bool broken = result.scene.toy.mistake != Mistake::None;
    if (broken) {
        rightWeights.panel->selected = weights.panel->selected;
        rightOutput.panel->selected = output.panel->selected;
    }
    const Theme& theme = canvas.theme;
    area.adjust(0, 0, 0, -6);
    const double half = area.width() / 2 - 6;
    drawSide(canvas, broken ? "✓ " + QObject::tr("Right") : QObject::tr("In order"),
             broken ? theme.of(Role::Value) : theme.muted, {rightWeights, {" "}, rightOutput},
             takeLeft(area, half));
    drawSide(canvas, broken ? "✗ " + wordsFor(result.scene.toy.mistake).name : QObject::tr("Shuffled"),
             broken ? theme.danger : theme.accent(), {weights, {" "}, output}, takeRight(area, half));
}

} // namespace

StepPage contrastPage(const Exhibit& exhibit) {
    const Mistake mistake = exhibit.result.scene.toy.mistake;
    const double change = changeFromReference(exhibit.result);
    const bool same = change < 1e-4;
    Prose caption = wordsFor(mistake).why;
    if (mistake == Mistake::None) {
        caption = Prose(same ? QObject::tr("Every token gets the same output as before, only in another row: "
                                           "without positions or a mask, attention does not see order.")
                             : QObject::tr("Each token's output has changed, by up to %1: positions and "
                                           "masks are what make order matter."),
                        {brief(change)});
    } else if (same) {
        caption = caption + Prose(QObject::tr("With these settings the output does not change."));
    }
    return {
        .title = mistake == Mistake::None ? QObject::tr("Does the order of the words matter?")
                                          : QObject::tr("What goes wrong?"),
        .formula = QString("\\text{%1 }\\o{O}\\text{: %2}")
                       .arg(QObject::tr("largest change in"), same ? "0" : brief(change)),
        .caption = caption,
        .perHead = true,
        .picture = [&exhibit](Canvas& canvas, const QRectF& area) { drawContrast(canvas, exhibit, area); }};
}

} // namespace miradas
