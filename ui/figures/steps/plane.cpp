// Queries and keys as arrows: to drag them, and to see RoPE turn them.

#include "ui/figures/steps/plane.h"

#include "core/analysis/edits.h"
#include "ui/figures/label_placer.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

constexpr int mostArrows = 12;

struct Plane {
    QRectF frame;
    double reach; ///< From the centre to a side.

    QPointF toFigure(QPointF value) const {
        return frame.center() + QPointF(value.x(), -value.y()) * frame.width() / (2 * reach);
    }
    QPointF toValue(QPointF point) const {
        const QPointF offset = (point - frame.center()) * 2 * reach / frame.width();
        // Tenths, so that the numbers stay easy; and never out of sight.
        return {std::clamp(rounded(offset.x(), 1), -reach, reach),
                std::clamp(rounded(-offset.y(), 1), -reach, reach)};
    }
};

Plane drawPlane(Canvas& canvas, const QRectF& area, double extent) {
    const double side = std::min(area.width(), area.height()) - 8;
    const Plane plane{centred({side, side}, area.center()), std::max(2.0, std::ceil(extent + 0.3))};
    const double unit = niceCeiling(plane.reach / 6);
    const int lines = static_cast<int>(plane.reach / unit);
    for (int line = -lines; line <= lines; ++line) {
        const QColor colour = line == 0 ? canvas.theme.hatchLine : canvas.theme.tint(canvas.theme.ink, 0.06);
        canvas.line(plane.toFigure({line * unit, -plane.reach}), plane.toFigure({line * unit, plane.reach}),
                    colour);
        canvas.line(plane.toFigure({-plane.reach, line * unit}), plane.toFigure({plane.reach, line * unit}),
                    colour);
    }
    canvas.text(brief(lines * unit), centred({40, 14}, plane.toFigure({lines * unit, 0}) + QPointF(-6, 10)),
                {11, canvas.theme.muted});
    return plane;
}

struct NamedArrow {
    QPointF tip;
    QString label;
    QColor colour;
    bool followed;
};

void drawNamedArrows(Canvas& canvas, const Plane& plane, std::vector<NamedArrow> arrows, const QRectF& area) {
    LabelPlacer placer(area);
    for (const NamedArrow& arrow : arrows) {
        canvas.arrow(plane.frame.center(), arrow.tip,
                     arrow.followed ? arrow.colour : canvas.theme.tint(arrow.colour, 0.6),
                     arrow.followed ? 3.2 : 1.8);
        placer.avoid(QLineF(plane.frame.center(), arrow.tip));
    }
    std::ranges::stable_partition(arrows, &NamedArrow::followed);
    for (const NamedArrow& arrow : arrows) {
        const QSizeF size(std::min(110.0, textWidth(arrow.label, 14, Face::Bold) + 4), 17);
        canvas.text(arrow.label,
                    placer.place(size, arrow.tip, QLineF(plane.frame.center(), arrow.tip).angle()),
                    {14, arrow.colour, arrow.followed ? Face::Bold : Face::Regular});
    }
}

void drawQueriesAndKeys(Canvas& canvas, const Exhibit& exhibit, const QRectF& area) {
    const Plane plane = drawPlane(canvas, area,
                                  std::max(exhibit.trace.at(exhibit.ofHead(stages::headQ)).values.extent(),
                                           exhibit.trace.at(exhibit.ofHead(stages::headK)).values.extent()));
    std::vector<NamedArrow> arrows;
    for (const bool isQuery : {true, false}) {
        const StageId stage = exhibit.ofHead(isQuery ? stages::headQ : stages::headK);
        const SharedMatrix& values = exhibit.trace.at(stage).values;
        const QStringList& labels = isQuery ? exhibit.queries : exhibit.keys;
        const QColor colour = canvas.theme.of(roleOf(stage));
        canvas.text(isQuery ? QObject::tr("queries") : QObject::tr("keys"),
                    {area.left(), area.top() + (isQuery ? 0 : 20), 90, 20}, {15, colour, Face::Bold},
                    Qt::AlignLeft);
        for (int row = 0; row < values.rows(); ++row) {
            const bool followed = row == (isQuery ? exhibit.query : exhibit.key);
            if (row >= mostArrows && !followed) {
                continue;
            }
            const QPointF value(values(row, 0), values(row, 1));
            arrows.push_back({plane.toFigure(value), labels[row], colour, followed});
            const Cell pair{exhibit.ofHead(stages::scores), isQuery ? row : exhibit.query,
                            isQuery ? exhibit.key : row};
            Hotspot tip{QString(isQuery ? "query:%1" : "key:%1").arg(row + 1),
                        centred({26, 26}, plane.toFigure(value)),
                        [pair](Scene&, View& view) { view = pinning(view, pair); },
                        QString("(%1; %2)").arg(brief(value.x()), brief(value.y()))};
            if (canvas.setting.interactive && editNameOf(exhibit.result, {"w_" + stage.name})) {
                canvas.box(tip.rect.adjusted(4, 4, -4, -4), 9, {},
                           canvas.theme.tint(colour, canvas.hovers(tip.rect) ? 1 : 0.3), 1.2);
                tip.onDrag = [result = std::make_shared<const Result>(exhibit.result), plane,
                              cell = Cell{stage, row}](Scene& scene, QPointF point) {
                    scene.toy.edits = result->scene.toy.edits; // Each move starts from where the drag did.
                    moveArrow(scene, *result, cell, plane.toValue(point).x(), plane.toValue(point).y());
                };
            }
            canvas.hotspot(tip);
        }
    }
    drawNamedArrows(canvas, plane, arrows, area);
}

