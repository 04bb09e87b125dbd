// A speech model's attention over time, under the sound that it heard.

#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"
#include "ui/figures/spectrogram.h"

namespace miradas {

void drawOverSound(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    const HeardSound& sound = *exhibit.result.pass->sound;
    const Theme& theme = canvas.theme;
    MatrixPanel map = selectablePanelOf(canvas, exhibit);
    map.showColumnLabels = false;
    map.selected.reset();              // Its frame would hide so narrow a cell.
    map.rowAxis = map.columnAxis = {}; // Zoom would part it from the spectrogram.

    drawLegend(canvas, map.colors,
               drawHint(canvas, QObject::tr("above: the sound · below: when each row listens"), area), 12);
    const QRectF axis = takeBottom(area, 22);
    const QRectF above =
        takeTop(area, std::clamp(area.height() - 30.0 * map.rows, area.height() * 0.22, area.height() * 0.4));
    takeTop(area, 6);
    const double side = std::max(62.0, sideLabelWidth(canvas, map.rowLabels, area.height()));
    const auto timed = [side](const QRectF& strip) { return strip.adjusted(side, 0, -2, 0); };

    drawSpectrogram(canvas, sound, timed(above));
    const QRectF pitches(above.left(), above.top(), side - 8, 16);
    canvas.text("8 kHz", pitches, {13, theme.muted}, Qt::AlignRight);
    canvas.text("0 Hz", pitches.translated(0, above.height() - 16), {13, theme.muted}, Qt::AlignRight);
    const PlacedMatrix placed = drawMatrix(canvas, map, timed(area));
    drawTimeAxis(canvas, sound, timed(axis));
    if (canvas.setting.interactive) {
        const double x = placed.rectOf(exhibit.selected).center().x();
        canvas.line({x, above.top()}, {x, above.bottom() + 6}, theme.of(Role::Key), 2);
        canvas.line({x, above.bottom()}, {x, placed.rectOf(exhibit.selected).top()},
                    theme.tint(theme.of(Role::Key), 0.45), 1);
    }
}

Prose soundCaption(const HeadsExhibit& exhibit) {
    const Result& result = exhibit.result;
    const int row = exhibit.selected.row;
    int peak = 0;
    exhibit.map.weights.view().row(row).maxCoeff(&peak);
    const Prose reading(
        exhibit.map.hidden[row] > 0.5F
            ? QObject::tr(
                  "For %1, this head mostly rests on the silent padding, which is not drawn and takes %3.")
        : result.focus.stack == Stack::Cross
            ? QObject::tr(
                  "To write %1, the model listens most at {b:%2}. The silent padding, not drawn, takes %3.")
            : QObject::tr("The frame %1 listens most at {b:%2}. The silent padding, not drawn, takes %3."),
        {quoted(exhibit.queries[row]), timeOfFrame(peak), percent(exhibit.map.hidden[row])});
    // Fewer words have no order to follow.
    return result.focus.stack == Stack::Cross && exhibit.queries.size() > 2 &&
                   exhibit.survey.options.map == MapKind::Head
               ? reading +
                     Prose(QObject::tr("Alignment: {a:%1} of this head's weight follows the words in order."),
                           {percent(result.maps().at(result.focus).alignment)})
               : reading;
}

} // namespace miradas
