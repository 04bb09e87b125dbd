// The block around attention.

#include "ui/figures/numbers.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// `left + right = sum`, and then the norm of the sum if the block has one there.
std::vector<Piece> sumAndNorm(const Exhibit& exhibit, const std::string& name, const QString& branchNote) {
    const Stage& sum = exhibit.trace.at({name});
    std::vector<Piece> pieces{exhibit.piece(sum.inputs[0], QObject::tr("what it had")),
                              {"+"},
                              exhibit.piece(sum.inputs[1], branchNote),
                              {"="},
                              exhibit.piece(sum.id)};
    if (exhibit.has({name + "_norm"}) && !exhibit.guessing) {
        pieces.insert(pieces.end(), {{"\\text{norm}→"}, exhibit.piece({name + "_norm"})});
    }
    return pieces;
}

/// The selected cell's stage as the product that makes it, or that it is a factor of.
std::vector<Piece> piecesOfMlp(const Exhibit& exhibit) {
    const std::string& selected = exhibit.selected.stage.name;
    if (selected.starts_with('z') || selected.starts_with('y')) {
        return sumAndNorm(exhibit, "z", "MLP");
    }
    const bool activation = selected == "mlp_activated";
    const Stage& made =
        exhibit.trace.at({activation                                               ? selected
                          : selected.ends_with("down") || selected == "mlp_output" ? "mlp_output"
                          : selected.ends_with("gate")                             ? "mlp_gate"
                                                                                   : "mlp_hidden"});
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
    return exhibit.trace.at({"y"}).inputs.front().name == "residual";
}

} // namespace

StepPage residualPage(const Exhibit& exhibit) {
    const Stage& sum = exhibit.trace.at({"y"});
    const QStringList figures{exhibit.quotedQuery(),
                              brief(exhibit.trace.value({sum.inputs[0], exhibit.query, 0})),
                              brief(sum.values(exhibit.query, 0))};
    return {
        .title = QObject::tr("What does attention add to each token?"),
        .formula = normsBefore(exhibit)
                       ? R"(\n{Y}=\n{R}+\o{\text{Attention}}\paren{\text{LN}\paren{\n{R}}})"
                       : R"(\n{Y'}=\text{LN}\paren{\n{X}+\o{\text{Attention}}\paren{\n{X}}})",
        .caption = Prose(
            QObject::tr("Attention does not replace a row: its output is added to it, so the first number of "
                        "%1 goes from %2 to %3. The norm (LN) then brings each row to a standard size."),
            figures),
        .picture = equationPicture(sumAndNorm(exhibit, "y", QObject::tr("attention")))};
}

StepPage mlpPage(const Exhibit& exhibit) {
    const auto activation =
        static_cast<int>(std::get<Activate>(exhibit.trace.at({"mlp_activated"}).operation).function);
    return {
        .title = QObject::tr("What does each token work out alone?"),
        .formula = normsBefore(exhibit) ? R"(\n{Z}=\n{Y}+\o{\text{MLP}}\paren{\text{LN}\paren{\n{Y}}})"
                                        : R"(\n{Z'}=\text{LN}\paren{\n{Y'}+\o{\text{MLP}}\paren{\n{Y'}}})",
        .caption = Prose(
            QObject::tr(
                "The MLP treats each row apart: it widens it to %1 numbers, bends them with f = %2 and "
                "narrows it back. Follow a number of F to see inside. The result goes on to the next layer."),
            {figure(exhibit.trace.at({"mlp_hidden"}).values.columns()),
             QStringList{"ReLU", "GELU", "GELU", "SiLU"}[activation]}),
        .picture = equationPicture(piecesOfMlp(exhibit))};
}

} // namespace miradas
