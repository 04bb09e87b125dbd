#include "ui/figures/steps/arithmetic.h"

#include "core/analysis/edits.h"
#include "core/graph/ops/slice.h"
#include "ui/figures/axis_names.h"
#include "ui/figures/follow/follow_parts.h"
#include "ui/figures/formula.h"
#include "ui/figures/numbers.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// Leaves the question and takes away the working.
void concealAnswer(Symbols& line) {
    line.erase(std::ranges::find_if(
                   line, [](const Symbol& symbol) { return symbol.text == "=" || symbol.text == "≈"; }),
               line.end());
    line.insert(line.end(), {{"="}, {"?"}});
}

// Widths are in units of the type size.

double typeScaleOf(const Symbol& symbol) {
    return symbol.raised ? 0.76 : 1;
}

double symbolWidth(const Symbol& symbol) {
    const double text = textWidth(symbol.text, 1, symbol.cell ? Face::Bold : Face::Regular);
    const bool isRelation = symbol.text == "=" || symbol.text == "≈";
    const double padded = symbol.cell ? std::max(1.8, text + 0.9)
                                      : text + (isRelation           ? 1.1
                                                : symbol.text == "e" ? 0.1
                                                                     : 0.5);
    return std::max(padded * typeScaleOf(symbol), textWidth(symbol.under, 1) * 0.66);
}

double lineWidth(const Symbols& line) {
    double width = 0;
    for (const Symbol& symbol : line) {
        width += symbolWidth(symbol);
    }
    return width;
}

/// As many terms as fit in readable type.
Symbols fittingArithmetic(const Explanation& explanation, double width, std::optional<int> decimals,
                          const std::vector<int>& picked) {
    constexpr double smallest = 16;
    for (int terms = std::min<int>(8, explanation.terms.size()); terms > 1; --terms) {
        for (const bool withProducts : {true, false}) {
            Symbols line = arithmeticOf(explanation, terms, withProducts, decimals, picked);
            if (lineWidth(line) * smallest <= width) {
                return line;
            }
        }
    }
    return arithmeticOf(explanation, 1, false, decimals);
}

/// `ladra, 2`: a token for an axis of tokens, and a number from 1 for any other.
QString placeOf(const Exhibit& exhibit, const Cell& cell) {
    const Stage& stage = exhibit.trace.at(cell.stage);
    return exhibit.labelsAlong(stage.rows()).value(cell.row, QString::number(cell.row + 1)) + ", " +
           exhibit.labelsAlong(stage.columns()).value(cell.column, QString::number(cell.column + 1));
}

QString titleOf(const Exhibit& exhibit) {
    const Cell& cell = exhibit.selected;
    const Stage* stage = exhibit.trace.find(cell.stage);
    const QString column = QString::number(cell.column + 1);
    if (stage == nullptr || stage->columns() == Axis::Keys) {
        return QObject::tr("This cell: %1 looks at %2").arg(exhibit.quotedQuery(), exhibit.quotedKey());
    }
    if (const QString name = columnNames(exhibit.result, *stage).value(cell.column); !name.isEmpty()) {
        const QStringList rows = stage->rows() == Axis::Features ? rowNames(exhibit.result, *stage)
                                                                 : exhibit.labelsAlong(stage->rows());
        return QObject::tr("This cell: %1, column %2")
            .arg(quoted(rows.value(cell.row, QString::number(cell.row + 1))), quoted(name));
    }
    if (const auto* slice = stage->operation.as<Slice>();
        slice != nullptr && cell.stage.head != StageId::wholeLayer) {
        return QObject::tr("This cell: %1, column %2 of head %3, which is column %4 of %5")
            .arg(quoted(exhibit.labelsAlong(stage->rows())[cell.row]), column,
                 figure(shownNumber(cell.stage.head)), figure(slice->firstColumn + cell.column + 1),
                 QString::fromStdString(stage->inputs.front().name).toUpper());
    }
    if (cell.stage.head != StageId::wholeLayer) {
        return QObject::tr("This cell: %1, column %2 of head %3")
            .arg(quoted(exhibit.labelsAlong(stage->rows())[cell.row]), column,
                 figure(shownNumber(cell.stage.head)));
    }
    if (stage->rows() == Axis::Queries || stage->rows() == Axis::Keys) {
        return QObject::tr("This cell: %1, column %2")
            .arg(quoted(exhibit.labelsAlong(stage->rows())[cell.row]), column);
    }
    return QObject::tr("This cell: row %1, column %2").arg(QString::number(cell.row + 1), column);
}

QString originOfGiven(const Exhibit& exhibit) {
    const StageId& stage = exhibit.selected.stage;
    if (stage.is(stages::mask)) {
        return exhibit.explanation->result.value == blocked
                   ? QObject::tr("The mask blocks this pair: −∞ becomes a weight of 0.")
                   : QObject::tr("The mask allows this pair: adding 0 changes nothing.");
    }
    if (stage.is(stages::bias)) {
        return QObject::tr("It is added to this pair's score, whatever the two tokens are.");
    }
    if (stage.is(stages::factors)) {
        return QObject::tr("0 drops this weight; any other number multiplies it.");
    }
    if (stage.is(stages::position) || stage.is(stages::type)) {
        return QObject::tr("It depends on where the token stands, not on which token it is.");
    }
    if (stage.is(stages::residual) &&
        exhibit.result.focus.layer + (exhibit.result.focus.stack == Stack::Cross ? 1 : 0) > 0 &&
        exhibit.result.pass->isLearned()) {
        return QObject::tr("What the layers before this one made of the token.");
    }
    if (exhibit.trace.at(stage).rows() == Axis::Queries || exhibit.trace.at(stage).rows() == Axis::Keys) {
        return QObject::tr("One of the numbers that describe this token. Everything starts here.");
    }
    return QObject::tr("A parameter: it is the same for every token.");
}

