#include "ui/figures/steps/exhibit.h"

#include "core/graph/ops/concat.h"
#include "core/graph/ops/slice.h"
#include "ui/figures/axis_names.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// Neighbouring operands make one block: a row, a column.
void addOperand(std::vector<QRect>& blocks, const Cell& cell) {
    const QRect block(cell.column, cell.row, 1, 1);
    if (!blocks.empty() && blocks.back().adjusted(0, 0, 1, 1).intersects(block)) {
        blocks.back() |= block;
    } else {
        blocks.push_back(block);
    }
}

QString zoomAxisOf(Axis axis, int size, const QString& direction) {
    switch (axis) {
    case Axis::Queries: return "queries";
    case Axis::Keys: return "keys";
    default: return direction + QString::number(size);
    }
}

} // namespace

Exhibit::Exhibit(const Result& shown, View where, const std::optional<Cell>& hovered, const Result* earlier)
    : result(shown), trace(shown.trace), view(std::move(where)), queries(labelsOf(shown.maps().queries)),
      keys(labelsOf(shown.maps().keys)), selected(selectedCell(shown, view)), head(shown.focus.head),
      before(earlier) {
    view.step = stepOnShow(shown, view.step);
    view.follows = view.follows && shown.pass->traces();
    if (view.follows) {
        queries = toldApart(queries);
        keys = toldApart(keys);
    }
    guessing = nextConcealed(shown, view).has_value();
    const bool onSomeMap = hovered && hovered->stage.is(stages::weights) && hovered->stage.head >= 0 &&
                           hovered->stage.head < shown.attention.heads && hovered->row < queries.size() &&
                           hovered->column < keys.size();
    if (hovered && (onSomeMap || trace.contains(*hovered))) {
        selected = *hovered;
    }
    pointed = view.pinned || hovered;
    const Stage* stage = trace.find(selected.stage);
    if (stage != nullptr &&
        std::ranges::all_of(stage->inputs, [&](const StageId& input) { return has(input); })) {
        explanation = explain(trace, selected);
        for (const Term& term : explanation->terms) {
            for (const Operand& factor : term.factors) {
                addOperand(m_operands[factor.cell.stage], factor.cell);
            }
        }
    }
    const Axis rows = stage != nullptr ? stage->rows() : Axis::Queries;
    const Axis columns = stage != nullptr ? stage->columns() : Axis::Keys;
    query = rows == Axis::Queries && !view.follows ? selected.row : followedWord(shown, view);
    if (columns == Axis::Keys || rows == Axis::Keys) {
        key = columns == Axis::Keys ? selected.column : selected.row;
    } else {
        trace.at(ofHead(stages::weights)).values.view().row(query).maxCoeff(&key);
    }
}

bool Exhibit::queryIsBlind() const {
    const SharedMatrix& mask = result.attention.mask;
    return !mask.empty() && !result.attention.softmax.naive && mask.view().row(query).maxCoeff() == blocked;
}

QString Exhibit::number(double value) const {
    return brief(value, view.decimals);
}

ColorMap Exhibit::colorsOf(const Stage& stage) const {
    const StageId& id = stage.id;
    const Role role = stage.kind->role;
    if (id.is(stages::weights) || id.is(stages::softmax)) {
        return heatmapColors(result);
    }
    std::vector<StageId> peers{id};
    if (role == Role::Attention) {
        // A larger divisor would leave the scaled scores blank on the scale of the plain ones.
        const float divisor = result.attention.scale().divisor;
        const bool close = divisor >= 1 && divisor <= 4;
        peers = close ? std::vector<StageId>{stages::scores(id.head), stages::scaled(id.head)}
                      : std::vector{id.is(stages::scores) ? id : stages::scaled(id.head)};
    } else if (const Step step = stage.kind->step; result.attention.queryNorm &&
                                                   id.head != StageId::wholeLayer &&
                                                   (step == Step::Norm || step == Step::Rotation)) {
        peers = {(role == Role::Query ? stages::headQ
                                      : stages::headK)(id.head)}; // The norm has changed their size.
    } else if (stage.rows() == Axis::Queries || stage.rows() == Axis::Keys) {
        const bool mixed = stage.rows() == Axis::Queries && result.pass->isLearned(); // Far smaller than V.
        peers = {role == Role::Query   ? stages::q
                 : role == Role::Key   ? stages::k
                 : role != Role::Value ? id
                 : mixed               ? stages::concat
                                       : stages::v};
    }
    const StageValues& widest =
        trace
            .at(std::ranges::max(peers, {},
                                 [&](const StageId& peer) { return trace.at(peer).values.extent(); }))
            .values;
    ColorMap colors = ColorMap::forSigned(role, widest.extent(), widest);
    colors.beyond = stage.values.extent() > colors.top * 1.001 ? stage.values.extent() : 0;
    colors.lift = id.is(stages::mask) ? 0.25 : 0;
    return colors;
}

