#include "ui/figures/lessons/exercise_figure.h"

#include "ui/figures/numbers.h"
#include "ui/figures/steps/exhibit.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

Piece givenPiece(const Exercise& exercise, const Stage& stage) {
    const StackMaps& maps = exercise.result->maps();
    const auto labelsAlong = [&](Axis axis) {
        return axis == Axis::Queries ? labelsOf(maps.queries)
               : axis == Axis::Keys  ? labelsOf(maps.keys)
                                     : QStringList();
    };
    MatrixPanel panel =
        MatrixPanel::of(stage.values, stage.id.is(stages::weights)
                                          ? ColorMap::forWeights(1, stage.values.columns())
                                          : ColorMap::forSigned(roleOf(stage.id), stage.values.extent()));
    panel.decimals = std::min(2, panel.decimals);
    panel.rowLabels = labelsAlong(stage.rows());
    panel.columnLabels = labelsAlong(stage.columns());
    return {symbolOf(stage.id), panel};
}

/// The sentences and the sizes from which a shape follows.
void drawSizes(Canvas& canvas, const Exercise& exercise, QRectF area) {
    const Scene& scene = exercise.scene;
    const StackMaps& maps = exercise.result->maps();
    const bool cross = !scene.target.empty();
    const double line = std::min(76.0, area.height() / (cross ? 3 : 2));
    const double size = std::min(28.0, line * 0.45);
    area = centred({area.width(), line * (cross ? 3 : 2)}, area.center());
    const auto drawTokens = [&](const QString& heading, const Tokens& tokens, Role role) {
        const QStringList labels = labelsOf(tokens);
        const double units =
            textWidth(heading + labels.join(""), 1, Face::Medium) + 1.3 * std::ssize(labels) + 0.6;
        const double type = std::floor(std::min(size, area.width() / units));
        QRectF row = centred({units * type, 1.7 * type}, takeTop(area, line).center());
        canvas.text(heading, takeLeft(row, textWidth(heading, type, Face::Medium) + 0.6 * type),
                    {type, canvas.theme.of(role), Face::Medium}, Qt::AlignLeft);
        for (const QString& label : labels) {
            const QRectF chip = takeLeft(row, textWidth(label, type, Face::Medium) + type);
            takeLeft(row, 0.3 * type);
            canvas.box(chip, 7, canvas.theme.tint(canvas.theme.of(role), 0.1), canvas.theme.border);
            canvas.text(label, chip, {type, canvas.theme.ink, Face::Medium});
        }
    };
    if (cross) {
        drawTokens(QObject::tr("These ask"), maps.queries, Role::Query);
    }
    drawTokens(cross ? QObject::tr("These answer") : QString(), maps.keys, cross ? Role::Key : Role::Neutral);
    Prose sizes("d_model = {a:%1}   ·  ", {figure(scene.toy.modelWidth)});
    sizes = sizes + Prose(QObject::tr("heads: %1").arg("{a:%1}"), {figure(scene.toy.heads)});
    if (scene.toy.keyValueHeads > 0) {
        sizes = sizes + Prose("  ·   " + QObject::tr("key/value heads: %1").arg("{a:%1}"),
                              {figure(scene.toy.keyValueHeads)});
    }
    drawProse(canvas, sizes, area, {size, canvas.theme.ink}, Qt::AlignCenter);
}

bool needsHeadWidth(const Exercise& exercise) {
    const StageId& asked = exercise.cell.stage;
    return exercise.recipe.kind == ExerciseKind::Mistake ||
           (exercise.recipe.kind == ExerciseKind::WeightGoal && !exercise.edited.stage.is(stages::bias)) ||
           (exercise.recipe.kind == ExerciseKind::Cell &&
            (asked.is(stages::scaled) || asked.is(stages::weights)));
}

} // namespace

void drawGivens(Canvas& canvas, const Exercise& exercise, QRectF area) {
    if (exercise.recipe.kind == ExerciseKind::Shape) {
        drawSizes(canvas, exercise, area);
        return;
    }
    if (needsHeadWidth(exercise)) {
        const double size = area.height() > 400 ? 24 : 15;
        drawProse(
            canvas,
            Prose("d_model = {a:%1}   ·   d_k = {a:%2}",
                  {figure(exercise.scene.toy.modelWidth), figure(exercise.result->attention.headWidth())}),
            takeTop(area, 1.6 * size), {size, canvas.theme.ink}, Qt::AlignCenter);
    }
    std::vector<Piece> pieces;
    for (const Stage& stage : exercise.givens) {
        pieces.push_back(givenPiece(exercise, stage));
        pieces.push_back({" "});
    }
    pieces.pop_back();
    if (exercise.recipe.kind == ExerciseKind::Mask) { // Left blank, to be painted.
        MatrixPanel& panel = pieces.front().panel.value();
        panel.concealed = [](int, int) { return true; };
    }
    drawEquation(canvas, pieces, area);
}

void drawWantedMask(Canvas& canvas, const Exercise& exercise, const QRectF& area) {
    drawEquation(canvas, {givenPiece(exercise, exercise.givens.front())}, area);
}

double givensHeight(const Exercise& exercise) {
    int rows = 0;
    bool labelled = false;
    for (const Stage& stage : exercise.givens) {
        rows = std::max(rows, stage.values.rows());
        labelled = labelled || stage.columns() == Axis::Keys;
    }
    if (rows == 0) {
        return exercise.recipe.kind != ExerciseKind::Shape ? 0 : exercise.scene.target.empty() ? 76 : 114;
    }
    return 80 + 30 * rows + (labelled ? 24 : 0) + (needsHeadWidth(exercise) ? 24 : 0);
}

} // namespace miradas
