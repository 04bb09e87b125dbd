// The followed word's own vectors, one under another: on the way into the heads, and on the way out.

#include "ui/figures/axis_names.h"
#include "ui/figures/chart.h"
#include "ui/figures/follow/follow_parts.h"
#include "ui/figures/formula.h"
#include "ui/figures/numbers.h"
#include "ui/figures/terms.h"

#include <numeric>

namespace miradas {
namespace {

constexpr double titleColumn = 150;
constexpr double formulaColumn = 104;
constexpr int mostNumbered = 16; ///< A longer vector is a strip.
constexpr double namesHeight = 20;

struct VectorLine {
    StageId stage;
    int row;
    QString title;
    QString gloss;
    QString formula;
    int parts = 1; ///< The heads that it is cut into, if it is shown cut.
};

double cellsWidth(int columns, double room) {
    return std::min(room, std::max(columns * 78.0, columns > mostNumbered ? room : 0));
}

QRectF over(const QRectF& cells) {
    return {cells.left(), cells.top() - namesHeight - 3, cells.width(), namesHeight};
}

/// A strip, after a few of its numbers: the first, or those around the selected one.
void drawLongVector(Canvas& canvas, const Exhibit& exhibit, const VectorLine& line, const MatrixPanel& whole,
                    QRectF cells) {
    constexpr int closeUp = 3;
    std::vector<int> columns(closeUp);
    std::iota(columns.begin(), columns.end(),
              exhibit.view.pinned && whole.selected && exhibit.selected == exhibit.view.pinned
                  ? std::min(whole.selected->x(), whole.columns - closeUp)
                  : 0);
    MatrixPanel some = excerptOf(exhibit, line.stage, {line.row}, columns);
    some.entrance = whole.entrance;
    drawMatrix(canvas, some, takeLeft(cells, closeUp * std::min(56.0, cells.width() / 6)));
    canvas.text("…", takeLeft(cells, 24), {16, canvas.theme.muted});
    drawMatrix(canvas, whole, cells);
    canvas.text(QObject::tr("all %1").arg(whole.columns), over(cells), {followedType, canvas.theme.muted},
                Qt::AlignRight);
}

void drawLineTitle(Canvas& canvas, const VectorLine& line, const QRectF& cells, double left) {
    QRectF column = centred({titleColumn, 46}, {left + titleColumn / 2, cells.center().y()});
    canvas.fittedText(line.title, takeTop(column, 25), {20, canvas.theme.of(roleOf(line.stage)), Face::Bold},
                      Qt::AlignLeft);
    canvas.fittedText(line.gloss, column, {15, canvas.theme.muted}, Qt::AlignLeft);
    drawFormula(canvas, line.formula + "=",
                {cells.left() - formulaColumn, cells.top(), formulaColumn - 10, cells.height()}, 22,
                Qt::AlignRight);
}

/// The vector of each head, sliding apart from the whole. Returns their places.
std::vector<QRectF> drawCutVector(Canvas& canvas, const Exhibit& exhibit, const VectorLine& line,
                                  const QRectF& cells) {
    const double gap = line.parts > 1 ? std::min(22.0, cells.width() / 12 / (line.parts - 1)) : 0;
    const double width = (cells.width() + gap) / line.parts - gap;
    const Stage& whole = exhibit.trace.at(line.stage);
    std::vector<QRectF> places;
    for (const Stage& stage : exhibit.trace.stages()) {
        if (stage.id.head == StageId::wholeLayer || stage.inputs != std::vector{whole.id}) {
            continue;
        }
        const int head = stage.id.head;
        MatrixPanel part = excerptOf(exhibit, stage.id, {line.row});
        part.origin = QRectF(cells.left() + head * width, cells.top(), width, cells.height());
        places.push_back(part.origin->translated(head * gap, 0));
        if (head == exhibit.head && line.parts > 1) {
            canvas.box(places.back().adjusted(-3, -3, 3, 3), 8, {},
                       canvas.theme.tint(canvas.theme.accent(), canvas.phase(0.8, 1)), 2);
        }
        drawMatrix(canvas, part, places.back());
        if (whole.values.columns() <= mostNumbered) {
            drawColumnNames(canvas, part.columnLabels, over(places.back()), whole.kind->role);
        }
    }
    return places;
}

/// Over each head's part, its number and whom it will take most from.
void drawHeadsOver(Canvas& canvas, const Exhibit& exhibit, const std::vector<QRectF>& places, double bottom) {
    for (int head = 0; head < std::ssize(places) && places[head].width() > 22; ++head) {
        QRectF title(places[head].left() - 2, bottom - 44, places[head].width() + 4, 44);
        canvas.hotspot({.name = "column:" + QString::number(head + 1),
                        .rect = title,
                        .action = [head](Scene&, View& view) { view = atHead(view, head); },
                        .label = headName(head)});
        QString label = relationName(exhibit.result.scene, head);
        if (exhibit.result.pass->isLearned() && !weightsOfHead(exhibit.result, head).empty()) {
            label = "←" + exhibit.keys[mainSource(exhibit.result, head, exhibit.query)];
        }
        if (!label.isEmpty() || exhibit.result.pass->isLearned()) {
            canvas.fittedText(label, takeBottom(title, 20), {15, canvas.theme.muted});
        }
        canvas.text(title.width() > 84 ? headName(head) : QString::number(shownNumber(head)),
                    takeBottom(title, 24),
                    {16, head == exhibit.head ? canvas.theme.accent() : canvas.theme.ink, Face::Bold});
    }
}

void drawVectorLines(Canvas& canvas, const Exhibit& exhibit, const std::vector<VectorLine>& lines,
                     QRectF area, bool cut = false) {
    const double room = area.width() - titleColumn - formulaColumn - 6;
    int widest = 1;
    for (const VectorLine& line : lines) {
        widest = std::max(widest, exhibit.trace.at(line.stage).values.columns());
    }
    const double full = cellsWidth(widest + (cut ? 1 : 0), room);
    const double heading = cut ? 48 : 0;
    const double pitch = std::min(112.0, (area.height() - heading) / std::ssize(lines));
    area = centred({titleColumn + formulaColumn + full, heading + pitch * std::ssize(lines)}, area.center());
    takeTop(area, heading);
    for (const VectorLine& line : lines) {
        MatrixPanel vector = excerptOf(exhibit, line.stage, {line.row});
        const double width =
            cut || vector.columns > mostNumbered
                ? full
                : std::min(full * vector.columns / std::min(widest, mostNumbered), vector.columns * 78.0);
        QRectF slot = takeTop(area, pitch);
        const bool named = !vector.columnLabels.empty() && vector.columns <= mostNumbered;
        const double top =
            takeTop(slot, named || (!cut && vector.columns > mostNumbered) ? namesHeight + 2 : 0).top();
        const QRectF cells(slot.right() - full, slot.top() + 4, width, std::min(60.0, slot.height() - 12));
        drawLineTitle(canvas, line, cells, slot.left());
        if (&line != lines.data() && exhibit.view.step == Step::Projection) {
            vector.entrance = Entrance::Computed;
        }
        if (!cut && vector.columns > mostNumbered) {
            drawLongVector(canvas, exhibit, line, vector, cells);
        } else if (!cut) {
            drawMatrix(canvas, vector, cells);
            drawColumnNames(canvas, vector.columnLabels, over(cells), roleOf(line.stage));
        } else if (const std::vector<QRectF> places = drawCutVector(canvas, exhibit, line, cells);
                   &line == lines.data()) {
            drawHeadsOver(canvas, exhibit, places, top - 2);
        }
    }
}

void drawPushes(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const std::vector<double> pushes = headPushes(exhibit.result, exhibit.query);
    QStringList labels;
    std::vector<Bar> bars;
    for (const int head : leadingTerms(pushes, 12).shown) {
        const QString looked = !weightsOfHead(exhibit.result, head).empty()
                                   ? " ← " + exhibit.keys[mainSource(exhibit.result, head, exhibit.query)]
                                   : "";
        labels << QString::number(shownNumber(head)) + looked;
        bars.push_back({pushes[head], brief(pushes[head]), pushes[head] == std::ranges::max(pushes)});
    }
    area = centred({area.width(), std::min(area.height(), 46 + 34.0 * labels.size())}, area.center());
    drawProse(canvas,
              Prose(QObject::tr("How far each head moves %1, and whose weighted Value counts most"),
                    {exhibit.quotedQuery()}),
              takeTop(area, 46), {15, canvas.theme.muted, Face::Bold});
    drawBarLabels(canvas, labels, takeLeft(area, area.width() * 0.46));
    drawBars(canvas, bars, area, canvas.theme.of(Role::Output));
}

} // namespace

void drawWordProjected(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    drawWordChooser(canvas, exhibit, area, false);
    const bool cross = exhibit.has(stages::xKeyValue);
    const bool cut = exhibit.view.step == Step::Split;
    const int answering = cross ? exhibit.key : exhibit.query;
    const auto projected = [&](const StageId& stage, int row, const QString& title, const QString& gloss) {
        const Stage& made = exhibit.trace.at(stage);
        return VectorLine{stage,
                          row,
                          title,
                          cross && stage != stages::q ? QObject::tr("of %1").arg(exhibit.quotedKey()) : gloss,
                          symbolOf(made.inputs[0]) + symbolOf(made.inputs[1]) +
                              (made.inputs.size() > 2 ? "+b" : ""),
                          exhibit.result.attention.heads};
    };
    std::vector<VectorLine> lines{
        projected(stages::q, exhibit.query, "Query", QObject::tr("what it seeks")),
        projected(stages::k, answering, "Key", QObject::tr("what it offers")),
        projected(stages::v, answering, "Value", QObject::tr("what it hands over"))};
    if (cut && exhibit.result.pass->isLearned()) {
        canvas.fittedText(QObject::tr("← marks whose weighted Value will count most in that head"),
                          takeBottom(area, 20), {14, canvas.theme.muted}, Qt::AlignRight);
    } else if (!cut) {
        lines.insert(lines.begin(), {stages::x, exhibit.query, exhibit.quotedQuery(),
                                     QObject::tr("its vector"), symbolOf(stages::x)});
    }
    drawVectorLines(canvas, exhibit, lines, area, cut);
}

void drawWordNormed(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    drawWordChooser(canvas, exhibit, area, false);
    const bool turns = exhibit.result.attention.rotation.has_value();
    std::vector<VectorLine> lines;
    const auto add = [&](const HeadStage& normed, int row, const QString& title) {
        const Stage& after = exhibit.trace.at(exhibit.ofHead(normed));
        lines.push_back(
            {after.inputs.front(), row, title, QObject::tr("before"), symbolOf(after.inputs.front())});
        lines.push_back({after.id, row, title, QObject::tr("normalised"), symbolOf(after.id)});
    };
    add(turns ? stages::unrotatedQ : stages::headQ, exhibit.query, "Query");
    add(turns ? stages::unrotatedK : stages::headK,
        exhibit.has(stages::xKeyValue) ? exhibit.key : exhibit.query, "Key");
    drawVectorLines(canvas, exhibit, lines, area);
}

void drawHeadsJoining(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    constexpr int mostStairs = 16;
    drawWordChooser(canvas, exhibit, area, false);
    const Theme& theme = canvas.theme;
    const int heads = exhibit.result.attention.heads;
    const int stairs = std::min(heads, mostStairs);
    MatrixPanel whole = excerptOf(exhibit, stages::concat, {exhibit.query});
    whole.columnBand = exhibit.result.attention.valueWidth();
    constexpr double left = titleColumn + formulaColumn + 40;
    const double full = cellsWidth(whole.columns, area.width() - left - 6);
    const double below = 82 + (whole.columnLabels.empty() ? 0 : namesHeight);
    const double pitch = std::min(66.0, (area.height() - below) / stairs);
    area = centred({left + full, pitch * stairs + below}, area.center());
    const QRectF joined(area.left() + left, area.top() + pitch * stairs + 22, full, 54);
    const double size = std::floor(std::min(pitch * 0.85, 17.0));
    for (int head = 0; head < heads; ++head) {
        const int stair = head * stairs / heads;
        const QRectF slot(joined.left() + full * head / heads, joined.top(), full / heads, joined.height());
        const QRectF own(slot.left(), area.top() + stair * pitch + 1, slot.width(),
                         std::min(54.0, pitch - 2));
        canvas.painter.fillRect(QRectF(own.bottomLeft(), slot.topRight()).adjusted(2, 0, -2, 0),
                                theme.tint(theme.of(Role::Value), 0.06));
        MatrixPanel part = excerptOf(exhibit, stages::headOutput(head), {exhibit.query});
        part.decimals = whole.decimals;
        drawMatrix(canvas, part, own);
        if (canvas.setting.progress < 0.9) {
            part.stage = {};
            part.origin = own;
            drawMatrix(canvas, part, slot);
        }
        if (heads <= mostStairs) {
            QRectF title(area.left(), own.top(), left - 8, own.height());
            canvas.text(headName(head), takeLeft(title, 5.6 * size), {size, theme.ink, Face::Bold},
                        Qt::AlignLeft);
            if (!weightsOfHead(exhibit.result, head).empty()) {
                canvas.fittedText(
                    QObject::tr("mostly from %1")
                        .arg(quoted(exhibit.keys[mainSource(exhibit.result, head, exhibit.query)])),
                    title, {size, theme.muted}, Qt::AlignLeft);
            }
        }
    }
    drawLineTitle(canvas,
                  {stages::concat, 0, "Concat", QObject::tr("what they gathered"), symbolOf(stages::concat)},
                  joined, area.left());
    drawColumnNames(canvas, whole.columns <= mostNumbered ? whole.columnLabels : QStringList(),
                    {joined.left(), joined.bottom() + 4, joined.width(), namesHeight}, Role::Value);
    canvas.painter.setOpacity(canvas.phase(0.86, 0.9));
    drawMatrix(canvas, whole, joined);
    canvas.painter.setOpacity(1);
}

void drawWordChanged(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    drawWordChooser(canvas, exhibit, area, false);
    const int row = exhibit.query;
    const QString word = exhibit.quotedQuery();
    const Stage& answer = exhibit.trace.at(answerOf(exhibit.view.step, exhibit.result));
    const auto before = [&](const StageId& stage) {
        return VectorLine{stage, row, word, QObject::tr("before"), symbolOf(stage)};
    };
    if (exhibit.view.step != Step::Output) {
        const StageId& added = answer.inputs[1];
        drawVectorLines(canvas, exhibit,
                        {before(answer.inputs[0]),
                         {added, row, exhibit.view.step == Step::Mlp ? "MLP" : QObject::tr("Attention"),
                          QObject::tr("what it adds"), symbolOf(added)},
                         {answer.id, row, word, QObject::tr("after"),
                          symbolOf(answer.inputs[0]) + "+" + symbolOf(added)}},
                        area);
        return;
    }
    const bool learned = exhibit.result.pass->isLearned();
    if (learned && !exhibit.guessing && !exhibit.result.pass->picture) {
        drawPushes(canvas, exhibit, takeLast(canvas, area, 0.32, 20));
    }
    const bool isAdded = learned || exhibit.has(stages::y);
    drawVectorLines(
        canvas, exhibit,
        {before(stages::x),
         {stages::concat, row, QObject::tr("Heads"), QObject::tr("what they gathered"),
          symbolOf(stages::concat)},
         {answer.id, row, isAdded ? QObject::tr("Attention") : word,
          isAdded ? QObject::tr("what it adds") : QObject::tr("after"),
          symbolOf(stages::concat) + symbolOf(stages::wO) + (exhibit.has(stages::bO) ? "+b" : "")}},
        area);
}

} // namespace miradas