QStringList Exhibit::labelsAlong(Axis axis) const {
    return axis == Axis::Queries ? queries : axis == Axis::Keys ? keys : QStringList();
}

SharedMatrix Exhibit::valuesBefore(const StageId& stage) const {
    constexpr int mostCompared = 1 << 18;
    const Stage* old = before != nullptr ? before->trace.find(stage) : nullptr;
    const Stage* now = trace.find(stage);
    const bool comparable = old != nullptr && now != nullptr && old->values.rows() == now->values.rows() &&
                            old->values.columns() == now->values.columns() &&
                            now->values.rows() * now->values.columns() <= mostCompared;
    return comparable ? old->values.matrix() : SharedMatrix();
}

void Exhibit::annotate(MatrixPanel& panel) const {
    panel.before = panel.pool == 1 ? valuesBefore(panel.stage) : SharedMatrix();
    if (guessing && (panel.stage == answerOf(view.step, result) ||
                     (view.step == Step::Heatmaps && panel.stage.is(stages::weights)))) {
        panel.concealed = [stage = panel.stage, revealed = view.revealed](int row, int column) {
            return !revealed.contains({stage, row, column});
        };
    }
    const std::optional<PatchedPicture>& picture = result.pass->picture;
    const int patches = picture ? picture->firstToken + picture->perSide * picture->perSide : 0;
    const int border = result.scene.toy.reading == Reading::Both && result.pass->isEditable()
                           ? patches
                           : startOfSecond(result.maps().queries);
    if (border > 0 && panel.rowLabels == keys && panel.columnLabels == keys) {
        panel.border = {border, border};
    }
}

MatrixPanel Exhibit::panel(const StageId& id) const {
    const Stage& stage = trace.at(id);
    const bool isWeights = id.is(stages::weights) || id.is(stages::softmax);
    MatrixPanel made = MatrixPanel::of(stage.values, colorsOf(stage));
    made.stage = id;
    made.rowLabels = stage.rows() == Axis::Features ? rowNames(result, stage) : labelsAlong(stage.rows());
    made.columnLabels =
        stage.columns() == Axis::Features ? columnNames(result, stage) : labelsAlong(stage.columns());
    made.rowAxis = zoomAxisOf(stage.rows(), made.rows, "rows");
    made.columnAxis = zoomAxisOf(stage.columns(), made.columns, "columns");
    if (isWeights) {
        made.mask = result.attention.mask;
        made.decimals = std::max(2, made.decimals);
    }
    made.trimsZeros = result.scene.weights == WeightSource::Meaning && !view.decimals;
    if (view.decimals && !id.is(stages::mask)) {
        made.decimals = *view.decimals;
        made.fixedDecimals = true;
    }
    const bool moved =
        stage.operation.is<Given>() || stage.operation.is<Slice>() || stage.operation.is<Concat>();
    if (id == answerOf(view.step, result) && !moved && !view.overview && view.step != Step::Contrast) {
        made.entrance = view.step == Step::Mask ? Entrance::Masked : Entrance::Computed;
        made.beneath =
            view.step == Step::Mask ? trace.at(stage.inputs.front()).values.matrix() : SharedMatrix();
    }
    if (m_operands.contains(id)) {
        made.lit = m_operands.at(id);
    }
    if (id == selected.stage) {
        made.selected = QPoint(selected.column, selected.row);
    }
    annotate(made);
    return made;
}

Piece Exhibit::piece(const StageId& stage, const QString& note, bool transposed) const {
    Piece made{symbolOf(stage, transposed), panel(stage), note};
    made.panel->transposed = transposed;
    made.panel->entrance = transposed ? Entrance::Turns : made.panel->entrance;
    return made;
}

} // namespace miradas
