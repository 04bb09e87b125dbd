// Worked solutions.

#include "core/graph/explanation.h"
#include "ui/figures/lessons/exercise_words.h"
#include "ui/figures/mistake_terms.h"
#include "ui/figures/numbers.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// With the two decimals, at most, that the givens are read with.
QString asGiven(double value) {
    return brief(rounded(value, 2));
}

/// `1×2 + 3×(−1) = {b:−1}`, as markup.
QString workedSum(const Trace& trace, const Cell& cell) {
    QStringList terms;
    double sum = 0;
    for (const Term& term : explain(trace, cell).terms) {
        QStringList factors;
        double product = 1;
        for (const Operand& factor : term.factors) {
            const QString number = asGiven(factor.value);
            factors << (number.startsWith(u'−') ? "(" + number + ")" : number);
            product *= rounded(factor.value, 2);
        }
        terms << factors.join("×");
        sum += product;
    }
    const double value = trace.value(cell);
    return terms.join(" + ") + " " + relation(sum, rounded(value, 2)) + " {b:" + asGiven(value) + "}.";
}

Prose workedWeight(const Exercise& exercise) {
    const Explanation row = explain(exercise.result->trace, exercise.cell);
    QStringList scores;
    QStringList powers;
    for (const Term& term : row.terms) {
        scores << asGiven(term.factors.front().value);
        powers << brief(term.value);
    }
    const bool adds = exercise.givens.size() > 1;
    const QStringList figures{askerOf(exercise), figure(exercise.result->attention.headWidth()),
                              scores.join("; ")};
    return Prose(adds ? QObject::tr("The row of %1, divided by √%2, plus the mask or bias: %3.")
                      : QObject::tr("The row of %1, divided by √%2: %3."),
                 figures) +
           Prose(
               row.shift == 0
                   ? QObject::tr("Exponentials: %1. The weight is %2 ÷ %3 ≈ {a:%4}.")
                   : QObject::tr(
                         "Exponentials, after subtracting the maximum: %1. The weight is %2 ÷ %3 ≈ {a:%4}."),
               {powers.join("; "), powers[row.own], asGiven(row.divisor), figure(row.result.value, 2)});
}

Prose workedCell(const Exercise& exercise) {
    const Trace& trace = exercise.result->trace;
    const auto& [stage, row, column] = exercise.cell;
    if (!stage.is(stages::scaled)) {
        return stage.is(stages::weights) ? workedWeight(exercise) : Prose(workedSum(trace, exercise.cell));
    }
    const Cell score{stages::scores(stage.head), row, column};
    const double value = exercise.answer.front();
    return Prose(workedSum(trace, score).remove("{b:").remove('}')) +
           Prose(QObject::tr("Then %1 ÷ √%2 %3 {a:%4}."),
                 {asGiven(trace.value(score)), figure(exercise.result->attention.headWidth()),
                  relation(value, rounded(value, 2)), asGiven(value)});
}

Prose workedFavourite(const Exercise& exercise) {
    const Trace& trace = exercise.result->trace;
    const bool biased = trace.find(stages::bias(0)) != nullptr;
    const int row = exercise.cell.row;
    QStringList scores;
    for (const QString& key : labelsOf(exercise.result->maps().keys)) {
        const int column = static_cast<int>(scores.size());
        scores << quoted(key) + " " +
                      (trace.value({stages::masked(0), row, column}) == blocked
                           ? QObject::tr("blocked")
                           : asGiven(
                                 trace.value({biased ? stages::masked(0) : stages::scores(0), row, column})));
    }
    return Prose(
        QObject::tr("The scores of %1: %2. The highest wins: {b:%3}, with {a:%4}."),
        {askerOf(exercise), scores.join("; "), columnOf(exercise), percent(trace.value(exercise.cell))});
}

Prose workedShape(const Exercise& exercise) {
    const Attention& attention = exercise.result->attention;
    const Stage& stage = exercise.result->trace.at(exercise.cell.stage);
    const int columns = stage.values.columns();
    const QString rowsAre = stage.rows() == Axis::Features  ? QObject::tr("A row for each input column.")
                            : exercise.scene.target.empty() ? QObject::tr("A row for each token.")
                            : stage.rows() == Axis::Keys ? QObject::tr("A row for each token that answers.")
                                                         : QObject::tr("A row for each token that asks.");
    const QString columnsAre = stage.columns() == Axis::Keys ? QObject::tr("A column for each Key.")
                               : columns == attention.headWidth()
                                   ? QObject::tr("Columns: d_k = %1 / %2 = %3.")
                               : columns < exercise.scene.toy.modelWidth
                                   ? QObject::tr("Columns: %4 key/value heads, each with d_k = %1 / %2 = %3.")
                                   : QObject::tr("Columns: d_model = %1.");
    return Prose("{b:%1}.", {shape({stage.values.rows(), columns})}) +
           Prose(rowsAre + " " + columnsAre,
                 {figure(exercise.scene.toy.modelWidth), figure(attention.heads),
                  figure(attention.headWidth()), figure(attention.keyValueHeads())});
}

Prose workedGoal(const Exercise& exercise) {
    const Cell& edited = exercise.edited;
    return Prose(QObject::tr("One of many ways: put {b:%1} in row %2, column %3 of %5. That gives {a:%4}.")
                     .replace("%5", letterOf(edited.stage)),
                 {brief(exercise.editedValue), figure(edited.row + 1), figure(edited.column + 1),
                  exercise.recipe.kind == ExerciseKind::WeightGoal ? percent(exercise.reached)
                                                                   : figure(exercise.reached, 2)});
}

} // namespace

Prose solutionOf(const Exercise& exercise) {
    switch (exercise.recipe.kind) {
    case ExerciseKind::Cell: return workedCell(exercise);
    case ExerciseKind::Favourite: return workedFavourite(exercise);
    case ExerciseKind::Shape: return workedShape(exercise);
    case ExerciseKind::Mask: {
        const SharedMatrix& mask = exercise.givens.front().values;
        return Prose(
            QObject::tr("The mask is {b:%1}: it blocks the %2 hatched cells, out of %3."),
            {maskName(exercise.mask), figure(countBlocked(mask.view())), figure(mask.view().size())});
    }
    case ExerciseKind::WeightGoal:
    case ExerciseKind::OutputGoal: return workedGoal(exercise);
    case ExerciseKind::Mistake: {
        const MistakeWords words = wordsFor(exercise.solvedScene.toy.mistake);
        return Prose("{b:" + words.name + ".}") + words.why;
    }
    case ExerciseKind::Choice: break;
    }
    return {};
}

} // namespace miradas
