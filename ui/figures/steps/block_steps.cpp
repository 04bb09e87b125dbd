// The block around attention.

#include "core/graph/ops/product.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// `left + right = sum`, and then the norm of the sum if the block has one there.
std::vector<Piece> sumAndNorm(const Exhibit& exhibit, const StageId& id, const StageId& norm,
                              const QString& branchNote) {
    const Stage& sum = exhibit.trace.at(id);
    std::vector<Piece> pieces{exhibit.piece(sum.inputs[0], QObject::tr("what it had")),
                              {"+"},
                              exhibit.piece(sum.inputs[1], branchNote),
                              {"="},
                              exhibit.piece(sum.id)};
    // Where the branch is normed or scaled before it is added, that comes first.
    if (const Stage& added = exhibit.trace.at(sum.inputs[1]); !added.operation.is<Product>()) {
        std::swap(pieces[0], pieces[2]);
        pieces.insert(pieces.begin(), {exhibit.piece(added.inputs.front(), branchNote),
                                       {added.operation.is<Normalize>() ? "\\text{norm}→" : "⊙λ→"}});
        pieces[2] = exhibit.piece(added.id, QObject::tr("what it adds"));
    }
    if (exhibit.has(norm) && !exhibit.guessing) {
        pieces.insert(pieces.end(), {{"\\text{norm}→"}, exhibit.piece(norm)});
    }
    return pieces;
}

/// The selected cell's stage as the product that makes it, or that it is a factor of.
std::vector<Piece> piecesOfMlp(const Exhibit& exhibit) {
    const Stage* selected = exhibit.trace.find(exhibit.selected.stage);
    if (selected == nullptr || selected->kind->step != Step::Mlp || selected->kind->role == Role::Neutral) {
        return sumAndNorm(exhibit, stages::z, stages::zNorm, "MLP");
    }
    const Stage& made =
        selected->inputs.empty()
            ? *std::ranges::find_if(
                  exhibit.trace.stages(),
                  [&](const Stage& each) { return std::ranges::count(each.inputs, selected->id) > 0; })
            : *selected;
    const bool activation = !made.operation.is<Product>();
    std::vector<Piece> pieces;
    for (const StageId& input : made.inputs) {
        pieces.insert(pieces.end(), {exhibit.piece(input),
                                     {&input == &made.inputs.back() ? (activation ? "→" : "=")
                                      : pieces.empty()              ? (activation ? "," : "×")
                                                                    : "+"}});
    }
    pieces.push_back(exhibit.piece(made.id));
    return pieces;
}

bool normsBefore(const Exhibit& exhibit) {
    return exhibit.trace.at(stages::y).inputs.front().is(stages::residual);
}

/// A branch's formula with what the block does to it before adding it.
QString asAdded(const Exhibit& exhibit, const QString& branch) {
    return exhibit.has(stages::outputNorm)     ? R"(\text{LN}\paren{)" + branch + "}"
           : exhibit.has(stages::scaledOutput) ? "λ⊙" + branch
                                               : branch;
}

} // namespace

StepPage residualPage(const Exhibit& exhibit) {
    const Stage& sum = exhibit.trace.at(stages::y);
    const bool normed = exhibit.has(stages::residual);
    const QStringList figures{exhibit.quotedQuery(),
                              exhibit.number(exhibit.trace.value({sum.inputs[0], exhibit.query, 0})),
                              exhibit.number(sum.values(exhibit.query, 0))};
    return {
        .title = QObject::tr("What does attention add to each token?"),
        .formula = !normed ? R"(\n{Y}=\n{X}+\o{O})"
                   : normsBefore(exhibit)
                       ? R"(\n{Y}=\n{R}+)" +
                             asAdded(exhibit, R"(\o{\text{Attention}}\paren{\text{LN}\paren{\n{R}}})")
                       : R"(\n{Y'}=\text{LN}\paren{\n{X}+\o{\text{Attention}}\paren{\n{X}}})",
        .caption =
            Prose(QObject::tr("So that a word keeps what it was, attention's output is added to its row: "
                              "the first number of "
                              "%1 goes from %2 to %3."),
                  figures) +
            (exhibit.has(stages::outputNorm)
                 ? Prose(QObject::tr("This model also normalises that output (LN) before adding it."))
             : exhibit.has(stages::scaledOutput)
                 ? Prose(
                       QObject::tr("This model first multiplies each of its columns by a learned factor, λ."))
             : normed ? Prose(QObject::tr("The norm (LN) brings each row to a standard size."))
                      : Prose()),
        .picture = equationPicture(sumAndNorm(exhibit, stages::y, stages::yNorm, QObject::tr("attention")))};
}

StepPage mlpPage(const Exhibit& exhibit) {
    const auto activation =
        static_cast<int>(exhibit.trace.at(stages::mlpActivated).operation.as<Activate>()->function);
    return {
        .title = QObject::tr("What does each token work out alone?"),
        .formula =
            exhibit.has(stages::mlpInput) ? R"(\n{Z}=\n{Y}+\o{\text{MLP}}\paren{\text{LN}\paren{\n{R}}})"
            : normsBefore(exhibit)
                ? R"(\n{Z}=\n{Y}+)" + asAdded(exhibit, R"(\o{\text{MLP}}\paren{\text{LN}\paren{\n{Y}}})")
                : R"(\n{Z'}=\text{LN}\paren{\n{Y'}+\o{\text{MLP}}\paren{\n{Y'}}})",
        .caption = Prose(
            QObject::tr(
                "The MLP treats each row apart: it widens it to %1 numbers, bends them with f = %2 and "
                "narrows it back. Follow a number of F to see inside. The result goes on to the next layer."),
            {figure(exhibit.trace.at(stages::mlpHidden).values.columns()),
             QStringList{"ReLU", "GELU", "GELU", "SiLU", "tanh"}[activation]}),
        .picture = equationPicture(piecesOfMlp(exhibit))};
}

} // namespace miradas
