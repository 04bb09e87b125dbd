#include "ui/figures/steps/rail.h"

#include "core/analysis/steps.h"
#include "core/scene/names.h"
#include "ui/figures/numbers.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

QString shapeOfAnswer(const Result& result, Step step) {
    const Stage& answer = result.trace.at(answerOf(step, result));

    const QString sizes =
        (answer.id.head == StageId::wholeLayer ? "" : QString::number(result.attention.heads) + "×") +
        shape({answer.values.rows(), answer.values.columns()});
    return result.pass->batch.empty()
               ? sizes
               : "[" + QString(QString::number(result.pass->batch.size()) + "×" + sizes).replace("×", ",") +
                     "]";
}

void drawOverviewButton(Canvas& canvas, bool on, const QRectF& slot) {
    const Theme& theme = canvas.theme;
    const QRectF tile = centred({34, 27}, {slot.center().x(), slot.top() + 16});
    const QColor ink = on ? theme.card : theme.muted;
    canvas.box(tile, 7, on ? theme.accent() : theme.tint(theme.accent(), canvas.hovers(slot) ? 0.14 : 0),
               on ? theme.accent() : theme.hatchLine, 1.2);
    for (const int branch : {-6, 0, 6}) { // One line that parts in three and joins again.
        canvas.line(tile.center() - QPointF(10, 0), tile.center() + QPointF(0, branch), ink, 1.4);
        canvas.line(tile.center() + QPointF(10, 0), tile.center() + QPointF(0, branch), ink, 1.4);
    }
    canvas.text(QObject::tr("All"), {slot.left(), slot.top() + 34, slot.width(), 18},
                {13, on ? theme.ink : theme.muted, on ? Face::Bold : Face::Medium});
    canvas.hotspot({.name = "overview",
                    .rect = slot,
                    .action = [](Scene&, View& view) { view.overview = !view.overview; },
                    .label = QObject::tr("Overview")});
}

} // namespace

void drawRail(Canvas& canvas, const std::shared_ptr<const Result>& result, const View& shown, QRectF area) {
    const Step current = stepOnShow(*result, shown.step);
    if (result->pass->retrace) {
        drawOverviewButton(canvas, shown.overview, takeLeft(area, 50));
    }
    const Theme& theme = canvas.theme;
    const std::vector<Step> steps = stepsOf(*result);
    const double pitch = area.width() / static_cast<double>(steps.size());
    const auto centreOf = [&](int index) {
        return QPointF(area.left() + (index + 0.5) * pitch, area.top() + 16);
    };
    const int reached = static_cast<int>(std::ranges::lower_bound(steps, current) - steps.begin());
    canvas.line(centreOf(0), centreOf(std::ssize(steps) - 1), theme.border, 2);
    canvas.line(centreOf(0), centreOf(reached), theme.accent(), 2);
    const auto nameOfStep = [&](Step step) {
        return stepName(step == Step::Dropout && result->scene.toy.mistake == Mistake::LateMask ? Step::Mask
                                                                                                : step);
    };
    // A long name may lean into a short neighbour's room. Where even that is not enough, only one is named.
    double nameSize = 14;
    for (std::size_t index = 1; index < steps.size(); ++index) {
        const double both =
            textWidth(nameOfStep(steps[index - 1]) + nameOfStep(steps[index]), 1, Face::Medium);
        nameSize = std::min(nameSize, std::floor(2 * (pitch - 7) / both));
    }
    const bool allNamed = nameSize >= canvas.smallestText();
    for (int index = 0; index < std::ssize(steps); ++index) {
        const Step step = steps[index];
        const bool here = index == reached && !shown.overview;
        const QRectF slot(area.left() + index * pitch, area.top(), pitch, area.height());
        const bool lit = index < reached || canvas.hovers(slot);
        const double side = here ? 28 : 23;
        const QRectF disc = centred({side, side}, centreOf(index));
        canvas.box(disc, side / 2, here ? theme.accent() : theme.tint(theme.accent(), lit ? 0.14 : 0),
                   here || lit ? theme.accent() : theme.hatchLine, 1.2);
        canvas.text(QString::number(index + 1), disc,
                    {12,
                     here  ? theme.card
                     : lit ? theme.accent()
                           : theme.muted,
                     Face::Bold});
        if (allNamed || here) {
            const QRectF name(slot.left() - 50, slot.top() + 34, pitch + 100, 18);
            const Type type{allNamed ? nameSize : 14, here ? theme.ink : theme.muted,
                            here ? Face::Bold : Face::Medium};
            step == Step::Output ? void(drawProse(canvas, Prose(stepName(step)), name, type, Qt::AlignCenter))
                                 : void(canvas.text(nameOfStep(step), name, type));
        }
        canvas.text(area.height() < 60 ? "" : shapeOfAnswer(*result, step),
                    {slot.left() - 3, slot.top() + 53, pitch + 6, 14},
                    {textWidth(shapeOfAnswer(*result, step), 12) < pitch - 4 ? 12.0 : 10.0, theme.muted});
        canvas.hotspot({"step:" + QString::fromUtf8(nameOf(step)),
                        slot,
                        [result, step](Scene&, View& view) { view = atStep(*result, view, step); },
                        allNamed ? "" : nameOfStep(step),
                        {},
                        nameOfStep(step)});
    }
}

} // namespace miradas