/// One pair of dimensions of every token's vector, before and after it is turned.
void drawTurns(Canvas& canvas, const Exhibit& exhibit, const Stage& turned, int pair, const QRectF& area) {
    const SharedMatrix& after = turned.values;
    const SharedMatrix& before = exhibit.trace.at(turned.inputs.front()).values;
    const auto valueOf = [&](const SharedMatrix& values, int row) {
        return QPointF(values(row, pair), values(row, pair + exhibit.result.attention.rotation->pairs()));
    };
    std::vector<int> rows;
    double extent = 0;
    for (int row = std::max(0, exhibit.query - 5);
         row < std::min(after.rows(), std::max(6, exhibit.query + 1)); ++row) {
        rows.push_back(row);
        extent = std::max(extent, QLineF({}, valueOf(after, row)).length());
    }
    const Plane plane = drawPlane(canvas, area, extent);
    const QColor colour = canvas.theme.of(roleOf(turned.id));
    const Rotate& rotation = *exhibit.result.attention.rotation;
    std::vector<NamedArrow> arrows;
    for (const int row : rows) {
        const QLineF from(plane.frame.center(), plane.toFigure(valueOf(before, row)));
        const double turn =
            std::fmod(qRadiansToDegrees(rotation.angleOf(row, pair)), 360) * canvas.phase(0.25, 0.95);
        canvas.arrow(from.p1(), from.p2(), canvas.theme.hatchLine, 1.4);
        canvas.painter.setPen(
            QPen(canvas.theme.tint(colour, row == exhibit.query ? 0.9 : 0.35), 1.3, Qt::DashLine));
        canvas.painter.drawArc(centred(QSizeF(2, 2) * from.length(), from.p1()), qRound(16 * from.angle()),
                               qRound(16 * turn));
        arrows.push_back({plane.toFigure(QTransform().rotate(turn).map(valueOf(before, row))),
                          exhibit.queries[row], colour, row == exhibit.query});
    }
    drawNamedArrows(canvas, plane, arrows, area);
}

} // namespace

std::function<void(Canvas&, const QRectF&)> planePicture(const Exhibit& exhibit) {
    return [&exhibit](Canvas& canvas, QRectF area) {
        drawQueriesAndKeys(canvas, exhibit,
                           takeLeft(area, std::min(area.height() + 90, area.width() * 0.45)));
        std::vector<Piece> pieces{exhibit.piece(exhibit.ofHead(stages::scores), QObject::tr("scores"))};
        if (!exhibit.guessing) {
            pieces.insert(pieces.end(),
                          {{"→"}, exhibit.piece(exhibit.ofHead(stages::weights), QObject::tr("weights"))});
        }
        drawEquation(canvas, pieces, area);
    };
}

StepPage rotationPage(const Exhibit& exhibit) {
    const Rotate& rotation = *exhibit.result.attention.rotation;
    const bool ofKeys = roleOf(exhibit.selected.stage) == Role::Key;
    const Stage& turned = exhibit.trace.at(exhibit.ofHead(ofKeys ? stages::headK : stages::headQ));
    const int half = rotation.pairs();
    const int pair = exhibit.selected.column < 2 * half ? exhibit.selected.column % half : 0;
    const bool partly = 2 * half < turned.values.columns();
    const int position = rotation.positionOf(exhibit.query);
    return {
        .title = QObject::tr("How does RoPE tell positions apart?"),
        .formula = R"(θ=p·ω_m)",
        .caption =
            Prose(QObject::tr(
                      "Each pair of columns of {q:Q} and {k:K} turns more the later its token stands: %3 "
                      "radians for %1, in position %2 counting from 0. Scores feel only the distance "
                      "between two tokens, so shifting the sentence changes none."),
                  {exhibit.quotedQuery(), figure(position), brief(rotation.angleOf(exhibit.query, pair))}) +
            (partly ? Prose(QObject::tr("Here only the first %1 columns turn."), {figure(2 * half)})
                    : Prose()),
        .perHead = true,
        .picture = [&exhibit, &turned, pair, half](Canvas& canvas, QRectF area) {
            QRectF aside = takeRight(area, std::min(area.height() + 60, area.width() * 0.42));
            canvas.text(QObject::tr("columns %1 and %2").arg(figure(pair + 1), figure(pair + half + 1)),
                        takeBottom(aside, 20), {14, canvas.theme.muted});
            if (!exhibit.guessing) {
                drawTurns(canvas, exhibit, turned, pair, aside);
            }
            drawEquation(canvas,
                         {exhibit.piece(turned.inputs.front(), QObject::tr("before")),
                          {"→"},
                          exhibit.piece(turned.id, QObject::tr("turned"))},
                         area);
        }};
}

} // namespace miradas
