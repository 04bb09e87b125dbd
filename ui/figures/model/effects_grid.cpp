// Each head's part in the answer, as a signed grid of layers × heads.

#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/model/model_figures.h"

namespace miradas {
namespace {

/// Only the larger numbers are written, unless there are few.
void drawSignedSquare(Canvas& canvas, const Effects& effects, float value, double reach, const QRectF& rect) {
    const Theme& theme = canvas.theme;
    const double strength = std::fmin(1, std::abs(value) / reach);
    const QColor fill = theme.tint(strength < 0.02 ? theme.muted : colourOfSign(theme, effects.helpOf(value)),
                                   0.07 + 0.93 * strength);
    canvas.box(rect, std::min(5.0, rect.height() / 5), fill);
    const double size =
        std::min({18.0, rect.height() * 0.95, (rect.width() + 1) / textWidth("−0.0", 1, Face::Bold)});
    if (size >= canvas.smallestText() && (strength > 0.4 || effects.heads.size() <= 16)) {
        canvas.text(figure(value, rect.width() > 64        ? 2
                                  : std::abs(value) < 9.95 ? 1
                                                           : 0),
                    rect.adjusted(-4, -2, 4, 2), {size, theme.inkOn(fill), Face::Bold});
    }
}

void drawEffectsKey(Canvas& canvas, const ModelExhibit& exhibit, QRectF line) {
    const Effects& effects = *exhibit.findings.effects;
    const Question& question = exhibit.question();
    const QString answer = exhibit.quotedAnswer(question.answer);
    std::array entries{QObject::tr("towards %1").arg(answer),
                       question.rival ? QObject::tr("towards %1").arg(exhibit.quotedAnswer(*question.rival))
                                      : QObject::tr("against it")};
    if (effects.method == WhyMethod::Ablation) {
        entries = {QObject::tr("helps: without it, %1 falls").arg(answer), QObject::tr("hinders")};
    } else if (effects.method == WhyMethod::Patching) {
        entries = {QObject::tr("helps: swapped, %1 falls").arg(answer), QObject::tr("hinders")};
    }
    drawSwatch(canvas, colourOfSign(canvas.theme, 1), entries[0], line);
    drawSwatch(canvas, colourOfSign(canvas.theme, -1), entries[1], line);
}

/// An MLP's share is often far off the heads' scale of colours, so it is only written.
void drawMlpShare(Canvas& canvas, int layer, double share, const QRectF& rect) {
    canvas.box(rect, std::min(5.0, rect.height() / 5), {}, canvas.theme.border);
    canvas.fittedText(figure(share, 1), rect.adjusted(0, -2, 0, 2),
                      {typeForRows(canvas, rect.height(), 16),
                       rounded(share, 1) == 0 ? canvas.theme.muted : colourOfSign(canvas.theme, share)});
    canvas.hotspot({.name = "mlp:" + QString::number(layer + 1),
                    .rect = rect,
                    .tooltip = layerName(layer) + " · MLP: " + withSign(share, 2)});
}

void explainNoEffects(Canvas& canvas, const ModelExhibit& exhibit, const QRectF& area) {
    const QRectF room = drawRemark(
        canvas, exhibit.problem.isEmpty() ? QObject::tr("This method does not apply here.") : exhibit.problem,
        area);
    if (exhibit.findings.effects->method == WhyMethod::Attribution) {
        drawButton(canvas, "ablate", QObject::tr("Switch each head off instead"), room,
                   [](Scene&, View& view) { view.model.method = WhyMethod::Ablation; });
    }
}

} // namespace

QRectF drawEffects(Canvas& canvas, const ModelExhibit& exhibit, QRectF area,
                   const std::function<void(Scene&, View&, const HeadAddress&)>& choose) {
    constexpr double tallestRow = 120;
    const Theme& theme = canvas.theme;
    const Effects& effects = *exhibit.findings.effects;
    const int layers = effects.heads.rows();
    const int heads = effects.heads.cols();
    if (layers == 0) {
        explainNoEffects(canvas, exhibit, area);
        return area;
    }
    area.setHeight(std::min(area.height(), 44 + tallestRow * layers));
    drawEffectsKey(canvas, exhibit, takeBottom(area, 24).adjusted(20, 0, 0, 0));
    const QRectF numbers = takeBottom(area, 20);
    const QRectF labels = takeLeft(area, 26);
    const QRectF mlps =
        takeRight(area, effects.mlps.empty() ? 0 : 8 + std::max(36.0, area.width() / (heads + 2)))
            .adjusted(8, 0, 0, 0);
    const QSizeF cell(area.width() / heads, area.height() / layers);
    const double gap = std::min(1.5, cell.height() / 20);
    const double reach = std::fmax(1e-3, largestMagnitude(effects.heads));
    if (effects.pending() && exhibit.view.paused) { // First, so that it takes the clicks.
        drawButton(canvas, "resume", QObject::tr("Go on measuring"),
                   area.adjusted(0, area.height() - 44, 0, 0),
                   [](Scene&, View& view) { view.model.paused = false; });
    }
    for (int layer = 0; layer < layers; ++layer) {
        const double top = area.bottom() - (layer + 1) * cell.height();
        canvas.text(QString::number(shownNumber(layer)),
                    {labels.left(), top, labels.width() - 6, cell.height()},
                    {typeForRows(canvas, cell.height(), 14), theme.muted}, Qt::AlignRight);
        if (!effects.mlps.empty()) {
            drawMlpShare(canvas, layer, effects.mlps[layer],
                         {mlps.left(), top + gap, mlps.width(), cell.height() - 2 * gap});
        }
        for (int head = 0; head < heads; ++head) {
            const HeadAddress at{effects.stack, layer, head};
            const QRectF rect =
                QRectF({area.left() + head * cell.width(), top}, cell).adjusted(gap, gap, -gap, -gap);
            if (layer == 0) {
                canvas.text(QString::number(shownNumber(head)),
                            {rect.left() - 4, numbers.top(), rect.width() + 8, 20},
                            {std::clamp(cell.width() * 0.7, 11.0, 14.0), theme.muted});
            }
            if (!effects.has(layer, head)) {
                continue;
            }
            drawSignedSquare(canvas, effects, effects.heads(layer, head), reach, rect);
            if (const bool inFocus = at == exhibit.result.focus && exhibit.view.step == ModelStep::Why;
                inFocus || canvas.hovers(rect)) {
                canvas.box(rect, std::min(5.0, rect.height() / 5), {}, theme.ink, inFocus ? 2.6 : 1.2);
            }
            if (exhibit.result.scene.headsOff.contains(at)) {
                crossOut(canvas, rect);
            }
            canvas.hotspot(
                {QString("effect:%1:%2").arg(layer + 1).arg(head + 1), rect,
                 [at, choose](Scene& scene, View& view) { choose(scene, view, at); },
                 layerName(layer) + " · " + headName(head) + ": " + withSign(effects.heads(layer, head), 2)});
        }
    }
    canvas.text(effects.mlps.empty() ? "" : "MLP", {mlps.left(), numbers.top(), mlps.width(), 20},
                {14, theme.muted});
    return area;
}

} // namespace miradas
