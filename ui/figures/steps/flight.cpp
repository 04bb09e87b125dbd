#include "ui/figures/steps/flight.h"

#include "ui/figures/terms.h"

namespace miradas {
namespace {

constexpr QSizeF flyingChip(58, 32);

void drawFlyingNumber(Canvas& canvas, const QString& text, const QRectF& rect, Role role) {
    const QColor colour = canvas.theme.of(role);
    canvas.box(rect, 7, canvas.theme.tint(colour, 0.08), colour, 2);
    canvas.fittedText(text, rect.adjusted(2, 0, -2, 0), {18, colour, Face::Bold});
}

/// Empty if it is not in sight.
QRectF chipOver(const Canvas& canvas, const Cell& cell) {
    const PlacedMatrix* matrix = canvas.painted.matrixOf(cell);
    const QPointF centre = matrix != nullptr ? matrix->rectOf(cell).center() : QPointF();
    return matrix != nullptr && matrix->rect.contains(centre) ? centred(flyingChip, centre) : QRectF();
}

/// Where the products are made: over the cell or, if there is no room there, under it.
QRectF meetingPlace(const Canvas& canvas, const QRectF& target, int terms) {
    const QSizeF size(2 * flyingChip.width() + 84, terms * (flyingChip.height() + 6) + 10);
    QRectF place = centred(size, target.center() - QPointF(0, size.height() / 2 + 34));
    if (place.top() < canvas.bounds.top() + 44) {
        place.moveTop(target.bottom() + 18);
    }
    place.moveRight(std::min(place.right(), canvas.bounds.right() - 6));
    return place;
}

} // namespace

void drawFlight(Canvas& canvas, const Exhibit& exhibit) {
    constexpr int mostFlying = 4;
    const double now = canvas.setting.progress;
    const PlacedMatrix* answer = canvas.painted.matrixOf(exhibit.selected);
    const QRectF target = chipOver(canvas, exhibit.selected);
    if (now <= 0.33 || now >= 0.78 || target.isEmpty() || answer->panel->entrance != Entrance::Computed ||
        !exhibit.explanation || exhibit.guessing) {
        return;
    }
    const Explanation& explanation = *exhibit.explanation;
    const bool ofRow = explanation.kind == Explanation::Kind::Softmax;
    const std::vector<int> flying =
        ofRow ? std::vector{explanation.own} : leadingTerms(termValues(explanation), mostFlying).shown;
    const bool multiplies = !flying.empty() && explanation.terms[flying.front()].factors.size() == 2;
    QRectF lines = meetingPlace(canvas, target, std::ssize(flying));
    const double met = canvas.phase(0.33, 0.5);
    const double dropped = canvas.phase(0.65, 0.76);
    if (multiplies) {
        canvas.painter.setOpacity(met * (1 - dropped));
        canvas.box(lines, 10, canvas.theme.card, canvas.theme.hatchLine);
    }
    if (multiplies && explanation.terms.size() > flying.size()) {
        canvas.text("+ …", lines.adjusted(0, lines.height() - 22, -4, 0), {13, canvas.theme.muted},
                    Qt::AlignRight);
    }
    takeTop(lines, 5);
    for (const int index : flying) {
        const Term& term = explanation.terms[index];
        const QPointF middle = takeTop(lines, flyingChip.height() + 6).center();
        canvas.painter.setOpacity(1 - canvas.phase(0.73, 0.78));
        if (multiplies && now > 0.6) {
            drawFlyingNumber(canvas, exhibit.number(term.value),
                             between(centred(flyingChip, middle), target, dropped),
                             roleOf(exhibit.selected.stage));
            continue;
        }
        const double apart = (flyingChip.width() / 2 + 13) * (1 - canvas.phase(0.56, 0.6));
        if (term.factors.size() == 2 && met == 1) {
            canvas.text("×", centred({20, 20}, middle), {18, canvas.theme.ink});
        }
        for (const Operand& factor : term.factors) {
            const QRectF seat =
                centred(flyingChip, middle + QPointF(&factor == term.factors.data() ? -apart : apart, 0));
            const QRectF home = chipOver(canvas, factor.cell);
            if (multiplies || !home.isEmpty()) {
                drawFlyingNumber(canvas, exhibit.number(factor.value),
                                 multiplies ? between(home.isEmpty() ? seat : home, seat, met)
                                            : between(home, target, canvas.phase(0.36, 0.72)),
                                 roleOf(factor.cell.stage));
            }
        }
    }
    canvas.painter.setOpacity(1);
}

} // namespace miradas
