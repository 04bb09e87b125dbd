// The whole flow in one picture, from the tokens through the heads to the output.

#include "core/scene/names.h"
#include "ui/figures/formula.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

#include <QPainterPath>

namespace miradas {
namespace {

void drawFlow(Canvas& canvas, const QRectF& from, const QRectF& to, const QColor& colour) {
    const QPointF start(from.right() + 3, from.center().y());
    const QPointF end(to.left() - 3, to.center().y());
    const double middle = (start.x() + end.x()) / 2;
    QPainterPath path(start);
    path.cubicTo({middle, start.y()}, {middle, end.y()}, end);
    canvas.painter.strokePath(path, QPen(canvas.theme.tint(colour, 0.55), 2, Qt::SolidLine, Qt::RoundCap));
}

/// A stage that leads to its step.
void drawPart(Canvas& canvas, MatrixPanel panel, const QRectF& rect, Step step, bool labelled = false) {
    const int head = std::exchange(panel.stage, {}).head;
    panel.showRowLabels = labelled;
    panel.showColumnLabels = false;
    panel.lit.clear();
    panel.selected.reset();
    drawMatrix(canvas, panel, rect);
    if (canvas.hovers(rect)) {
        canvas.box(rect.adjusted(-3, -3, 3, 3), 5, {}, canvas.theme.accent(), 2);
    }
    const QString name = QString("part:%1:%2").arg(QString::fromUtf8(nameOf(step))).arg(head + 1);
    canvas.hotspot({name, rect,
                    [step, head](Scene&, View& view) {
                        view.step = step;
                        view.overview = false;
                        view.pinned.reset();
                        view.focus.head = head < 0 ? view.focus.head : head;
                    },
                    stepName(step)});
}

void drawOverview(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    constexpr int mostLanes = 4;
    const Theme& theme = canvas.theme;
    const Result& result = exhibit.result;
    const int lanes = std::min(result.attention.heads, mostLanes);
    const int firstHead = std::clamp(exhibit.head - 1, 0, result.attention.heads - lanes);
    const QRectF note = takeBottom(area, 22);
    const QRectF lanesNote = canvas.isNarrow() ? takeBottom(area, 22) : note;
    const QRectF symbols = takeTop(area, 34);
    const double height = std::min(area.height() * 0.6, 46.0 * exhibit.queries.size());
    takeLeft(area, sideLabelWidth(canvas, exhibit.queries, height));

    // Widths, in parts: X, its projections, a head's Q and K, its map, its V, its output, the concat and the
    // output.
    const double part = area.width() / 47.8;
    const auto column = [&](double gap, double width, const QString& symbol) {
        takeLeft(area, gap * part);
        const QRectF rect = takeLeft(area, width * part);
        drawFormula(canvas, symbol, {rect.left() - 20, symbols.top(), rect.width() + 40, 28}, 22);
        return rect;
    };
    const auto middleOf = [&](const QRectF& rect) { return centred({rect.width(), height}, rect.center()); };
    const QRectF x = middleOf(column(0, 5, symbolOf(stages::x)));
    QRectF projections = column(2, 4, {});
    const QRectF queries = column(3, 2, symbolOf(stages::q));
    const QRectF keys = column(1.1, 2.6, symbolOf(stages::k, true));
    const QRectF map = column(1.5, 5, symbolOf(Site{&stages::weights}));
    const std::array slices{queries, keys, column(1.1, 2, symbolOf(stages::v))};
    const QRectF mix = column(1.5, 2, "\\v{H}");
    const QRectF concat = middleOf(column(2.3, 5, symbolOf(stages::concat)));
    const QRectF output = middleOf(column(2.6, 5, symbolOf(stages::output)));

    const double laneHeight = std::min(area.height() / lanes, 170.0);
    const auto inLane = [&](const QRectF& rect, int lane) {
        return centred({rect.width(), laneHeight - 30},
                       {rect.center().x(), rect.center().y() + (lane - (lanes - 1) / 2.0) * laneHeight});
    };
    const std::array<StageId, 3> projected{stages::q, stages::k, stages::v};
    const auto bandOf = [&](int lane) { return inLane(slices[0] | mix, lane).adjusted(-8, -13, 6, 13); };
    for (int lane = 0; lane < lanes; ++lane) {
        canvas.box(bandOf(lane), 8, theme.page,
                   firstHead + lane == exhibit.head ? theme.accent() : theme.border);
    }
    const double third = projections.height() / 3;
    for (const StageId& stage : projected) {
        const QRectF whole = takeTop(projections, third).adjusted(0, 22, 0, -3);
        drawFlow(canvas, x, whole, theme.of(roleOf(stage)));
        for (int lane = 0; lane < lanes; ++lane) {
            // K and V pass under what comes before them in the lane, so that each reaches only its own slice.
            const int index = static_cast<int>(&stage - projected.data());
            const QRectF slice = inLane(slices.at(index), lane);
            const QColor colour = theme.of(roleOf(stage));
            const double level = index == 0 ? slice.center().y() : slice.bottom() + 4.5 * index;
            const QPointF entry(slices[0].left() - 3, level);
            drawFlow(canvas, whole, {entry + QPointF(3, 0), QSizeF(0, 0)}, colour);
            if (index > 0) {
                canvas.line(entry, {slice.center().x(), level}, theme.tint(colour, 0.55), 2);
                canvas.line({slice.center().x(), level}, {slice.center().x(), slice.bottom()},
                            theme.tint(colour, 0.55), 2);
            }
        }
        drawFormula(canvas, symbolOf(stage), {whole.left(), whole.top() - 22, whole.width(), 20}, 18);
        drawPart(canvas, exhibit.panel(stage), whole, Step::Projection);
    }
    for (int lane = 0; lane < lanes; ++lane) {
        const int head = firstHead + lane;
        const QRectF band = bandOf(lane);
        for (std::size_t index = 0; index < 3; ++index) {
            MatrixPanel slice = exhibit.panel({projected.at(index).name, head});
            slice.transposed = index == 1;
            drawPart(canvas, slice, inLane(slices.at(index), lane),
                     index == 2   ? Step::Values
                     : index == 1 ? Step::Scores
                                  : Step::Split);
        }
        MatrixPanel weights =
            mapPanel(result.maps(), result.maps().layers[result.focus.layer][head], heatmapColors(result));
        weights.stage = stages::weights(head);
        drawPart(canvas, weights, inLane(map, lane), Step::Softmax);
        drawPart(canvas, exhibit.panel(stages::headOutput(head)), inLane(mix, lane), Step::Values);
        for (const QRectF& next : {map, mix}) {
            canvas.arrow({next.left() - 1.3 * part, band.center().y()},
                         {next.left() - 0.3 * part, band.center().y()}, theme.muted, 1.4);
        }
        for (const QRectF& factor : {slices[1], slices[2]}) {
            canvas.text("×", centred({1.1 * part, 20}, {factor.left() - 0.55 * part, band.center().y()}),
                        {16, theme.ink});
        }
        drawFlow(canvas, band, concat, theme.of(Role::Value));
    }
    drawPart(canvas, exhibit.panel(stages::x), x, Step::Input, true);
    drawPart(canvas, exhibit.panel(stages::concat), concat, Step::Concat);
    drawPart(canvas, exhibit.panel(stages::output), output, Step::Output);
    canvas.arrow({concat.right() + 8, concat.center().y()}, {output.left() - 8, concat.center().y()},
                 theme.of(Role::Output), 2);
    drawFormula(canvas, symbolOf(stages::wO),
                {concat.right(), concat.center().y() - 34, output.left() - concat.right(), 26}, 20);
    const auto drawScale = [&](const StageId& stage, const ColorMap& colors, QRectF room) {
        drawFormula(canvas, symbolOf(stage), takeLeft(room, 22), 15, Qt::AlignLeft);
        drawLegend(canvas, colors, room, 11);
    };
    drawScale(stages::x, exhibit.panel(stages::x).colors, {note.left(), note.top(), 160, note.height()});
    drawScale(Site{&stages::weights}, heatmapColors(result),
              {note.right() - 190, note.top(), 190, note.height()});
    canvas.text(
        QObject::tr("heads %1 to %2 of %3, all at the same time")
            .arg(figure(shownNumber(firstHead)), figure(shownNumber(firstHead + lanes - 1)),
                 figure(result.attention.heads)),
        centred({canvas.isNarrow() ? note.width() : mix.right() - slices[0].left() + 120, note.height()},
                {(slices[0].left() + mix.right()) / 2, lanesNote.center().y()}),
        {14, theme.muted});
}

} // namespace

StepPage overviewPage(const Exhibit& exhibit) {
    return {
        .title = QObject::tr("The whole way, at a glance"),
        .formula = R"(\o{O}=\text{Concat}\paren{\v{H_1}, …, \v{H_h}}\o{W_O})",
        .caption = Prose(QObject::tr(
                       "The tokens are projected, each head weighs and mixes its own slice, and {o:W_O} "
                       "joins the results. These are the real numbers.")) +
                   Prose::invitation(QObject::tr("Click any part to go to its step.")),
        .picture = [&exhibit](Canvas& canvas, const QRectF& area) { drawOverview(canvas, exhibit, area); }};
}

} // namespace miradas
