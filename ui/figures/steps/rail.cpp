#include "ui/figures/steps/rail.h"

#include "core/analysis/steps.h"
#include "core/scene/names.h"
#include "ui/figures/numbers.h"
#include "ui/figures/prose.h"
#include "ui/figures/terms.h"

#include <QObject>

#include <numeric>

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

/// The three ways to see the steps: all at once, as matrices, or for one word.
void drawWays(Canvas& canvas, const std::shared_ptr<const Result>& result, const View& shown, QRectF& area) {
    const Theme& theme = canvas.theme;
    const QStringList names{QObject::tr("All"), QObject::tr("Matrices"), QObject::tr("One word")};
    const QStringList hotspots{"overview", "matrices", "follow"};
    const int chosen = shown.overview ? 0 : shown.follows ? 2 : 1;
    const double width = textWidth(names.join(""), 13, Face::Bold) + 3 * 15 + 6;
    QRectF frame = centred({width, 32}, takeLeft(area, width).center());
    takeLeft(area, 12);
    canvas.box(frame, 9, theme.card, theme.border);
    frame.adjust(3, 3, -3, -3);
    for (int way = 0; way < 3; ++way) {
        const QRectF rect = takeLeft(frame, textWidth(names[way], 13, Face::Bold) + 15);
        if (way == chosen || canvas.hovers(rect)) {
            canvas.box(rect, 7, theme.tint(theme.accent(), way == chosen ? 1 : 0.13));
        }
        canvas.text(
            names[way], rect,
            {13, way == chosen ? theme.card : theme.muted, way == chosen ? Face::Bold : Face::Medium});
        canvas.hotspot({.name = hotspots[way],
                        .rect = rect,
                        .action =
                            [result, way](Scene&, View& view) {
                                way == 0 ? void(view.overview = !view.overview)
                                         : void(view = withFollowing(*result, view, way == 2));
                            },
                        .label = way == 0 ? QObject::tr("Overview") : names[way]});
    }
}

} // namespace

void drawRail(Canvas& canvas, const std::shared_ptr<const Result>& result, const View& shown, QRectF area) {
    if (result->pass->traces()) {
        drawWays(canvas, result, shown, area);
    }
    const std::vector<Step> steps = stepsOf(*result);
    std::vector<RailStop> stops;
    stops.reserve(steps.size());
    for (const Step step : steps) {
        stops.push_back(
            {stepName(step == Step::Dropout && result->scene.toy.mistake == Mistake::LateMask ? Step::Mask
                                                                                              : step),
             shapeOfAnswer(*result, step),
             {.name = "step:" + QString::fromUtf8(nameOf(step)),
              .action = [result, step](Scene&, View& view) { view = atStep(*result, view, step); }}});
    }
    drawRailStops(
        canvas, stops,
        static_cast<int>(std::ranges::lower_bound(steps, stepOnShow(*result, shown.step)) - steps.begin()),
        !shown.overview, area);
}

void drawRailStops(Canvas& canvas, const std::vector<RailStop>& stops, int reached, bool there, QRectF area) {
    const Theme& theme = canvas.theme;
    const int count = std::ssize(stops);
    QStringList names;
    std::ranges::transform(stops, std::back_inserter(names), &RailStop::name);

    // Each step takes what its name needs. Where they do not all fit, the others have only their numbers.
    const auto needOf = [](const QString& name) {
        return std::max(3.2, textWidth(name, 1, Face::Bold)) + 0.7;
    };
    const auto totalNeed = [&] {
        return std::transform_reduce(names.begin(), names.end(), 0.0, std::plus(), needOf);
    };
    const bool allNamed = area.width() / totalNeed() >= canvas.smallestText();
    for (int index = 0; !allNamed && index < count; ++index) {
        names[index] = index == reached ? names[index] : QString::number(index + 1);
    }
    const double unit = area.width() / totalNeed();
    const double size = std::floor(std::clamp(unit, allNamed ? 0 : 13.0, 14.0));
    for (int index = 0; index < count; ++index) {
        const bool here = index == reached && there;
        const QRectF slot = takeLeft(area, needOf(names[index]) * unit);
        QRectF rest = centred({slot.width(), 38}, slot.center());
        canvas.box(takeTop(rest, 4).adjusted(1.5, 0, -1.5, 0), 2,
                   here                                     ? theme.accent()
                   : index < reached || canvas.hovers(slot) ? theme.tint(theme.accent(), 0.4)
                                                            : theme.border);
        const QRectF name = takeTop(rest, 22).adjusted(-20, 1, 20, 1);
        const Type type{size,
                        here                  ? theme.accent()
                        : canvas.hovers(slot) ? theme.ink
                                              : theme.muted,
                        here ? Face::Bold : Face::Medium};
        names[index].contains('_') ? void(drawProse(canvas, Prose(names[index]), name, type, Qt::AlignCenter))
                                   : void(canvas.text(names[index], name, type));
        const QString& sizes = stops[index].sizes;
        const bool sized = textWidth(sizes, 10) < slot.width() - 2;
        if (sized) {
            canvas.fittedText(sizes, rest,
                              {textWidth(sizes, 11) < slot.width() - 2 ? 11.0 : 10.0, theme.muted});
        }
        Hotspot spot = stops[index].spot;
        spot.rect = slot;
        spot.label = stops[index].name;
        spot.tooltip = allNamed && sized ? "" : spot.label + (sizes.isEmpty() ? "" : " · " + sizes);
        canvas.hotspot(std::move(spot));
    }
}

} // namespace miradas