/// Why a cell has no arithmetic, or what its arithmetic does not say.
QString remarkOn(const Exhibit& exhibit) {
    const Cell& cell = exhibit.selected;
    const SharedMatrix before = exhibit.valuesBefore(cell.stage);
    if (!before.empty() && brief(before(cell.row, cell.column)) != brief(exhibit.explanation->result.value)) {
        return QObject::tr("Before the edit: %1").arg(brief(before(cell.row, cell.column)));
    }
    switch (exhibit.explanation->kind) {
    case Explanation::Kind::EmptyRow:
        return QObject::tr("The mask blocks every key of this row, so its weights and its output are 0.");
    case Explanation::Kind::SwitchedOff: return QObject::tr("This head is switched off, so its output is 0.");
    case Explanation::Kind::Copy:
        return QObject::tr("The same number in another place: nothing is computed.");
    case Explanation::Kind::BlockedByUser:
        return QObject::tr("This word has been blocked, so it gets no weight.");
    case Explanation::Kind::Given: return originOfGiven(exhibit);
    default: return {};
    }
}

QString hintFor(const Exhibit& exhibit) {
    if (const std::optional<std::string> name = editNameOf(exhibit.result, exhibit.selected.stage)) {
        return name == "mask" ? QObject::tr("Click a pinned cell to block or allow it")
                              : QObject::tr("Pin it, then type, drag or scroll to change it");
    }
    return exhibit.explanation->terms.empty() ? QObject::tr("Point at any cell, or click to pin it")
                                              : QObject::tr("Click a number to see where it comes from");
}

void drawChip(Canvas& canvas, const Exhibit& exhibit, const Symbol& symbol, const QRectF& rect, double size,
              int index) {
    const Cell cell = *symbol.cell;
    const QColor colour = canvas.theme.of(roleOf(cell.stage));
    const bool leads = cell != exhibit.selected;
    canvas.box(rect, size / 3, canvas.theme.tint(colour, leads && canvas.hovers(rect) ? 0.22 : 0.1), colour,
               leads ? 1.2 : 2.2);
    canvas.text(symbol.text, rect, {size, colour, Face::Bold});
    if (!symbol.raised) {
        drawFormula(canvas, symbolOf(cell.stage), {rect.left() - 8, rect.bottom() + 1, rect.width() + 16, 14},
                    14);
    }
    if (leads) {
        canvas.hotspot({"operand:" + QString::number(index), rect,
                        [cell, origin = stepOf(cell.stage, exhibit.result)](Scene&, View& view) {
                            view = atOriginOf(view, cell, origin);
                        },
                        placeOf(exhibit, cell)});
    }
}

} // namespace

void drawDetailTitle(Canvas& canvas, const QString& title, QRectF& area) {
    const QRectF room = takeLeft(area, area.width() < 800 ? 150 : 190);
    drawProse(canvas, Prose("%1", {title}), room.adjusted(0, 0, -12, 0),
              {14, canvas.theme.muted, Face::Bold});
}

void drawArithmetic(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    drawDetailTitle(canvas, titleOf(exhibit), area);
    if (!exhibit.explanation) {
        drawProse(canvas, Prose::invitation(QObject::tr("Click the cell to see its arithmetic.")), area,
                  {17, theme.muted});
        return;
    }
    Symbols line = fittingArithmetic(*exhibit.explanation, area.width(), exhibit.view.decimals,
                                     exhibit.selected.stage.is(stages::scores) ? pickedDimensionsOf(exhibit)
                                                                               : std::vector<int>());
    const bool asked = exhibit.guessing &&
                       exhibit.selected.stage == answerOf(exhibit.view.step, exhibit.result) &&
                       !exhibit.view.revealed.contains(exhibit.selected);
    if (asked) {
        concealAnswer(line);
    }
    const double size =
        std::floor(std::min({24.0, area.width() / lineWidth(line), (area.height() - 16) / 1.7}));
    const double middle = area.center().y() - 6;
    int operands = 0;
    for (const Symbol& symbol : line) {
        const double scaled = size * typeScaleOf(symbol);
        const QRectF slot = takeLeft(area, symbolWidth(symbol) * size);
        const QRectF rect = centred({slot.width(), 1.55 * scaled},
                                    {slot.center().x(), middle - (symbol.raised ? 0.25 * size : 0)});
        if (symbol.cell) {
            drawChip(canvas, exhibit, symbol, rect.adjusted(1, 0, -1, 0), scaled, ++operands);
        } else {
            canvas.text(symbol.text, rect, {scaled, theme.ink});
            canvas.text(symbol.under, {slot.left() - 8, rect.bottom() - 2, slot.width() + 16, 18},
                        {12, theme.muted});
        }
    }
    takeLeft(area, 22);
    const QString remark = asked ? QString() : remarkOn(exhibit);
    if (const QString hint = hintFor(exhibit); canvas.setting.interactive && !canvas.setting.presenting &&
                                               area.width() > (remark.isEmpty() ? 230 : 560)) {
        drawProse(canvas, Prose("%1", {hint}), takeRight(area, 220), {13, theme.muted},
                  Qt::AlignRight | Qt::AlignVCenter);
    }
    if (area.width() > 120) {
        drawProse(canvas, Prose("%1", {remark}), area.adjusted(0, 0, -12, 0), {16, theme.ink});
    }
}

} // namespace miradas
