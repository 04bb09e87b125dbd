#include "ui/figures/labs/training_lab.h"

#include "ui/figures/chart.h"
#include "ui/figures/controls.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// Only the settings in which the runs differ.
QString nameAmong(const TrainingSetup& setup, const std::vector<LearningCurve>& curves) {
    QStringList parts;
    const auto addIfItVaries = [&](auto TrainingSetup::* member, const QString& text) {
        if (std::ranges::any_of(
                curves, [&](const LearningCurve& other) { return other.setup.*member != setup.*member; })) {
            parts << text;
        }
    };
    addIfItVaries(&TrainingSetup::layers, QObject::tr("layers: %1").arg(setup.layers));
    addIfItVaries(&TrainingSetup::heads, QObject::tr("heads: %1").arg(setup.heads));
    addIfItVaries(&TrainingSetup::width, QString("d_model: %1").arg(setup.width));
    addIfItVaries(&TrainingSetup::learningRate, QObject::tr("rate: %1").arg(brief(setup.learningRate)));
    addIfItVaries(&TrainingSetup::positions,
                  setup.positions ? QObject::tr("with positions") : QObject::tr("without positions"));
    return parts.join(", ");
}

void drawCurves(Canvas& canvas, const TrainingPicture& picture, QRectF area) {
    const Theme& theme = canvas.theme;
    const std::array earlierColours{theme.of(Role::Key), theme.of(Role::Value), theme.of(Role::Query)};
    const std::array earlierStyles{Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    LineChart loss{QObject::tr("Loss"), {{}, 0, 100}, {{}, 0, 1}};
    LineChart accuracy{QObject::tr("Accuracy on unseen examples"),
                       {},
                       {{}, 0, 1.04, false, {{0, percent(0)}, {0.5, percent(0.5)}, {1, percent(1)}}}};
    for (const LearningCurve& curve : picture.curves) {
        const std::size_t index = loss.curves.size();
        const bool present = &curve == &picture.curves.back();
        const QColor colour = present ? theme.accent() : earlierColours.at(index);
        const Qt::PenStyle style = present ? Qt::SolidLine : earlierStyles.at(index);
        loss.curves.push_back(
            {nameAmong(curve.setup, picture.curves), colour, curve.steps.mid(1), curve.losses.mid(1), style});
        accuracy.curves.push_back({{}, colour, curve.steps, curve.accuracies, style});
        loss.x.greatest =
            std::max(loss.x.greatest, niceCeiling(curve.steps.empty() ? 0 : curve.steps.back()));
        loss.y.greatest = std::max(loss.y.greatest, 1.08 * curve.losses.value(1, 0));
    }
    loss.cursor = accuracy.cursor = picture.curves.back().steps.value(picture.moment);
    accuracy.x = {QObject::tr("training steps"), 0, loss.x.greatest};
    drawLineChart(canvas, loss, takeTop(area, area.height() * 0.5));
    drawLineChart(canvas, accuracy, area);
}

void drawLiveMaps(Canvas& canvas, const TrainingPicture& picture, QRectF area) {
    const Pass& pass = *picture.result->pass;
    const StackMaps& maps = pass.maps(picture.stack);
    const ColorMap colors = ColorMap::forWeights(1, std::ssize(maps.keys));
    QRectF header = takeTop(area, 34);
    if (pass.stacks.size() > 1) {
        drawChoice(canvas,
                   {"stack", 3, static_cast<int>(maps.stack),
                    [](int stack) { return stackName(static_cast<Stack>(stack)); },
                    [](View& view, int stack) { view.focus.stack = static_cast<Stack>(stack); }},
                   header, header.width() - 170);
    }
    drawLegend(canvas, colors, takeLeft(header, std::min(170.0, header.width())), 12);

    // These maps are not the scene's, so they must not answer to the pointer as its maps do.
    const Painted controls = canvas.painted;
    const double height = area.height() / maps.layerCount();
    for (int layer = 0; layer < maps.layerCount(); ++layer) {
        QRectF band = takeTop(area, height).adjusted(0, 4, 0, 0);
        if (maps.layerCount() > 1) {
            canvas.fittedText(layerName(layer), takeLeft(band, 50), {13, canvas.theme.muted, Face::Medium},
                              Qt::AlignLeft);
        }
        drawHeatmaps(canvas, {maps, colors}, headsOfLayer(maps, layer), band);
    }
    canvas.painted.hotspots = controls.hotspots;
    canvas.painted.matrices = controls.matrices;
}

} // namespace

QStringList taskTitles() {
    return {QObject::tr("Reverse letters"), QObject::tr("Repeat a sequence"), QObject::tr("Next word"),
            QObject::tr("Translate to English")};
}

Prose trainingCaption(const TrainingPicture& picture) {
    const LearningCurve& run = picture.curves.back();
    const std::array hints{
        QObject::tr("To write the letters backwards, a cross-attention head must find the antidiagonal."),
        QObject::tr("To continue a repeat, look for a head on the previous token and, a layer later, one on "
                    "what followed last time."),
        QObject::tr("To make an adjective agree, some head has to look back to the right noun, past the one "
                    "in between."),
        QObject::tr(
            "In cross-attention, each English word has to find its Spanish one; adjectives cross over."),
    };
    const Prose hint(hints.at(static_cast<std::size_t>(run.setup.task)));
    if (picture.moment == 0) {
        return Prose(QObject::tr("The weights start at random, and nobody will program the heads. Where will "
                                 "they learn to look?"));
    }
    return Prose(QObject::tr("After %1 steps it gets {a:%2} right."),
                 {figure(std::llround(run.steps[picture.moment])), percent(run.accuracies[picture.moment])}) +
           hint;
}

void drawTraining(Canvas& canvas, const TrainingPicture& picture, QRectF area) {
    drawCurves(canvas, picture, takeFirst(canvas, area, 0.33, 14));
    if (picture.result) {
        drawLiveMaps(canvas, picture, area);
    }
}

} // namespace miradas
