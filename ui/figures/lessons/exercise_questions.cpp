// What an exercise asks, and how it helps.

#include "core/graph/ops/add.h"
#include "ui/figures/lessons/exercise_words.h"
#include "ui/figures/mistake_terms.h"
#include "ui/figures/numbers.h"
#include "ui/figures/terms.h"

#include <QLocale>

namespace miradas {
namespace {

Prose cellQuestion(const Exercise& exercise) {
    const StageId& stage = exercise.cell.stage;
    const QStringList words{askerOf(exercise), columnOf(exercise)};
    if (stage.is(stages::scores)) {
        return Prose(QObject::tr("What score does the {q:Query} of %1 get with the {k:Key} of %2?"), words);
    }
    if (stage.is(stages::scaled)) {
        return Prose(QObject::tr("What is the {b:scaled} score when %1 looks at %2?"), words);
    }
    if (stage.is(stages::masked)) {
        return Prose(QObject::tr("What score goes into softmax when %1 looks at %2?"), words);
    }
    if (stage.is(stages::weights)) {
        return Prose(QObject::tr("S holds the scores before scaling. What {a:weight} does %1 give to %2?"),
                     words);
    }
    if (stage.is(stages::output) && stage.head != StageId::wholeLayer) {
        return Prose(QObject::tr("%1 mixes the {v:Values}. What is column %2 of its mix?"), words);
    }
    return Prose(QObject::tr("Compute %3 in the row of %1, column %2.").replace("%3", letterOf(stage)),
                 words);
}

Prose shapeQuestion(const StageId& stage) {
    const QString letter = letterOf(stage);
    return Prose(
        stage.head == StageId::wholeLayer
            ? QObject::tr("What is the shape of %1, for the whole layer? Give rows × columns.").arg(letter)
        : stage.is(stages::weights)
            ? QObject::tr("What is the shape of one head's {a:weights}? Give rows × columns.")
            : QObject::tr("What is the shape of %1 in {b:one} head? Give rows × columns.").arg(letter));
}

Prose demandOf(const MaskRule& rule) {
    const QStringList size{figure(rule.parameter), figure(rule.parameter / 2)};
    switch (rule.kind) {
    case MaskKind::None: return {};
    case MaskKind::Causal: return Prose(QObject::tr("No token may look at a later one."));
    case MaskKind::Padding: return Prose(QObject::tr("No token may look at a [PAD]."));
    case MaskKind::Local: return Prose(QObject::tr("No token may look beyond a distance of %1."), size);
    case MaskKind::Window:
        return Prose(QObject::tr("The tokens go in groups of %1, and none may look outside its group."),
                     size);
    case MaskKind::Shifted:
        return Prose(
            QObject::tr("The tokens go in groups of %1, with %2 fewer in the first, and none may look "
                        "outside its group."),
            size);
    case MaskKind::Sparse:
        return Prose(QObject::tr("A token may look only at distances below %1, or that are multiples of %1."),
                     size);
    case MaskKind::Prefix: break;
    }
    return Prose(QObject::tr("No token may look at a later one, unless that is among the first %1."), size);
}

Prose weightGoalQuestion(const Exercise& exercise) {
    QStringList letters;
    std::ranges::transform(exercise.recipe.stages, std::back_inserter(letters),
                           [](const std::string& name) { return letterOf({name}); });
    return Prose(QObject::tr("Make %1 give at least {a:%3} of its attention to %2, changing only %4.")
                     .replace("%4", QLocale().createSeparatedList(letters)),
                 {askerOf(exercise), columnOf(exercise), percent(exercise.answer.front())});
}

QString slipText(Slip slip, ExerciseKind kind) {
    switch (slip) {
    case Slip::ForgotRoot: return QObject::tr("That is what comes out without dividing by √d_k.");
    case Slip::DividedByWidth:
        return QObject::tr("You divided by d_k. The divisor is its square root, √d_k.");
    case Slip::RootOfModelWidth:
        return QObject::tr("You divided by √d_model. What counts is the width of one head, d_k.");
    case Slip::DownTheColumn: return QObject::tr("You took softmax down the column. It goes along the row.");
    case Slip::ForgotMask:
        return QObject::tr(
            "That would be so with the scores alone. Look at what is added to them before softmax.");
    case Slip::NoExponential:
        return QObject::tr("You divided the score by the row's sum. Softmax takes exponentials first.");
    case Slip::PlainMean:
        return QObject::tr("That is the plain mean. Each {v:Value} counts as much as its {a:weight} says.");
    case Slip::ForgotTerm: return QObject::tr("That is only one of the terms: they have to be added.");
    case Slip::MixedWidths:
        return QObject::tr("You mixed up d_model and d_k: one head has d_k = d_model / heads columns.");
    case Slip::AssumedSquare:
        return QObject::tr("A map need not be square: here one sentence asks and another answers.");
    case Slip::ForgotSharing:
        return QObject::tr(
            "That would be so if every head had its own Keys and Values. Here they share them.");
    case Slip::Inverted: return QObject::tr("It is inside out: you blocked exactly what should stay open.");
    case Slip::BlockedItself: return QObject::tr("Nearly: here a token may look at itself.");
    case Slip::WeightsMoved:
        return QObject::tr(
            "The weights have changed. Undo that, and look for a matrix that plays no part in them.");
    case Slip::OtherChanges:
        return QObject::tr(
            "You changed something that the exercise does not allow. Go back to the card and try again.");
    case Slip::Swapped: break;
    }
    return kind == ExerciseKind::Shape ? QObject::tr("You swapped rows and columns. The rows come first.")
                                       : QObject::tr("You swapped row and column. Each result belongs to the "
                                                     "token of its row: that is who asks.");
}

QString cellHint(const Exercise& exercise) {
    const StageId& asked = exercise.cell.stage;
    if (asked.is(stages::scores)) {
        return QObject::tr("Take the row of %1 in {q:Q} and the row of %2 in {k:K}. Multiply them number by "
                           "number, and add.");
    }
    if (asked.is(stages::scaled)) {
        return QObject::tr(
            "First the dot product of row %1 of {q:Q} and row %2 of {k:K}. Then divide it by √d_k.");
    }
    if (asked.is(stages::weights)) {
        return QObject::tr("Divide the row of %1 by √d_k and leave out any blocked cell. Take the "
                           "exponential of each number; then divide that of %2 by their sum.");
    }
    return exercise.result->trace.at(exercise.cell.stage).operation.is<Add>()
               ? QObject::tr("Find the same cell in each matrix, and add them.")
               : QObject::tr("Take the row of %1 in the first matrix and column %2 of the second. Multiply "
                             "them number by number, and add.");
}

} // namespace

QString letterOf(const StageId& stage) {
    if (stage.is(stages::output) && stage.head != StageId::wholeLayer) {
        return QObject::tr("the mix {v:H}");
    }
    if (stage.is(stages::concat)) {
        return "{b:Concat}";
    }
    const StageKind& kind = kindOf(stage);
    const QString subscript = kind.symbol.subscript;
    return QString("{%1:%2%3%4}")
        .arg(QStringView(u"bqkvao").mid(static_cast<int>(kind.role), 1), kind.symbol.letter,
             subscript.isEmpty() ? "" : "_" + subscript, kind.symbol.mark);
}

QString askerOf(const Exercise& exercise) {
    const StackMaps& maps = exercise.result->maps();
    const bool ofKeys = exercise.result->trace.at(exercise.cell.stage).rows() == Axis::Keys;
    return quoted(labelsOf(ofKeys ? maps.keys : maps.queries).value(exercise.cell.row));
}

QString columnOf(const Exercise& exercise) {
    return exercise.result->trace.at(exercise.cell.stage).columns() == Axis::Keys
               ? quoted(labelsOf(exercise.result->maps().keys).value(exercise.cell.column))
               : figure(exercise.cell.column + 1);
}

Prose questionOf(const Exercise& exercise) {
    switch (exercise.recipe.kind) {
    case ExerciseKind::Cell: return cellQuestion(exercise);
    case ExerciseKind::Favourite:
        return Prose(QObject::tr("Which word will get the most attention from %1?"), {askerOf(exercise)});
    case ExerciseKind::Shape: return shapeQuestion(exercise.cell.stage);
    case ExerciseKind::Mask: {
        Prose question(QObject::tr("In the mask M, mark the cells to block."));
        for (const MaskRule& rule : exercise.mask) {
            question = question + demandOf(rule);
        }
        return question;
    }
    case ExerciseKind::WeightGoal: return weightGoalQuestion(exercise);
    case ExerciseKind::OutputGoal:
        return Prose(QObject::tr("Raise column %2 of the mix of %1 to at least {b:%3}, without changing any "
                                 "attention weight."),
                     {askerOf(exercise), columnOf(exercise), brief(exercise.answer.front())});
    case ExerciseKind::Mistake:
        return Prose(QObject::tr("These {a:weights} came out of a program with one mistake. Which is it?"));
    case ExerciseKind::Choice: break;
    }
    return {};
}

std::vector<Prose> optionsOf(const Exercise& exercise) {
    std::vector<Prose> options;
    if (exercise.recipe.kind == ExerciseKind::Favourite) {
        std::ranges::transform(labelsOf(exercise.result->maps().keys), std::back_inserter(options),
                               [](const QString& label) { return Prose("%1", {label}); });
    } else if (exercise.recipe.kind == ExerciseKind::Mistake) {
        std::ranges::transform(exercise.recipe.mistakes, std::back_inserter(options),
                               [](Mistake mistake) { return Prose(wordsFor(mistake).name); });
    }
    return options;
}

Prose diagnosisOf(const Exercise& exercise, const Verdict& verdict) {
    return Prose(verdict.slip             ? slipText(*verdict.slip, exercise.recipe.kind)
                 : verdict.wrongCells > 0 ? QObject::tr("Cells still to mend: %1.")
                                          : QString(),
                 {figure(verdict.wrongCells)});
}

Prose hintOf(const Exercise& exercise) {
    switch (exercise.recipe.kind) {
    case ExerciseKind::Cell: return Prose(cellHint(exercise), {askerOf(exercise), columnOf(exercise)});
    case ExerciseKind::Favourite:
        return Prose(QObject::tr("Multiply the {q:Query} of %1 by each {k:Key} that it may look at. Softmax "
                                 "keeps the order, so you do not need it."),
                     {askerOf(exercise)});
    case ExerciseKind::Shape:
        return Prose(QObject::tr("There is a row for each token; in a W, for each input column. A head has "
                                 "d_k = d_model / heads columns, and a map one for each Key."));
    case ExerciseKind::Mask:
        return Prose(QObject::tr("Go row by row. The row is who looks: which columns must it not see?"));
    case ExerciseKind::WeightGoal:
        return Prose(
            exercise.edited.stage.is(stages::bias)
                ? QObject::tr(
                      "B is added to the scores. Raise the cell in the row of %1 and the column of %2.")
                : QObject::tr("The {k:Key} of %2 has to reach further along the {q:Query} of %1 than the "
                              "other Keys do."),
            {askerOf(exercise), columnOf(exercise)});
    case ExerciseKind::OutputGoal:
        return Prose(QObject::tr("The weights come from {q:Q} and {k:K} alone. What they mix comes from "
                                 "{v:W_V}: try its column %1."),
                     {columnOf(exercise)});
    case ExerciseKind::Mistake:
        return Prose(QObject::tr("Does each row add up to 1? Is there weight where there should be none? If "
                                 "all that is fine, compute one row yourself."));
    case ExerciseKind::Choice: break;
    }
    return {};
}

Prose standingOf(const Exercise& exercise, const Result& result) {
    if (!exercise.isEdited() || exercise.answer.empty() || !result.trace.contains(exercise.cell)) {
        return {};
    }
    const float value = result.trace.value(exercise.cell);
    return Prose(QObject::tr("Now: {a:%1}"),
                 {exercise.recipe.kind == ExerciseKind::WeightGoal ? percent(value) : figure(value, 2)});
}

} // namespace miradas
